#include "association/association.h"

#include <cmath>

#include "association/association_overview.h"
#include "base/parallel.h"
#include "base/summary.h"
#include "clinical/outcome.h"
#include "io/repeats.h"
#include "markers/grouping.h"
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
  /// Samples left out because their patient was already counted.
  int repeats = 0;

  [[nodiscard]] int size() const { return sizeOf(column.text); }
  [[nodiscard]] GroupAssociation sizesOf(int group) const {
    const int n = sizeOf(groups.members[group]);
    return {.n = n, .rest = sizeOf(groups.populationOf(group)) - n};
  }
};

/// A column on which each patient's samples agree describes patients, who count once; any other describes samples.
Indices independentRows(const Table& table, const Column& column, const Indices& rows) {
  if (table.patients.empty()) return rows;
  const std::vector<Indices> byPatient = rowsByName(pick(table.patients, rows));
  const bool samplesAgree = std::ranges::all_of(byPatient, [&](const Indices& own) {
    return std::ranges::all_of(own, [&](int i) { return column.text[rows[i]] == column.text[rows[own[0]]]; });
  });
  Notes unused;
  return samplesAgree && byPatient.size() < rows.size() ? oncePerPatient(table, rows, unused) : rows;
}

Feature featureOf(const Table& table, const Column& column, const Membership& groups) {
  Indices present = groups.population;
  std::erase_if(present, [&](int row) {
    return column.text[row].empty() || (column.isNumeric() && !std::isfinite(column.numbers[row]));
  });
  const Indices rows = independentRows(table, column, present);
  Feature feature{{column.name, pick(column.text, rows)}, groups.among(rows), sizeOf(present) - sizeOf(rows)};
  if (column.isNumeric()) feature.column.numbers = pick(column.numbers, rows);
  return feature;
}

/// Outcomes are left to the survival analysis, since a rank test would ignore censoring.
std::vector<const Column*> clinicalFeatures(const Table& table, const Column* grouping, Notes& notes) {
  Names outcomes;
  for (const Endpoint& endpoint : findEndpoints(table)) {
    outcomes.insert(outcomes.end(), {endpoint.time, endpoint.event});
    if (endpoint.lastContact) outcomes.push_back(*endpoint.lastContact);
  }
  if (!outcomes.empty()) notes.push_back(message("Left ", listed(outcomes, 6), " to the survival analysis."));
  std::vector<const Column*> columns;
  for (const Column& column : table.columns) {
    if (&column != grouping && std::ranges::count(outcomes, column.name) == 0) columns.push_back(&column);
  }
  return columns;
}

ColumnAssociation testCategories(const Feature& feature, bool together, Progress& progress) {
  const Membership& groups = feature.groups;
  const Names levels = feature.column.levels();
  const NameIndex index(levels);
  Indices levelOf(feature.size());
  std::ranges::transform(feature.column.text, levelOf.begin(),
                         [&](const std::string& text) { return index.find(text); });
  const auto tally = [&](const Indices& rows) {
    Indices counts(levels.size());
    for (const int row : rows) ++counts[levelOf[row]];
    return counts;
  };
  ColumnAssociation result{feature.column.name, feature.size(), levels, tally(groups.population)};
  result.groups.resize(groups.size());
  const Hypergeometric chances(result.n);
  CountTable counts(groups.size());
  parallelFor(progress, groups.size(), [&](int i) {
    GroupAssociation& group = result.groups[i] = feature.sizesOf(i);
    const int all = group.n + group.rest;
    const Indices& inside = counts[i] = tally(groups.members[i]);
    Indices outside = groups.hasOnePopulation() ? result.totals : tally(groups.populationOf(i));
    for (int level = 0; level < sizeOf(inside); ++level) {
      const int total = outside[level];
      outside[level] -= inside[level];
      group.levels.push_back({inside[level], 1.0 * group.n * total / std::max(all, 1),
                              std::exp(chances.logAtLeast(inside[level], group.n, total, all))});
    }
    if (group.n == 0 || group.rest == 0) return;
    // Tens of milliseconds for each exact test would add up over many groups.
    constexpr int manyGroups = 20;
    const CountTable table{inside, outside};
    group.table = groups.size() > manyGroups ? testCrossTable(table, 1e10) : testCrossTable(table);
    group.p = group.table->p;
  });
  if (together) {
    result.table = testCrossTable(counts);
    result.p = result.table->p;
  }
  return result;
}

RankTests ranksAmong(const std::vector<double>& values, std::span<const Indices> lists) {
  std::vector<double> kept(values.size(), missing);
  for (const Indices& rows : lists) {
    for (const int row : rows) kept[row] = values[row];
  }
  return RankTests(kept);
}

