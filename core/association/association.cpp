#include "association/association.h"

#include <cmath>

#include "association/association_overview.h"
#include "base/parallel.h"
#include "base/summary.h"
#include "clinical/endpoints.h"
#include "stats/hypergeometric.h"
#include "stats/multiple_testing.h"
#include "stats/rank_test.h"

namespace exprism {
namespace {

constexpr int mostCategories = 50;

/// A column cut down to the rows that have a value and could have been in a group.
struct Feature {
  Column column;
  Membership groups;

  [[nodiscard]] int size() const { return sizeOf(column.text); }
  [[nodiscard]] bool splits(const Indices& members) const { return !members.empty() && sizeOf(members) < size(); }
};

Feature featureOf(const Column& column, const Membership& groups) {
  Indices rows = groups.population;
  std::erase_if(rows, [&](int row) {
    return column.text[row].empty() || (column.isNumeric() && !std::isfinite(column.numbers[row]));
  });
  Feature feature{.column = {column.name, pick(column.text, rows)}, .groups = groups.among(rows)};
  if (column.isNumeric()) feature.column.numbers = pick(column.numbers, rows);
  return feature;
}

/// Outcomes are left to the survival analysis, since a rank test would ignore censoring.
std::vector<const Column*> columnsToTest(const Table& table, const AssociationOptions& options, Notes& notes) {
  std::vector<const Column*> columns;
  for (const std::string& name : options.columns) columns.push_back(&table.column(name));
  if (!columns.empty()) return columns;
  Names outcomes;
  for (const Endpoint& endpoint : findEndpoints(table)) {
    outcomes.insert(outcomes.end(), {endpoint.time, endpoint.event});
    if (endpoint.lastContact) outcomes.push_back(*endpoint.lastContact);
  }
  if (!outcomes.empty()) notes.push_back(message("Left ", listed(outcomes, 6), " to the survival analysis."));
  const Column* own = options.by ? table.find(*options.by) : nullptr;
  for (const Column& column : table.columns) {
    if (&column != own && std::ranges::count(outcomes, column.name) == 0) columns.push_back(&column);
  }
  return columns;
}

ColumnAssociation testCategories(const Feature& feature, bool together, Progress& progress) {
  const Names levels = feature.column.levels();
  ColumnAssociation result{feature.column.name, feature.size(), levels, Indices(levels.size())};
  const NameIndex index(levels);
  Indices levelOf;
  for (const std::string& text : feature.column.text) ++result.totals[levelOf.emplace_back(index.find(text))];
  const Hypergeometric chances(result.n);
  CountTable counts;
  for (const Indices& members : feature.groups.members) {
    progress.check();
    Indices& inside = counts.emplace_back(levels.size());
    for (const int member : members) ++inside[levelOf[member]];
    GroupAssociation& group = result.groups.emplace_back(GroupAssociation{.n = sizeOf(members)});
    Indices outside;
    for (int level = 0; level < sizeOf(inside); ++level) {
      const int total = result.totals[level];
      outside.push_back(total - inside[level]);
      group.levels.push_back(
          {inside[level], 1.0 * group.n * total / result.n, chances.atLeast(inside[level], group.n, total)});
    }
    if (!feature.splits(members)) continue;
    group.table = testCrossTable({inside, outside});
    group.p = group.table->p;
  }
  if (together) {
    result.table = testCrossTable(counts);
    result.p = result.table->p;
  }
  return result;
}

ColumnAssociation testMeasurements(const Feature& feature, bool together, Progress& progress) {
  ColumnAssociation result{feature.column.name, feature.size()};
  const std::vector<double>& values = feature.column.numbers;
  const RankTests ranks(values);
  for (const Indices& members : feature.groups.members) {
    progress.check();
    GroupAssociation& group = result.groups.emplace_back(GroupAssociation{.n = sizeOf(members)});
    if (!feature.splits(members)) continue;
    const RankSum test = ranks.againstRest(members);
    group.p = test.p;
    group.shift = MeasurementShift{quantileOf(pick(values, members), 0.5),
                                   quantileOf(pick(values, complementOf(members, result.n)), 0.5), test.auc};
  }
  if (together) {
    std::vector<double> grouped(values.size(), missing);
    for (const Indices& members : feature.groups.members) {
      for (const int member : members) grouped[member] = values[member];
    }
    result.kruskalWallis = RankTests(grouped).among(feature.groups.members);
    result.p = result.kruskalWallis->p;
  }
  return result;
}

/// Returns the number of tests.
int addFalseDiscoveryRates(std::vector<ColumnAssociation>& columns) {
  std::vector<double> pValues;
  std::vector<double*> places;
  const auto enter = [&](double p, double& q) {
    pValues.push_back(p);
    places.push_back(&q);
  };
  for (ColumnAssociation& column : columns) {
    if (column.p) enter(*column.p, column.q.emplace());
    for (GroupAssociation& group : column.groups) {
      if (!group.p) continue;
      enter(*group.p, group.q.emplace());
      for (LevelEnrichment& level : group.levels) enter(level.p, level.q);
    }
  }
  const std::vector<double> rates = benjaminiHochberg(pValues);
  for (int i = 0; i < sizeOf(rates); ++i) *places[i] = rates[i];
  return sizeOf(rates);
}

}  // namespace

void AssociationOptions::describe(OptionSheet& sheet) {
  addGroupColumnOption(sheet, by);
  sheet.add("columns", columns, "Columns", "The clinical columns to test; all suitable ones if left out.").column();
  sheet.add("significance", significance, "Significance level", "The overview marks what falls below this.")
      .between(0, 1);
  sheet.add("adjust", adjust, "Adjust for multiple tests", "Mark by false discovery rate, not by plain p-value.")
      .advanced();
  sheet.add("cluster", cluster, "Cluster the overview", "Puts groups and features with like patterns side by side.")
      .advanced();
}

AssociationResult associate(const GroupedInputs& inputs, const AssociationOptions& options, Progress& progress) {
  AssociationResult result;
  const Membership groups = membershipOf(inputs, options.by, result.notes);
  if (groups.size() == 0) refuse("There are no groups to test. Give some, or name a column in the option by.");
  result.groups = groups.names;
  for (const Indices& members : groups.members) result.sizes.push_back(sizeOf(members));
  result.overlapping =
      std::ranges::any_of(groups.depths(sizeOf(inputs.clinical->ids)), [](int depth) { return depth > 1; });
  const bool together = !result.overlapping && groups.size() > 1;

  const std::vector<const Column*> columns = columnsToTest(*inputs.clinical, options, result.notes);
  std::vector<std::optional<ColumnAssociation>> tested(columns.size());
  progress.stage("Testing clinical columns", sizeOf(columns));
  parallelFor(progress, sizeOf(columns), [&](int i) {
    const Feature feature = featureOf(*columns[i], groups);
    if (holdsMeasurements(feature.column)) {
      tested[i] = testMeasurements(feature, together, progress);
    } else if (const int levels = sizeOf(feature.column.levels());
               levels > 1 && levels <= std::clamp(feature.size() / 2, mostGrades, mostCategories)) {
      tested[i] = testCategories(feature, together, progress);
    }
    progress.advance();
  });
  Names unsuitable;
  for (int i = 0; i < sizeOf(columns); ++i) {
    if (tested[i]) {
      result.columns.push_back(std::move(*tested[i]));
    } else {
      unsuitable.push_back(columns[i]->name);
    }
  }
  if (!unsuitable.empty()) {
    result.notes.push_back(
        message("Did not test ", listed(unsuitable), ": one value throughout, or too many different words."));
  }
  if (result.columns.empty()) result.notes.emplace_back("The clinical table has no column that can be tested.");
  result.tests = addFalseDiscoveryRates(result.columns);
  addOverview(result, options, progress);
  return result;
}

}  // namespace exprism
