#pragma once

#include "base/progress.h"
#include "clinical/tracks.h"

namespace exprism {

struct MarkerOptions {
  std::optional<std::string> by;
  std::optional<std::string> group;
  std::optional<std::string> against;
  double fdr = 0.05;
  double minDifference = 0;

  void describe(OptionSheet& sheet);
};

struct Markers {
  /// The two that were compared, each with the genes that are significantly higher in it, strongest first.
  std::vector<Group> groups;
  /// The tested genes, by rising p-value.
  Names genes;
  /// The first group's mean less the second's; the mean of both; the moderated t; its p; Benjamini and Hochberg's q.
  Names statistics{"difference", "mean", "t", "p", "q"};
  /// Genes by statistics.
  Matrix<double> values;
  double priorVariance = 0;
  /// Undefined stands for infinitely many: the genes' variances differ by no more than chance.
  std::optional<double> priorDegrees;
  Notes notes;
};

/// Smyth's moderated t-test of every gene between two groups.
Markers findMarkers(const GroupedCohort& inputs, const MarkerOptions& options, Progress& progress);

/// Gives each group that has no genes its strongest markers against the rest of the cohort.
std::vector<Group> withMarkerGenes(GroupedCohort inputs, Notes& notes, Progress& progress);

}  // namespace exprism
