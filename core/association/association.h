#pragma once

#include "clinical/membership.h"
#include "clinical/variables.h"
#include "cluster/hierarchical.h"
#include "stats/cross_table.h"
#include "stats/distributions.h"

namespace exprism {

enum class RateMethod : std::uint8_t { BenjaminiHochberg, Storey };
constexpr auto namesOf(RateMethod) { return std::array{"benjamini-hochberg", "storey"}; }

struct AssociationOptions {
  std::optional<std::string> by;
  Names columns;
  double significance = 0.05;
  bool adjust = true;
  RateMethod correction = RateMethod::BenjaminiHochberg;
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
  /// Members with a value, and the others of the group's own population with one.
  int n = 0;
  int rest = 0;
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
  /// Among all groups at once; undefined if they overlap, or were drawn from different samples.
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
  /// All q-values are taken over this many tests.
  int tests = 0;
  std::vector<OverviewFeature> features;
  /// By Hamming distance between states, with complete linkage.
  std::optional<Dendrogram> groupTree;
  std::optional<Dendrogram> featureTree;
  Notes notes;
};

AssociationResult associateVariables(const GroupsAndVariables& inputs, const AssociationOptions& options,
                                     Progress& progress);

/// With the clinical columns alone.
inline AssociationResult associate(const GroupedInputs& inputs, const AssociationOptions& options, Progress& progress) {
  return associateVariables({inputs.clinical, inputs.groups}, options, progress);
}

}  // namespace exprism
