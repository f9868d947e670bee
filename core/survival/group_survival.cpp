#include "survival/group_survival.h"

#include "base/parallel.h"
#include "stats/multiple_testing.h"

namespace exprism {
namespace {

constexpr int mostRestCurves = 4;
/// The test among all groups solves a system of this size.
constexpr int mostComparedGroups = 1000;

SurvivalAtTime estimateAt(const SurvivalCurve& curve, double time) {
  const auto next = std::ranges::lower_bound(curve.time, time) - curve.time.begin();
  const auto last = std::ranges::upper_bound(curve.time, time) - curve.time.begin() - 1;
  const int atRisk = next < sizeOf(curve.time) ? curve.atRisk[next] : 0;
  if (atRisk == 0 && (last < 0 || curve.survival[last] > 0)) return {.time = time};
  if (last < 0) return {time, atRisk, 1, 1, 1};
  return {time, atRisk, curve.survival[last], curve.lower[last], curve.upper[last]};
}

SurvivalCurve curveOfRest(const FollowUp& everyone, const Indices& members, double confidence) {
  return kaplanMeier(everyone.select(complementOf(members, everyone.size())), confidence);
}

GroupSurvival describeGroup(const FollowUp& everyone, const Indices& members, const SurvivalOptions& options,
                            Progress& progress) {
  const double confidence = options.outcome.confidence;
  const FollowUp own = everyone.select(members);
  GroupSurvival group{.n = own.size(), .events = own.eventCount(), .curve = kaplanMeier(own, confidence)};
  group.median = medianTime(group.curve);
  group.medianLower = medianTime(group.curve.time, group.curve.lower);
  group.medianUpper = medianTime(group.curve.time, group.curve.upper);
  for (const double time : options.at) group.at.push_back(estimateAt(group.curve, time));
  if (group.n == 0 || group.n == everyone.size()) return group;

  Indices side(everyone.size(), 1);
  for (const int member : members) side[member] = 0;
  const ChiSquaredTest test = logRank(everyone, side, 2);
  group.rest = SurvivalOfRest{.n = everyone.size() - group.n,
                              .events = everyone.eventCount() - group.events,
                              .median = medianTime(curveOfRest(everyone, members, confidence)),
                              .chiSquared = test.chiSquared,
                              .p = test.p,
                              .hazard = hazardAgainstRest(everyone, members, confidence, progress)};
  return group;
}

/// Adds false discovery rates, and the rest's curve for the groups that differ most.
void rankGroups(std::vector<GroupSurvival>& groups, const FollowUp& everyone, const Membership& membership,
                const SurvivalOptions& options) {
  const Indices tested = indicesWhere(sizeOf(groups), [&](int group) { return groups[group].rest.has_value(); });
  std::vector<double> pValues;
  for (const int group : tested) pValues.push_back(groups[group].rest->p);
  const std::vector<double> rates = benjaminiHochberg(pValues);
  int curves = 0;
  for (const int i : orderOf(pValues)) {
    SurvivalOfRest& rest = *groups[tested[i]].rest;
    rest.q = rates[i];
    if (curves++ < mostRestCurves || groups[tested[i]].name == options.focus) {
      rest.curve = curveOfRest(everyone, membership.members[tested[i]], options.outcome.confidence);
    }
  }
}

ChiSquaredTest testAmongGroups(const FollowUp& everyone, const Membership& membership, Notes& notes) {
  Indices groupOf(everyone.size(), -1);
  for (int group = 0; group < membership.size(); ++group) {
    for (const int member : membership.members[group]) groupOf[member] = group;
  }
  const Indices grouped = indicesWhere(everyone.size(), [&](int subject) { return groupOf[subject] >= 0; });
  if (const int outside = everyone.size() - sizeOf(grouped); outside > 0) {
    notes.push_back(message("The test among all groups leaves out the ", counted(outside, "patient"),
                            " in none of them; they count in each group's rest."));
  }
  return logRank(everyone.select(grouped), pick(groupOf, grouped), membership.size());
}

SurvivalResult compareAt(const Outcome& outcome, const Membership& rows, const SurvivalOptions& options, Notes notes,
                         Progress& progress) {
  const FollowUp& everyone = outcome.followUp;
  const Membership membership = rows.among(outcome.rows);
  SurvivalResult result{.groups = std::vector<GroupSurvival>(membership.size()),
                        .overlapping = std::ranges::max(membership.depths(everyone.size())) > 1,
                        .endpoint = outcome.endpoint,
                        .eventValues = outcome.eventValues,
                        .n = everyone.size(),
                        .events = everyone.eventCount(),
                        .confidence = options.outcome.confidence};
  progress.stage("Comparing survival", membership.size());
  parallelFor(progress, membership.size(), [&](int group) {
    result.groups[group] = describeGroup(everyone, membership.members[group], options, progress);
    result.groups[group].name = membership.names[group];
    progress.advance();
  });
  rankGroups(result.groups, everyone, membership, options);

  const Indices empty = indicesWhere(membership.size(), [&](int group) { return result.groups[group].n == 0; });
  if (!empty.empty())
    notes.push_back(message("No patient with follow-up is in ", listed(pick(membership.names, empty)), "."));
  if (result.events == 0) notes.emplace_back("There are no events, so the groups cannot differ.");
  if (result.overlapping) {
    notes.emplace_back("The groups overlap, so each is tested against the rest and there is no test among them all.");
  } else if (membership.size() == 1 && result.groups[0].rest) {
    result.logRank = chiSquaredTest(result.groups[0].rest->chiSquared, 1);
  } else if (membership.size() > mostComparedGroups) {
    notes.push_back(message("There is no test among more than ", withCommas(mostComparedGroups), " groups."));
  } else if (membership.size() - sizeOf(empty) > 1) {
    result.logRank = testAmongGroups(everyone, membership, notes);
  } else if (options.by) {
    notes.push_back(
        message("All patients with follow-up have the same ", *options.by, ", so there is nothing to test."));
  }
  result.notes = std::move(notes);
  return result;
}

EndpointSummary summaryOf(const SurvivalResult& result) {
  EndpointSummary summary{result.endpoint, result.n, result.events, result.logRank};
  for (const GroupSurvival& group : result.groups) {
    if (auto& rest = summary.againstRest.emplace_back(group.rest)) rest->curve.reset();
  }
  return summary;
}

}  // namespace

void SurvivalOptions::describe(OptionSheet& sheet) {
  addGroupColumnOption(sheet, by);
  outcome.describe(sheet);
  sheet.add("focus", focus, "One group", "Draws only this group against the rest.").advanced();
  sheet.add("at", at, "Survival at", "Times at which to report survival, in the time column's unit.")
      .atLeast(0)
      .advanced();
}

SurvivalResult compareSurvival(const GroupedInputs& inputs, const SurvivalOptions& options, Progress& progress) {
  Notes shared;
  Membership rows = membershipOf(inputs, options.by, shared);
  if (rows.size() == 0) rows = {{"All patients"}, {rows.population}, rows.population};
  if (options.focus && std::ranges::count(rows.names, *options.focus) == 0) {
    shared.push_back(message("There is no group ", *options.focus, " to draw, only ", listed(rows.names), "."));
  }
  const Table& table = *inputs.clinical;
  const auto analyse = [&](const Endpoint& endpoint) {
    Notes notes = shared;
    const Outcome outcome = readOutcome(table, endpoint, options.outcome, rows.population, notes);
    return compareAt(outcome, rows, options, std::move(notes), progress);
  };

  const std::vector<Endpoint> endpoints = chooseEndpoints(table, options.outcome.time, options.outcome.event);
  SurvivalResult result = analyse(endpoints[0]);
  result.endpoints.push_back(summaryOf(result));
  for (const Endpoint& endpoint : endpoints | std::views::drop(1)) {
    try {
      result.endpoints.push_back(summaryOf(analyse(endpoint)));
    } catch (const InputError& error) {
      result.notes.push_back(message(endpoint.label, " was left out. ", error.what()));
    }
  }
  return result;
}

}  // namespace exprism
