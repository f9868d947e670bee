#pragma once

#include "markers/grouping.h"

namespace exprism {

struct GeneByGroupOptions {
  std::string gene;
  std::optional<std::string> by;

  void describe(OptionSheet& sheet);
};

struct GeneInGroup {
  std::string name;
  /// Those with a value.
  Names samples;
  std::vector<float> values;
  /// The 5th, 25th, 50th, 75th and 95th percentiles.
  std::vector<double> percentiles;
  /// Wilcoxon's test against the group's rest; undefined if there is none.
  std::optional<double> p;
};

struct GeneByGroup {
  std::string gene;
  /// The samples in no group, if there are any, come last as "Rest".
  std::vector<GeneInGroup> groups;
  /// Kruskal and Wallis's test; undefined for overlapping groups, or fewer than three.
  std::optional<double> p;
  bool fromExpression = false;
  Notes notes;
};

/// Makes no test if the groups come from expression, or if a patient has several samples.
GeneByGroup geneByGroup(const ComparisonInputs& inputs, const GeneByGroupOptions& options, Progress& progress);

}  // namespace exprism
