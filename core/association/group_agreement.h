#pragma once

#include "base/progress.h"
#include "clinical/membership.h"

namespace exprism {

/// The groups of one method.
struct NamedGrouping {
  std::string name;
  std::vector<Group> groups;
};

struct AgreementInputs {
  /// Its rows are the samples; it need have no columns.
  Handle<Table> clinical;
  std::vector<NamedGrouping> groupings;
};

struct AgreementOptions {
  Names columns;
  double minJaccard = 0.5;

  void describe(OptionSheet& sheet);
};

struct ComparedGroup {
  std::string grouping;
  std::string name;
  int size = 0;
};

/// Two groups of different groupings, by their positions among the result's groups.
struct GroupMatch {
  int first = 0;
  int second = 0;
  int shared = 0;
  double jaccard = 0;
  double adjustedRand = 0;
  /// Hypergeometric, with Benjamini and Hochberg's rate over all pairs.
  double p = 1;
  double q = 1;
};

/// Groups of different groupings that all coincide with one another.
struct ConsensusGroup {
  Indices groups;
  /// Those in more than half of the groups.
  Names samples;
  /// The smallest between any two of the groups.
  double jaccard = 0;
};

struct AgreementResult {
  std::vector<ComparedGroup> groups;
  /// The pairs that share more samples than chance would, at a false discovery rate of 5%; highest Jaccard first.
  std::vector<GroupMatch> matches;
  /// Those found by the most groupings first.
  std::vector<ConsensusGroup> consensus;
  int samples = 0;
  Notes notes;
};

AgreementResult findAgreement(const AgreementInputs& inputs, const AgreementOptions& options, Progress& progress);

}  // namespace exprism
