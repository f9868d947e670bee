#include "clinical/cut.h"

#include <cmath>

#include "base/summary.h"

namespace exprism {

bool needsCutting(const VariableColumn& column) {
  return column.kind != VariableKind::Column || holdsMeasurements(column, 20);
}

std::vector<double> equalCuts(const Column& column, int parts) {
  std::vector<double> values = column.numbers;
  std::erase_if(values, [](double value) { return std::isnan(value); });
  if (values.empty()) refuse("No sample has a value of ", column.name, ".");
  std::ranges::sort(values);
  if (values.front() == values.back())
    refuse(column.name, " is ", values[0], " in every sample, so it cannot be tested.");
  const double belowHighest = *(std::ranges::lower_bound(values, values.back()) - 1);
  std::vector<double> cuts;
  for (int part = 1; part < parts; ++part) {
    const double quantile = quantileOf(values, 1.0 * part / parts);
    const double cut = quantile < values.back() ? quantile : belowHighest;
    if (cuts.empty() || *std::ranges::upper_bound(values, cuts.back()) <= cut) cuts.push_back(cut);
  }
  return cuts;
}

Membership membershipByCuts(const Column& column, std::span<const double> cuts) {
  if (!column.isNumeric()) refuse(column.name, " holds text, so it cannot be cut at a number.");
  if (std::ranges::adjacent_find(cuts, std::greater_equal()) != cuts.end()) refuse("The cuts must rise.");
  const double lowest = quantileOf(column.numbers, 0);
  const double highest = quantileOf(column.numbers, 1);
  if (cuts.front() < lowest || cuts.back() >= highest) {
    refuse(column.name, " runs from ", lowest, " to ", highest, ", so a cut at ",
           cuts.front() < lowest ? cuts.front() : cuts.back(), " leaves no one on one side.");
  }
  Membership result{.names = {message(column.name, " ≤ ", cuts.front())},
                    .members = std::vector<Indices>(cuts.size() + 1)};
  for (int i = 1; i < sizeOf(cuts); ++i)
    result.names.push_back(message(cuts[i - 1], " < ", column.name, " ≤ ", cuts[i]));
  result.names.push_back(message(column.name, " > ", cuts.back()));
  result.population = indicesWhere(sizeOf(column.numbers), [&](int row) { return !std::isnan(column.numbers[row]); });
  for (const int row : result.population) {
    result.members[std::ranges::lower_bound(cuts, column.numbers[row]) - cuts.begin()].push_back(row);
  }
  return result;
}

Membership levelsOrHalves(const VariableColumn& column) {
  Notes unused;
  return needsCutting(column) ? membershipByCuts(column, equalCuts(column, 2)) : membershipBy(column, unused);
}

std::vector<Group> groupsOfVariable(const VariableFinder& finder, const VariableColumn& column) {
  const Names& samples = finder.table().ids;
  const Membership parts = levelsOrHalves(column);
  const SharedNames population = pick(samples, parts.population);
  const SharedNames universe = finder.genesBehind(column);
  std::vector<Group> groups;
  groups.reserve(parts.size());
  for (int part = 0; part < parts.size(); ++part) {
    groups.push_back({.name = parts.names[part],
                      .samples = pick(samples, parts.members[part]),
                      .population = population,
                      .universe = universe});
  }
  return groups;
}

}  // namespace exprism