ColumnAssociation testMeasurements(const Feature& feature, bool together, Progress& progress) {
  const Membership& groups = feature.groups;
  ColumnAssociation result{feature.column.name, feature.size()};
  const std::vector<double>& values = feature.column.numbers;
  const RankTests ranks(values);
  for (int i = 0; i < groups.size(); ++i) {
    progress.check();
    GroupAssociation& group = result.groups.emplace_back(feature.sizesOf(i));
    if (group.n == 0 || group.rest == 0) continue;
    const Indices& members = groups.members[i];
    const RankSum test = groups.hasOnePopulation()
                             ? ranks.againstRest(members)
                             : ranksAmong(values, {&groups.populationOf(i), 1}).againstRest(members);
    group.p = test.p;
    group.shift = MeasurementShift{quantileOf(pick(values, members), 0.5),
                                   quantileOf(pick(values, groups.restOf(i)), 0.5), test.auc};
  }
  if (together) {
    result.kruskalWallis = ranksAmong(values, groups.members).among(groups.members);
    result.p = result.kruskalWallis->p;
  }
  return result;
}

std::optional<ColumnAssociation> testFeature(const Feature& feature, bool together, Progress& progress) {
  if (holdsMeasurements(feature.column)) return testMeasurements(feature, together, progress);
  const int levels = sizeOf(feature.column.levels());
  if (levels < 2 || levels > std::clamp(feature.size() / 2, mostGrades, mostCategories)) return std::nullopt;
  return testCategories(feature, together, progress);
}

/// Returns the number of tests.
int addFalseDiscoveryRates(std::vector<ColumnAssociation>& columns, RateMethod method) {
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
  const std::vector<double> rates = method == RateMethod::Storey ? storey(pValues).q : benjaminiHochberg(pValues);
  for (int i = 0; i < sizeOf(rates); ++i) *places[i] = rates[i];
  return sizeOf(rates);
}

}  // namespace

void AssociationOptions::describe(OptionSheet& sheet) {
  addGroupColumnOption(sheet, by);
  sheet.add("columns", columns, "Columns", "The variables to test; by default all suitable clinical columns.").column();
  sheet.add("significance", significance, "Significance level", "The overview marks what falls below this.")
      .between(0, 1);
  sheet.add("adjust", adjust, "Adjust for multiple tests", "Mark by false discovery rate, not by plain p-value.")
      .advanced();
  sheet.add("correction", correction, "False discovery rates", "Storey's method estimates the share of true nulls.")
      .advanced();
  sheet.add("cluster", cluster, "Cluster the overview", "Puts groups and features with like patterns side by side.")
      .advanced();
}

AssociationResult associateVariables(const GroupsAndVariables& inputs, const AssociationOptions& options,
                                     Progress& progress) {
  AssociationResult result;
  const VariableFinder finder(inputs, result.notes, progress);
  const Table& table = finder.table();
  if (table.columns.empty() && options.columns.empty()) refuse("This analysis needs a clinical table.");
  const Membership groups = options.by ? membershipByVariable(finder.find(*options.by, "by"), result.notes)
                                       : membershipIn(table.ids, inputs.groups, "the clinical table", result.notes);
  if (groups.size() == 0) refuse("There are no groups to test. Give some, or name a clinical column.");
  result.groups = groups.names;
  for (const Indices& members : groups.members) result.sizes.push_back(sizeOf(members));
  result.overlapping = std::ranges::any_of(groups.depths(sizeOf(table.ids)), [](int depth) { return depth > 1; });
  const bool together = !result.overlapping && groups.size() > 1 && groups.hasOnePopulation();

  const std::vector<VariableColumn> named = finder.findAll(options.columns, "columns");
  if (std::ranges::any_of(inputs.groups, isFromExpression) &&
      std::ranges::any_of(named, [](const VariableColumn& column) { return column.kind != VariableKind::Column; })) {
    result.notes.emplace_back(
        "The groups and some of the variables come from the same expression data, so they may differ by construction.");
  }
  std::vector<const Column*> columns(named.size());
  std::ranges::transform(named, columns.begin(), [](const Column& column) { return &column; });
  if (named.empty()) columns = clinicalFeatures(table, options.by ? table.find(*options.by) : nullptr, result.notes);
  std::vector<std::optional<ColumnAssociation>> tested(columns.size());
  Indices repeats(columns.size() + 1);
  progress.stage("Testing clinical columns", sizeOf(columns));
  parallelFor(progress, sizeOf(columns), [&](int i) {
    const Feature feature = featureOf(table, *columns[i], groups);
    tested[i] = testFeature(feature, together, progress);
    if (tested[i]) repeats[i] = feature.repeats;
    progress.advance();
  });
  if (const int most = std::ranges::max(repeats); most > 0) {
    result.notes.push_back(
        message("In columns that describe patients, each counts once, by the primary tumour; that "
                "leaves out up to ",
                counted(most, "sample"), "."));
  }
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
  result.tests = addFalseDiscoveryRates(result.columns, options.correction);
  addOverview(result, options, progress);
  return result;
}

}  // namespace exprism
