#include "discover/decompose/entry_order.h"

#include <atomic>
#include <map>
#include <set>
#include <tuple>

#include "discover/decompose/components.h"
#include "discover/decompose/design.h"
#include "discover/decompose/grouping.h"

namespace exprism {
namespace {

/// A Karnaugh map of more has over 64 cells.
constexpr int mostMapped = 6;
constexpr int mostSubgroups = 100;

struct Trajectory {
  /// Units in the order of their first entry.
  Indices entries;
  /// Each move between states, once however often it is made.
  std::set<std::pair<int, int>> moves;
};

/// Follows a path through its states, or, where there is to be no map, only as far as the first entries.
bool follow(const SampleProblem& problem, const Units& units, int depth, Trajectory& trajectory, Progress& progress) {
  const bool mapped = sizeOf(units.names) <= mostMapped;
  int state = 0;
  const bool converged = tracePath(problem, progress, [&](const Segment& segment) {
    int next = 0;
    for (int i = 0; i < sizeOf(segment.components); ++i) {
      if (segment.from.weights[i] + segment.to.weights[i] == 0) continue;
      const int unit = units.ofComponent[segment.components[i]];
      if (std::ranges::count(trajectory.entries, unit) == 0) trajectory.entries.push_back(unit);
      if (mapped) next |= 1 << unit;
    }
    // Tied events are drawn one after the other, since the map has no diagonal moves.
    for (int bit = 1; state != next; bit <<= 1) {
      if (((state ^ next) & bit) == 0) continue;
      trajectory.moves.emplace(state, state ^ bit);
      state ^= bit;
    }
    return mapped || sizeOf(trajectory.entries) < depth;
  });
  trajectory.entries.resize(std::min(depth, sizeOf(trajectory.entries)));
  return converged;
}

void addConsensus(SubgroupOrder& subgroup, Indices members, const std::vector<Trajectory>& trajectories,
                  const Names& names) {
  for (int step = 0;; ++step) {
    std::erase_if(members, [&](int sample) { return sizeOf(trajectories[sample].entries) <= step; });
    if (members.empty()) return;
    Indices votes(names.size());
    for (const int sample : members) ++votes[trajectories[sample].entries[step]];
    const int winner = std::ranges::max_element(votes) - votes.begin();
    std::erase_if(members, [&](int sample) { return trajectories[sample].entries[step] != winner; });
    subgroup.consensus.push_back(names[winner]);
    subgroup.consensusShares.push_back(static_cast<double>(votes[winner]) / subgroup.samples);
  }
}

SubgroupOrder summarise(const std::string& name, const Indices& members, const std::vector<Trajectory>& trajectories,
                        const Names& names) {
  std::map<std::pair<int, int>, int> moves;
  std::map<std::tuple<int, int, int>, int> entries;
  for (const int sample : members) {
    for (const auto& move : trajectories[sample].moves) ++moves[move];
    const Indices& order = trajectories[sample].entries;
    for (int step = 0; step < sizeOf(order); ++step) ++entries[{step, step == 0 ? 0 : order[step - 1], order[step]}];
  }
  SubgroupOrder subgroup{name, sizeOf(members)};
  const double total = subgroup.samples;
  for (const auto& [move, count] : moves) subgroup.map.push_back({move.first, move.second, count, count / total});
  for (const auto& [entry, count] : entries) {
    const auto [step, from, to] = entry;
    subgroup.flow.push_back(
        {step + 1, step == 0 ? std::nullopt : std::optional(names[from]), names[to], count, count / total});
  }
  addConsensus(subgroup, members, trajectories, names);
  return subgroup;
}

}  // namespace

void EntryOrderOptions::describe(OptionSheet& sheet) {
  sheet.add("by", by, "Subgroups", "A clinical column; each of its levels gets its own map.").column();
  sheet.add("depth", depth, "Entries to follow", "How many of each sample's first components are listed.")
      .between(1, 20);
  components.describe(sheet);
}

EntryOrder entryOrder(const DecomposeInputs& inputs, std::vector<Group> groups, const EntryOrderOptions& options,
                      Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  if (options.by) {
    if (!cohort.clinical) refuse("Subgroups by \"", *options.by, "\" need a clinical table.");
    groups = groupsByLevel(*cohort.clinical, cohort.clinical->column(*options.by));
  }
  if (sizeOf(groups) > mostSubgroups) {
    refuse("There are ", counted(sizeOf(groups), "subgroup"), ", and at most ", mostSubgroups,
           " can be mapped. Choose a column with fewer levels.");
  }
  if (groups.empty()) groups = {{"All samples", cohort.samples}};

  EntryOrder result{.samples = cohort.samples};
  const BoundModel bound = buildModel(inputs, options.components, result.notes, progress);
  const Units units = unitsOf(bound.model);
  result.names = units.names;
  if (units.areHallmarks) result.notes.emplace_back("A hallmark counts as non-zero while any of its gene sets is.");

  progress.stage("Tracing the paths", sizeOf(cohort.samples));
  std::vector<Trajectory> trajectories(cohort.samples.size());
  std::atomic<bool> converged = true;
  Design(bound, cohort, progress)
      .forEach(allIndices(sizeOf(cohort.samples)), progress, [&](int sample, const SampleProblem& problem) {
        if (!follow(problem, units, options.depth, trajectories[sample], progress)) converged = false;
      });
  result.converged = converged;
  for (const Trajectory& trajectory : trajectories) result.orders.push_back(pick(units.names, trajectory.entries));
  const NameIndex samples(cohort.samples);
  for (const Group& group : groups) {
    result.subgroups.push_back(summarise(group.name, samples.findAll(group.samples), trajectories, units.names));
  }
  return result;
}

}  // namespace exprism
