#pragma once

#include "clinical/membership.h"
#include "cluster/hierarchical.h"
#include "stats/cross_table.h"
#include "stats/distributions.h"

namespace exprism {

struct AssociationOptions {
  std::optional<std::string> by;
  Names columns;
  double significance = 0.05;
  bool adjust = true;
  bool cluster = true;

  void describe(OptionSheet& sheet);
};

/// One level of a column within one group. The p-value is the hypergeometric chance of so many or more.
struct LevelEnrichment {
  int count = 0;
  double expected = 0;
  double p = 1;
  double q = 1;
};

struct MeasurementShift {
  double median = 0;
  double restMedian = 0;
  /// The chance that a member's value exceeds an outsider's.
  double auc = 0.5;
};

/// One group against the rest, in one column.
struct GroupAssociation {
  /// Members with a value.
  int n = 0;
  /// Undefined where the group or the rest has no values.
  std::optional<double> p;
  std::optional<double> q;
  /// For categories.
  std::optional<CrossTableTest> table;
  std::vector<LevelEnrichment> levels;
  /// For measurements, by Wilcoxon's test.
  std::optional<MeasurementShift> shift;
};

struct ColumnAssociation {
  std::string name;
  int n = 0;
  /// Empty for measurements.
  Names levels;
  Indices totals;
  /// Among all groups at once; undefined if they overlap.
  std::optional<double> p;
  std::optional<double> q;
  std::optional<CrossTableTest> table;
  std::optional<ChiSquaredTest> kruskalWallis;
  std::vector<GroupAssociation> groups;
};

/// One column of the overview. A group's state is 1 if it is rich in `high`, -1 if in `low`, else 0.
struct OverviewFeature {
  std::string column;
  std::string high;
  /// The other level of two, or "lower" for a measurement; undefined for one level of several.
  std::optional<std::string> low;
  Indices states;
  /// For each group, the adjusted or plain p-value that decided its state.
  std::vector<double> significance;
};

struct AssociationResult {
  Names groups;
  Indices sizes;
  bool overlapping = false;
  std::vector<ColumnAssociation> columns;
  /// All q-values are Benjamini and Hochberg's over this many tests.
  int tests = 0;
  std::vector<OverviewFeature> features;
  /// By Hamming distance between states, with complete linkage.
  std::optional<Dendrogram> groupTree;
  std::optional<Dendrogram> featureTree;
  Notes notes;
};

AssociationResult associate(const GroupedInputs& inputs, const AssociationOptions& options, Progress& progress);

}  // namespace exprism
