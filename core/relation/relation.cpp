#include "relation/relation.h"

#include <cmath>
#include <map>

#include "base/summary.h"
#include "clinical/outcome.h"
#include "clinical/tracks.h"
#include "stats/rank_test.h"

namespace exprism {
namespace {

constexpr int mostRelatedLevels = 50;
/// A column with more levels is left out of a baseline table unless asked for.
constexpr int mostBaselineLevels = 12;

NumberSummary numberSummaryOf(const std::vector<double>& values) {
  NumberSummary summary{momentsOf(values).count};
  if (summary.n == 0) return summary;
  for (const double probability : boxProbabilities) summary.percentiles.push_back(quantileOf(values, probability));
  return summary;
}

/// The groups must be disjoint.
std::optional<RelationTest> testNumberAmong(std::span<const double> numbers, std::span<const Indices> groups) {
  std::vector<double> values;
  std::vector<Indices> occupied;
  for (const Indices& group : groups) {
    Indices places;
    for (const int row : group) {
      if (std::isnan(numbers[row])) continue;
      places.push_back(sizeOf(values));
      values.push_back(numbers[row]);
    }
    if (!places.empty()) occupied.push_back(std::move(places));
  }
  if (sizeOf(occupied) < 2) return std::nullopt;
  const RankTests ranks(values);
  if (sizeOf(occupied) == 2) {
    const RankSum sum = ranks.againstRest(occupied[1]);
    return RelationTest{RelationMethod::Wilcoxon, sum.p, sum.auc};
  }
  const ChiSquaredTest test = ranks.among(occupied);
  return RelationTest{RelationMethod::KruskalWallis, test.p, test.chiSquared / (sizeOf(values) - 1)};
}

CountTable levelCountsOf(const Column& column, const Names& levels, std::span<const Indices> groups) {
  const NameIndex index(levels);
  CountTable counts(groups.size(), Indices(levels.size()));
  for (int group = 0; group < sizeOf(groups); ++group) {
    for (const int row : groups[group]) {
      if (!column.text[row].empty()) ++counts[group][index.find(column.text[row])];
    }
  }
  return counts;
}

std::optional<RelationTest> testCounts(const CountTable& counts) {
  const CrossTableTest test = testCrossTable(counts);
  if (test.degrees == 0) return std::nullopt;
  return RelationTest{test.method == CrossTableMethod::ChiSquared ? RelationMethod::ChiSquared : RelationMethod::Fisher,
                      test.p, test.cramersV};
}

Names levelsAt(const VariableColumn& column, std::span<const int> rows) {
  const Column present{column.name, pick(column.text, rows),
                       column.isNumeric() ? pick(column.numbers, rows) : column.numbers};
  Names levels = present.levels();
  if (sizeOf(levels) > mostRelatedLevels && !column.isMeasured()) {
    refuse(column.name, " has ", withCommas(sizeOf(levels)), " different values; at most ", mostRelatedLevels,
           " can be compared.");
  }
  return levels;
}

/// The rows that have both values. A patient counts once in each combination of levels, so that a tumour can still be
/// set against its normal.
Indices independentRows(const Table& table, const VariableColumn& x, const VariableColumn& y, Notes& notes) {
  Indices rows = indicesWhere(sizeOf(table.ids), [&](int row) { return !x.text[row].empty() && !y.text[row].empty(); });
  if (const int blank = sizeOf(table.ids) - sizeOf(rows); blank > 0) {
    notes.push_back(message("Left out ", counted(blank, "sample"), " with no value of ", x.name, " or ", y.name, "."));
  }
  if (table.patients.empty()) return rows;
  const auto levelOf = [](const VariableColumn& column, bool measured, int row) {
    return measured ? std::string_view() : std::string_view(column.text[row]);
  };
  const bool xMeasured = x.isMeasured();
  const bool yMeasured = y.isMeasured();
  std::ranges::sort(rows, {},
                    [&](int row) { return std::pair(!table.primary[row], std::string_view(table.ids[row])); });
  std::map<std::array<std::string_view, 3>, int> firsts;
  for (const int row : rows) {
    firsts.emplace(
        std::array{std::string_view(table.patients[row]), levelOf(x, xMeasured, row), levelOf(y, yMeasured, row)}, row);
  }
  if (const int repeats = sizeOf(rows) - sizeOf(firsts); repeats > 0) {
    notes.push_back(message("Each patient counts once; left out ", counted(repeats, "further sample"), "."));
  }
  rows.clear();
  for (const auto& [key, row] : firsts) rows.push_back(row);
  std::ranges::sort(rows);
  return rows;
}

Variable presentAt(const VariableFinder& finder, const VariableColumn& column, std::span<const int> rows) {
  Variable variable = finder.describe(column, rows);
  Names levels = levelsAt(column, rows);
  if (sizeOf(levels) < 2)
    refuse(column.name, " is ", levels[0], " in all ", sizeOf(rows), " samples, so it cannot be tested.");
  if (variable.numbers.empty()) variable.levels = std::move(levels);
  return variable;
}

/// Every column that describes patients: not identifiers, outcomes or the grouping itself.
std::vector<VariableColumn> describingColumns(const Table& table, const std::optional<std::string>& grouping) {
  Names left{grouping.value_or("")};
  for (const Endpoint& endpoint : findEndpoints(table)) {
    left.insert(left.end(), {endpoint.time, endpoint.event, endpoint.lastContact.value_or("")});
  }
  std::vector<VariableColumn> columns;
  for (const Column& column : table.columns) {
    const int levels = sizeOf(column.levels());
    const bool describes =
        isMeasurement(column) || (levels > 0 && levels <= mostBaselineLevels && levels < sizeOf(table.ids));
    if (describes && std::ranges::count(left, column.name) == 0) columns.push_back({column});
  }
  return columns;
}

Characteristic characteristicOf(const VariableColumn& column, const std::vector<Indices>& groups, bool disjoint) {
  Characteristic result{column.name};
  for (const Indices& group : groups) {
    result.unknown.push_back(
        static_cast<int>(std::ranges::count_if(group, [&](int row) { return column.text[row].empty(); })));
  }
  if (column.isMeasured()) {
    for (const Indices& group : groups) result.summaries.push_back(numberSummaryOf(pick(column.numbers, group)));
    if (disjoint) result.test = testNumberAmong(column.numbers, std::span(groups).subspan(1));
    return result;
  }
  result.levels = levelsAt(column, groups[0]);
  result.counts = levelCountsOf(column, result.levels, groups);
  if (disjoint && sizeOf(groups) > 2) result.test = testCounts({result.counts.begin() + 1, result.counts.end()});
  return result;
}

}  // namespace

void RelateOptions::describe(OptionSheet& sheet) {
  sheet.add("x", x, "One variable", "A column, a gene, a signature or a score.").column();
  sheet.add("y", y, "Against", "Any other variable.").column();
}

Relation relateVariables(const VariableInputs& inputs, const RelateOptions& options, Progress& progress) {
  if (options.x.empty() || options.y.empty()) refuse("Name two variables, x and y.");
  Relation result;
  const VariableFinder finder(inputs, result.notes, progress);
  VariableColumn x = finder.find(options.x, "x");
  VariableColumn y = finder.find(options.y, "y");
  if (x.isMeasured() && !y.isMeasured()) std::swap(x, y);
  const Indices rows = independentRows(finder.table(), x, y, result.notes);
  result.n = sizeOf(rows);
  if (result.n < 3)
    refuse("Only ", counted(result.n, "sample"), " with both ", x.name, " and ", y.name, ": too few to test.");
  result.x = presentAt(finder, x, rows);
  result.y = presentAt(finder, y, rows);
  if (result.x.levels.empty()) {
    const std::vector<double> across = pick(x.numbers, rows);
    const std::vector<double> up = pick(y.numbers, rows);
    const double rho = pearson(ranksOf(across), ranksOf(up));
    result.test = {RelationMethod::Spearman, correlationP(rho, result.n), rho};
    result.pearson = pearson(across, up);
    return result;
  }
  const NameIndex index(result.x.levels);
  std::vector<Indices> groups(result.x.levels.size());
  for (const int row : rows) groups[index.find(x.text[row])].push_back(row);
  if (result.y.levels.empty()) {
    for (const Indices& group : groups) result.boxes.push_back(numberSummaryOf(pick(y.numbers, group)));
    result.test = testNumberAmong(y.numbers, groups).value();
  } else {
    result.counts = levelCountsOf(y, result.y.levels, groups);
    result.test = testCounts(result.counts).value();
  }
  return result;
}

void BaselineOptions::describe(OptionSheet& sheet) {
  sheet.add("by", by, "Variable", "What makes the groups; a number is cut at its median.").column();
  sheet
      .add("characteristics", characteristics, "Characteristics",
           "The variables to list; by default the clinical columns.")
      .column();
}

BaselineTable tabulateBaseline(const GroupsAndVariables& inputs, const BaselineOptions& options, Progress& progress) {
  BaselineTable result;
  const VariableFinder finder(inputs, result.notes, progress);
  const Table& table = finder.table();
  Membership membership;
  if (options.by) {
    const VariableColumn column = finder.find(*options.by, "by");
    result.variable = column.name;
    membership = levelsOrHalves(column);
    if (const int blank = sizeOf(table.ids) - sizeOf(membership.population); blank > 0) {
      result.notes.push_back(message("Left out ", counted(blank, "sample"), " with no value of ", column.name, "."));
    }
  } else {
    membership = membershipIn(table.ids, inputs.groups, "the clinical table", result.notes).shared(result.notes);
  }
  if (membership.size() > mostRelatedLevels) refuse("A baseline table takes at most ", mostRelatedLevels, " groups.");
  const Indices patients = oncePerPatient(table, membership.population, result.notes);
  if (patients.empty()) refuse("No patient could have been in all of the groups.");
  const Membership among = membership.among(patients);
  const Indices depths = among.depths(sizeOf(patients));
  result.groups = {"All"};
  std::vector<Indices> groups{patients};
  for (int group = 0; group < among.size(); ++group) {
    result.groups.push_back(among.names[group]);
    groups.push_back(pick(patients, among.members[group]));
  }
  const Indices rest = indicesWhere(sizeOf(depths), [&](int patient) { return depths[patient] == 0; });
  if (among.size() > 0 && !rest.empty()) {
    result.groups.emplace_back("Rest");
    groups.push_back(pick(patients, rest));
  }
  for (const Indices& group : groups) result.sizes.push_back(sizeOf(group));
  const bool disjoint = std::ranges::max(depths) < 2;
  if (!disjoint) result.notes.emplace_back("The groups overlap, so they are described but not tested.");
  for (const VariableColumn& column : options.characteristics.empty()
                                          ? describingColumns(table, result.variable)
                                          : finder.findAll(options.characteristics, "characteristics")) {
    progress.check();
    result.characteristics.push_back(characteristicOf(column, groups, disjoint));
  }
  return result;
}

}  // namespace exprism
