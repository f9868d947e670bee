#include "discover/decompose/grouping.h"

#include <map>

namespace exprism {
namespace {

/// More cannot be told apart in a legend or a survival plot.
constexpr int mostNamedGroups = 16;
/// A combination of units is a group of its own from this share of the samples.
constexpr double commonShare = 0.05;

/// The samples that have each set of units.
using Patterns = std::map<Indices, Indices>;

Patterns patternsOf(const Matrix<double>& weights, Grouping grouping) {
  Patterns patterns;
  for (int sample = 0; sample < weights.rows(); ++sample) {
    Indices units = indicesWhere(weights.columns(), [&](int unit) { return weights(sample, unit) != 0; });
    if (grouping == Grouping::Largest && !units.empty()) units = {*largestWeight(weights.row(sample))};
    patterns[units].push_back(sample);
  }
  return patterns;
}

struct Partition {
  std::vector<Group> named;
  Indices rest;
};

Partition partition(const Matrix<double>& weights, const Names& units, const Names& samples, Grouping grouping) {
  const Patterns patterns = patternsOf(weights, grouping);
  const double common =
      grouping == Grouping::Pattern ? std::max(2.0, commonShare * sizeOf(samples)) : sizeOf(samples) + 1;
  std::vector<const Patterns::value_type*> kept;
  Partition result;
  const auto pool = [&](const Indices& members) {
    result.rest.insert(result.rest.end(), members.begin(), members.end());
  };
  for (const auto& pattern : patterns) {
    if (sizeOf(pattern.first) <= 1 || sizeOf(pattern.second) >= common) {
      kept.push_back(&pattern);
    } else {
      pool(pattern.second);
    }
  }
  std::ranges::stable_sort(kept, std::greater<>(), [](auto* pattern) { return pattern->second.size(); });
  for (; sizeOf(kept) > mostNamedGroups; kept.pop_back()) pool(kept.back()->second);
  std::ranges::sort(kept, [](auto* a, auto* b) {
    return a->first.size() != b->first.size() ? a->first.size() < b->first.size() : a->first < b->first;
  });
  for (const auto* pattern : kept) {
    std::string name;
    for (const int unit : pattern->first) name += (name.empty() ? "" : " + ") + units[unit];
    result.named.push_back({pattern->first.empty() ? "All zero" : name, pick(samples, pattern->second)});
  }
  std::ranges::sort(result.rest);
  return result;
}

std::vector<Group> groupForEachUnit(const Matrix<double>& weights, const Names& units, const Names& samples) {
  std::vector<Group> groups;
  for (int unit = 0; unit < sizeOf(units); ++unit) {
    const Indices members = indicesWhere(weights.rows(), [&](int sample) { return weights(sample, unit) != 0; });
    if (!members.empty()) groups.push_back({units[unit], pick(samples, members)});
  }
  return groups;
}

}  // namespace

Units unitsOf(const FrozenDecomposition& model) {
  if (std::ranges::any_of(model.components, [](const auto& component) { return component.hallmark.empty(); })) {
    return {componentNames(model), allIndices(sizeOf(model.components))};
  }
  Units units{.areHallmarks = true};
  for (const auto& component : model.components) {
    units.ofComponent.push_back(std::ranges::find(units.names, component.hallmark) - units.names.begin());
    if (units.ofComponent.back() == sizeOf(units.names)) units.names.push_back(component.hallmark);
  }
  return units;
}

Matrix<double> gather(const Matrix<double>& weights, const Units& units) {
  Matrix<double> sums(weights.rows(), sizeOf(units.names));
  for (int sample = 0; sample < weights.rows(); ++sample) {
    for (int j = 0; j < weights.columns(); ++j) sums(sample, units.ofComponent[j]) += weights(sample, j);
  }
  return sums;
}

WeightGroups groupByWeights(const Matrix<double>& weights, const Names& units, const Names& samples,
                            Grouping grouping) {
  if (grouping == Grouping::Component) return {grouping, groupForEachUnit(weights, units, samples)};
  const Grouping used = grouping == Grouping::Weights ? Grouping::Pattern : grouping;
  auto [groups, rest] = partition(weights, units, samples, used);
  const bool allAlike = groups.size() == 1 && rest.empty();
  if (grouping == Grouping::Weights && (2 * rest.size() > samples.size() || allAlike))
    return groupByWeights(weights, units, samples, Grouping::Largest);
  if (!rest.empty()) groups.push_back({used == Grouping::Single ? "Several" : "Other", pick(samples, rest)});
  return {used, std::move(groups)};
}

std::vector<Group> groupByLabels(const std::vector<std::optional<int>>& labels, const Units& units,
                                 const Names& samples) {
  std::vector<Group> groups(units.names.size());
  for (int unit = 0; unit < sizeOf(groups); ++unit) groups[unit].name = units.names[unit];
  Group unassigned{"Unassigned"};
  for (int sample = 0; sample < sizeOf(samples); ++sample)
    (labels[sample] ? groups[units.ofComponent[*labels[sample]]] : unassigned).samples.push_back(samples[sample]);
  std::erase_if(groups, [](const Group& group) { return group.samples.empty(); });
  std::ranges::sort(groups, [](const Group& a, const Group& b) {
    return a.samples.size() != b.samples.size() ? a.samples.size() > b.samples.size() : a.name < b.name;
  });
  if (sizeOf(groups) > mostNamedGroups) {
    Group rarer{"Rarer labels"};
    for (const Group& group : groups | std::views::drop(mostNamedGroups - 1))
      rarer.samples.insert(rarer.samples.end(), group.samples.begin(), group.samples.end());
    groups.resize(mostNamedGroups);
    groups.back() = std::move(rarer);
  }
  if (!unassigned.samples.empty()) groups.push_back(std::move(unassigned));
  return groups;
}

}  // namespace exprism
