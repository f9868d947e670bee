#include "clinical/membership.h"

#include <cmath>
#include <map>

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

Indices unionOf(const Indices& first, const Indices& second) {
  Indices either;
  std::ranges::set_union(first, second, std::back_inserter(either));
  return either;
}

Indices intersectionOf(const Indices& first, const Indices& second) {
  Indices both;
  std::ranges::set_intersection(first, second, std::back_inserter(both));
  return both;
}

void addPopulations(Membership& membership, const std::vector<Group>& groups, const NameIndex& index, int count) {
  std::map<const Names*, Handle<Indices>> found;
  std::vector<Handle<Indices>> own;
  own.reserve(groups.size());
  for (int group = 0; group < sizeOf(groups); ++group) {
    const Names& names = groups[group].population.names();
    Handle<Indices>& population = found[&names];
    if (!population) population = hold(names.empty() ? allIndices(count) : index.findAll(names));
    const Indices& members = membership.members[group];
    own.push_back(std::ranges::includes(*population, members) ? population : hold(unionOf(*population, members)));
    if (group == 0 || own[group] != own[group - 1]) membership.population = unionOf(membership.population, *own[group]);
  }
  const auto isWhole = [&](const Handle<Indices>& items) { return items->size() == membership.population.size(); };
  if (!std::ranges::all_of(own, isWhole)) membership.ownPopulations = std::move(own);
}

void noteUnknownSamples(const Membership& membership, const std::vector<Group>& groups, const Names& samples,
                        const NameIndex& index, std::string_view listName, Notes& notes) {
  Names unknown;
  for (int group = 0; group < sizeOf(groups); ++group) {
    if (membership.members[group].size() == groups[group].samples.size()) continue;
    std::ranges::copy_if(groups[group].samples, std::back_inserter(unknown),
                         [&](const std::string& sample) { return index.find(sample) == NameIndex::absent; });
  }
  if (unknown.empty()) return;
  std::ranges::sort(unknown);
  unknown.erase(std::unique(unknown.begin(), unknown.end()), unknown.end());
  if (std::ranges::all_of(membership.members, [](const Indices& members) { return members.empty(); })) {
    refuse("None of the groups' samples (", listed(unknown, 3), ") is in ", listName, " (", listed(samples, 3), ").");
  }
  notes.push_back(message("Left out ", counted(sizeOf(unknown), "sample"), " of the groups not found in ", listName,
                          ": ", listed(unknown), "."));
}

}  // namespace

const Indices& Membership::populationOf(int group) const {
  return hasOnePopulation() ? population : *ownPopulations[group];
}

Indices Membership::restOf(int group) const {
  Indices rest;
  std::ranges::set_difference(populationOf(group), members[group], std::back_inserter(rest));
  return rest;
}

Membership Membership::shared(Notes& notes) const {
  if (hasOnePopulation()) return *this;
  Membership result{.names = names, .population = population};
  for (const auto& own : ownPopulations) result.population = intersectionOf(result.population, *own);
  for (const Indices& group : members) result.members.push_back(intersectionOf(group, result.population));
  notes.push_back(message("The groups were drawn from different samples. Taken together, they are compared among the ",
                          counted(sizeOf(result.population), "sample"), " that could have been in any of them."));
  return result;
}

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
    if (!std::ranges::is_sorted(kept)) std::ranges::sort(kept);
    return kept;
  };
  Membership result{.names = names, .population = translated(population)};
  for (const Indices& group : members) result.members.push_back(translated(group));
  std::map<const Indices*, Handle<Indices>> done;
  for (const auto& own : ownPopulations) {
    Handle<Indices>& kept = done[own.get()];
    if (!kept) kept = hold(translated(*own));
    result.ownPopulations.push_back(kept);
  }
  return result;
}

Membership membershipIn(const Names& samples, const std::vector<Group>& groups, std::string_view listName,
                        Notes& notes) {
  const NameIndex index(samples);
  if (groups.empty()) return {.population = allIndices(sizeOf(samples))};
  Membership result;
  for (const Group& group : groups) {
    result.names.push_back(group.name);
    result.members.push_back(index.findAll(group.samples));
  }
  noteUnknownSamples(result, groups, samples, index, listName, notes);
  addPopulations(result, groups, index, sizeOf(samples));
  if (const int outside = sizeOf(samples) - sizeOf(result.population); outside > 0) {
    notes.push_back(
        message("Left out ", counted(outside, "sample"), " of ", listName, " that the groups were not drawn from."));
  }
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
  const SharedNames population = pick(inputs.clinical->ids, membership.population);
  for (int group = 0; group < membership.size(); ++group) {
    groups.push_back({.name = membership.names[group],
                      .samples = pick(inputs.clinical->ids, membership.members[group]),
                      .population = population});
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
