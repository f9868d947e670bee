#include "clinical/membership.h"

#include <cmath>

#include "base/summary.h"

namespace exprism {
namespace {

constexpr int mostLevels = 500;
constexpr int mostClusterNumbers = 20;

Membership halvesOf(const Column& column, Notes& notes) {
  const auto& values = column.numbers;
  const double median = quantileOf(values, 0.5);
  notes.push_back(message(column.name, " holds measurements, so it was split at its median, ", median, "."));
  return {{message(column.name, " ≤ ", median), message(column.name, " > ", median)},
          {indicesWhere(sizeOf(values), [&](int row) { return values[row] <= median; }),
           indicesWhere(sizeOf(values), [&](int row) { return values[row] > median; })},
          indicesWhere(sizeOf(values), [&](int row) { return !std::isnan(values[row]); })};
}

const Table& clinicalOf(const GroupedInputs& inputs) {
  if (!inputs.clinical || inputs.clinical->columns.empty()) refuse("This analysis needs a clinical table.");
  return *inputs.clinical;
}

}  // namespace

Indices Membership::depths(int count) const {
  Indices depths(count);
  for (const Indices& group : members) {
    for (const int member : group) ++depths[member];
  }
  return depths;
}

Membership Membership::among(std::span<const int> items) const {
  Indices positions(items.empty() ? 0 : std::ranges::max(items) + 1, -1);
  for (int i = 0; i < sizeOf(items); ++i) positions[items[i]] = i;
  const auto translated = [&](const Indices& group) {
    Indices kept;
    for (const int item : group) {
      if (item < sizeOf(positions) && positions[item] >= 0) kept.push_back(positions[item]);
    }
    std::ranges::sort(kept);
    return kept;
  };
  Membership result{.names = names, .population = translated(population)};
  for (const Indices& group : members) result.members.push_back(translated(group));
  return result;
}

Membership membershipIn(const Names& samples, const std::vector<Group>& groups, std::string_view listName,
                        Notes& notes) {
  const NameIndex index(samples);
  Membership result{.population = allIndices(sizeOf(samples))};
  Names unknown;
  bool anyFound = false;
  for (const Group& group : groups) {
    result.names.push_back(group.name);
    result.members.push_back(index.findAll(group.samples));
    anyFound |= !result.members.back().empty();
    if (result.members.back().size() == group.samples.size()) continue;
    std::ranges::copy_if(group.samples, std::back_inserter(unknown),
                         [&](const std::string& sample) { return index.find(sample) == NameIndex::absent; });
  }
  if (unknown.empty()) return result;
  std::ranges::sort(unknown);
  unknown.erase(std::unique(unknown.begin(), unknown.end()), unknown.end());
  if (!anyFound) {
    refuse("None of the groups' samples (", listed(unknown, 3), ") is in ", listName, " (", listed(samples, 3), ").");
  }
  notes.push_back(message("Left out ", counted(sizeOf(unknown), "sample"), " of the groups not found in ", listName,
                          ": ", listed(unknown), "."));
  return result;
}

bool holdsMeasurements(const Column& column, int mostCodes) {
  if (!column.isNumeric()) return false;
  const bool fractional = std::ranges::any_of(column.numbers, [](double value) { return std::floor(value) < value; });
  return sizeOf(column.levels()) > (fractional ? mostGrades : mostCodes);
}

Membership membershipBy(const Column& column, Notes& notes) {
  const Names levels = column.levels();
  if (levels.empty()) refuse("The column \"", column.name, "\" has no values.");
  if (holdsMeasurements(column, mostClusterNumbers)) return halvesOf(column, notes);
  if (sizeOf(levels) > mostLevels) {
    refuse("The column \"", column.name, "\" has ", withCommas(sizeOf(levels)), " different values; at most ",
           mostLevels, " can serve as groups.");
  }
  const NameIndex index(levels);
  Membership result{levels, std::vector<Indices>(levels.size())};
  for (int row = 0; row < sizeOf(column.text); ++row) {
    if (column.text[row].empty()) continue;
    result.members[index.find(column.text[row])].push_back(row);
    result.population.push_back(row);
  }
  return result;
}

Membership membershipOf(const GroupedInputs& inputs, const std::optional<std::string>& by, Notes& notes) {
  const Table& table = clinicalOf(inputs);
  if (!by) return membershipIn(table.ids, inputs.groups, "the clinical table", notes);
  const Column& column = table.column(*by);
  Membership result = membershipBy(column, notes);
  if (const int blank = sizeOf(table.ids) - sizeOf(result.population); blank > 0) {
    notes.push_back(message("Left out ", counted(blank, "sample"), " with no value of ", column.name, "."));
  }
  return result;
}

std::vector<Group> groupsOf(const GroupedInputs& inputs, const std::optional<std::string>& by, Notes& notes) {
  if (!by) return inputs.groups;
  const Membership membership = membershipOf(inputs, by, notes);
  std::vector<Group> groups;
  groups.reserve(membership.size());
  for (int group = 0; group < membership.size(); ++group) {
    groups.push_back({membership.names[group], pick(inputs.clinical->ids, membership.members[group])});
  }
  return groups;
}

void addGroupColumnOption(OptionSheet& sheet, std::optional<std::string>& by) {
  sheet.add("by", by, "Group by", "A clinical column whose values are the groups.").column();
}

Indices complementOf(std::span<const int> members, int count) {
  Indices rest;
  std::ranges::set_difference(std::views::iota(0, count), members, std::back_inserter(rest));
  return rest;
}

}  // namespace exprism
