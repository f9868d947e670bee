#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"
#include "base/progress.h"

namespace exprism {

struct EnrichmentInputs {
  Handle<Cohort> cohort;
  std::optional<Handle<GeneSets>> geneSets;
  /// One gene set by its members, tested in place of `geneSets`.
  std::optional<Names> overlapWith;
  std::vector<Group> groups;
  /// Lists of genes to test as further groups.
  std::optional<Handle<GeneSets>> genes;
  /// The genes that the groups' genes were chosen from, if a method filtered the cohort's.
  std::optional<Names> universe;
};

struct EnrichmentOptions {
  std::optional<int> minSize;
  std::optional<int> maxSize;
  int top = 25;
  double fdr = 0.05;

  void describe(OptionSheet& sheet);
};

struct EnrichedSet {
  std::string name;
  std::string description;
  /// Within the universe.
  int size = 0;
  Names genes;
  /// The overlap over that expected by chance.
  double fold = 0;
  double p = 1;
  /// Benjamini and Hochberg's, over all the sets tested for this group.
  double q = 1;
};

struct GroupEnrichment {
  std::string name;
  /// Within the universe.
  int size = 0;
  /// How many sets pass the false discovery rate, listed or not.
  int significant = 0;
  /// Those sharing a gene with the group, smallest p first.
  std::vector<EnrichedSet> sets;
};

struct EnrichmentResult {
  std::vector<GroupEnrichment> groups;
  int universe = 0;
  int setsTested = 0;
  int minSize = 0;
  int maxSize = 0;
  double fdr = 0;
  Notes notes;
};

/// Hypergeometric over-representation of each gene set among each group's genes.
EnrichmentResult enrich(const EnrichmentInputs& inputs, const EnrichmentOptions& options, Progress& progress);

}  // namespace exprism
