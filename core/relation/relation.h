#pragma once

#include "clinical/cut.h"
#include "stats/cross_table.h"

// Two variables against each other, and many against the same groups.
namespace exprism {

enum class RelationMethod : std::uint8_t { Spearman, Wilcoxon, KruskalWallis, Fisher, ChiSquared };
constexpr auto namesOf(RelationMethod) {
  return std::array{"spearman", "wilcoxon", "kruskal-wallis", "fisher", "chi-squared"};
}

struct RelationTest {
  RelationMethod method = RelationMethod::Spearman;
  double p = 1;
  /// Spearman's rho; the chance that a value of the second level exceeds one of the first; the share of the ranks'
  /// variance between levels; or Cramér's V.
  double effect = 0;
};

struct NumberSummary {
  int n = 0;
  /// The 5th, 25th, 50th, 75th and 95th percentiles; empty without values.
  std::vector<double> percentiles;
};

struct RelateOptions {
  std::string x;
  std::string y;

  void describe(OptionSheet& sheet);
};

struct Relation {
  RelationTest test;
  int n = 0;
  /// For two numbers.
  std::optional<double> pearson;
  /// For a number and a category: the number in each level.
  std::vector<NumberSummary> boxes;
  /// For two categories: counts[level of x][level of y].
  CountTable counts;
  /// On the samples that have both. Where only one is a category, it is x.
  Variable x;
  Variable y;
  Notes notes;
};

Relation relateVariables(const VariableInputs& inputs, const RelateOptions& options, Progress& progress);

struct BaselineOptions {
  std::optional<std::string> by;
  Names characteristics;

  void describe(OptionSheet& sheet);
};

struct Characteristic {
  std::string name;
  /// Empty for a number.
  Names levels;
  /// These have one entry for each group: counts[group][level], or a summary, and the patients without a value.
  CountTable counts;
  std::vector<NumberSummary> summaries;
  Indices unknown;
  /// Among the groups; undefined if they overlap, or fewer than two have values.
  std::optional<RelationTest> test;
};

struct BaselineTable {
  std::optional<std::string> variable;
  /// The first is all patients.
  Names groups;
  Indices sizes;
  std::vector<Characteristic> characteristics;
  Notes notes;
};

/// A trial's "Table 1".
BaselineTable tabulateBaseline(const GroupsAndVariables& inputs, const BaselineOptions& options, Progress& progress);

}  // namespace exprism
