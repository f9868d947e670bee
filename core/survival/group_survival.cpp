#include "survival/group_survival.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"
#include "clinical/times.h"
#include "stats/concordance.h"
#include "stats/multiple_testing.h"

namespace exprism {
namespace {

constexpr int mostRestCurves = 4;
/// The test among all groups solves a system of this size.
constexpr int mostComparedGroups = 1000;

/// A group that expects fewer events than this makes the chi-squared approximation too bold.
struct FewestExpected {
  double inOneTest = 5;
  /// A false discovery rate over many groups rests on p-values far out in the tail.
  double againstRest = 10;
};

SurvivalAtTime estimateAt(const SurvivalCurve& curve, double time) {
  const auto next = std::ranges::lower_bound(curve.time, time) - curve.time.begin();
  const auto last = std::ranges::upper_bound(curve.time, time) - curve.time.begin() - 1;
  const int atRisk = next < sizeOf(curve.time) ? curve.atRisk[next] : 0;
  if (atRisk == 0 && (last < 0 || curve.survival[last] > 0)) return {.time = time};
  if (last < 0) return {time, atRisk, 1, 1, 1};
  return {time, atRisk, curve.survival[last], curve.lower[last], curve.upper[last]};
}

/// The times asked for, in the time column's unit.
std::vector<double> timesAskedFor(const SurvivalOptions& options, const Endpoint& endpoint) {
  if (!options.atUnit || options.at.empty()) return options.at;
  const std::optional<double> own = daysIn(endpoint.unit.value_or(""));
  if (!own) refuse("The unit of ", endpoint.time, " is not known, so give times as that column has them.");
  std::vector<double> times = options.at;
  for (double& time : times) time = time * daysIn(nameOf(*options.atUnit)).value_or(1) / *own;
  return times;
}

/// The groups' survival at one endpoint.
class SurvivalComparison {
 public:
  SurvivalComparison(const Outcome& outcome, const Membership& rows, const SurvivalOptions& options, Progress& progress)
      : outcome_(outcome), membership_(rows.among(outcome.rows)), options_(options), progress_(progress) {
    if (options.test == SurvivalTest::ChiSquared) fewest_ = {0, 0};
  }

  [[nodiscard]] SurvivalResult result(Notes notes) const {
    const FollowUp& everyone = outcome_.followUp;
    SurvivalResult result{.groups = std::vector<GroupSurvival>(membership_.size()),
                          .overlapping = std::ranges::max(membership_.depths(everyone.size())) > 1,
                          .endpoint = outcome_.endpoint,
                          .eventValues = outcome_.eventValues,
                          .n = everyone.size(),
                          .events = everyone.eventCount(),
                          .confidence = options_.outcome.confidence,
                          .notes = std::move(notes)};
    progress_.stage("Comparing survival", membership_.size());
    parallelFor(progress_, membership_.size(), [&](int group) {
      result.groups[group] = describe(group);
      progress_.advance();
    });
    rank(result.groups);
    testTogether(result);
    return result;
  }

 private:
  [[nodiscard]] SurvivalCurve curveOf(const Indices& subjects) const {
    return kaplanMeier(outcome_.followUp.select(subjects), options_.outcome.confidence);
  }

  /// The group's members by their positions in its own population.
  [[nodiscard]] Indices placesOf(int group) const {
    return Membership{.members = {membership_.members[group]}}.among(membership_.populationOf(group)).members[0];
  }

  [[nodiscard]] LogRankTest testAgainstRest(const FollowUp& population, const Indices& members) const {
    Indices side(population.size(), 1);
    for (const int member : members) side[member] = 0;
    return testLogRank(population, side, 2, membership_.size() > 2 ? fewest_.againstRest : fewest_.inOneTest,
                       progress_);
  }

  [[nodiscard]] GroupSurvival describe(int index) const {
    const Indices& members = membership_.members[index];
    GroupSurvival group{.name = membership_.names[index],
                        .n = sizeOf(members),
                        .events = outcome_.followUp.select(members).eventCount(),
                        .curve = curveOf(members)};
    group.median = medianTime(group.curve);
    group.medianLower = medianTime(group.curve.time, group.curve.lower);
    group.medianUpper = medianTime(group.curve.time, group.curve.upper);
    const FollowUp population = outcome_.followUp.select(membership_.populationOf(index));
    if (group.n == 0 || group.n == population.size()) return group;

    const Indices places = placesOf(index);
    const LogRankTest test = testAgainstRest(population, places);
    group.rest =
        SurvivalOfRest{.n = test.n - group.n,
                       .events = test.events - group.events,
                       .median = medianTime(curveOf(membership_.restOf(index))),
                       .chiSquared = test.chiSquared,
                       .p = test.p,
                       .method = test.method,
                       .hazard = hazardAgainstRest(population, places, options_.outcome.confidence, progress_)};
    return group;
  }

  /// Adds false discovery rates, and the rest's curve for the groups that differ most.
  void rank(std::vector<GroupSurvival>& groups) const {
    const Indices tested = indicesWhere(sizeOf(groups), [&](int group) { return groups[group].rest.has_value(); });
    std::vector<double> pValues(tested.size());
    std::ranges::transform(tested, pValues.begin(), [&](int group) { return groups[group].rest->p; });
    const std::vector<double> rates = benjaminiHochberg(pValues);
    int curves = 0;
    for (const int i : orderOf(pValues)) {
      SurvivalOfRest& rest = *groups[tested[i]].rest;
      rest.q = rates[i];
      if (curves++ < mostRestCurves || groups[tested[i]].name == options_.focus) {
        rest.curve = curveOf(membership_.restOf(tested[i]));
      }
    }
  }

  [[nodiscard]] std::optional<LogRankTest> testAmongGroups(Notes& notes) const {
    const Membership shared = membership_.shared(notes);
    Indices groupOf(outcome_.followUp.size(), -1);
    int occupied = 0;
    for (int group = 0; group < shared.size(); ++group) {
      for (const int member : shared.members[group]) groupOf[member] = group;
      occupied += shared.members[group].empty() ? 0 : 1;
    }
    if (occupied < 2) return std::nullopt;
    const Indices grouped = indicesWhere(sizeOf(groupOf), [&](int subject) { return groupOf[subject] >= 0; });
    if (const int outside = sizeOf(shared.population) - sizeOf(grouped); outside > 0) {
      notes.push_back(message("The test among all groups leaves out the ", counted(outside, "patient"),
                              " in none of them; they count in each group's rest."));
    }
    return testLogRank(outcome_.followUp.select(grouped), pick(groupOf, grouped), shared.size(), fewest_.inOneTest,
                       progress_);
  }

  void testTogether(SurvivalResult& result) const {
    Notes& notes = result.notes;
    const Indices empty = indicesWhere(membership_.size(), [&](int group) { return result.groups[group].n == 0; });
    if (!empty.empty()) {
      notes.push_back(message("No patient with follow-up is in ", listed(pick(membership_.names, empty)), "."));
    }
    if (result.events == 0) notes.emplace_back("There are no events, so the groups cannot differ.");
    if (result.overlapping) {
      notes.emplace_back("The groups overlap, so each is tested against the rest and there is no test among them all.");
    } else if (membership_.size() == 1 && result.groups[0].rest) {
      result.logRank = testAgainstRest(outcome_.followUp, membership_.members[0]);
    } else if (membership_.size() > mostComparedGroups) {
      notes.push_back(message("There is no test among more than ", withCommas(mostComparedGroups), " groups."));
    } else if (membership_.size() - sizeOf(empty) > 1) {
      result.logRank = testAmongGroups(notes);
    } else if (options_.by) {
      notes.push_back(
          message("All patients with follow-up have the same ", *options_.by, ", so there is nothing to test."));
    }
  }

  const Outcome& outcome_;
  Membership membership_;
  const SurvivalOptions& options_;
  Progress& progress_;
  FewestExpected fewest_;
};

std::optional<SurvivalTrend> trendOf(const Outcome& outcome, const Column& column, double confidence,
                                     Progress& progress) {
  const std::vector<double> values = pick(column.numbers, outcome.rows);
  auto term = Matrix<double>::uninitialised(1, sizeOf(values));
  std::ranges::copy(values, term.data());
  const CoxModel fit(outcome.followUp, std::move(term), Ties::Efron, progress);
  if (fit.estimability(0) == Estimability::Redundant) return std::nullopt;
  const double sd = std::sqrt(momentsOf(values).variance);
  return SurvivalTrend{sd, fit.ratio(0, confidence, sd), fit.likelihoodRatioTest(),
                       concordanceOf(outcome.followUp, values)};
}

/// The naive p-values of a searched cut would mislead, so the corrected one takes their place.
void correctForSearch(SurvivalResult& result, const BestCut& best) {
  result.bestCut = best;
  if (result.logRank) {
    result.logRank->p = best.p;
    result.logRank->method = LogRankMethod::BestCut;
  }
  for (GroupSurvival& group : result.groups) {
    if (!group.rest) continue;
    group.rest->p = group.rest->q = best.p;
    group.rest->method = LogRankMethod::BestCut;
  }
  result.notes.emplace_back(
      "The cut was chosen to part the curves most. The log-rank p allows for that search; the hazard ratio between the "
      "two groups does not, and overstates the effect.");
}

/// The groups, and what they were made from.
struct SurvivalGroups {
  Membership rows;
  std::optional<VariableColumn> variable;
  std::vector<double> cuts;
};

SurvivalGroups survivalGroupsOf(const GroupsAndVariables& inputs, const VariableFinder& finder,
                                const SurvivalOptions& options, Notes& notes) {
  const Table& table = finder.table();
  if (!options.by) {
    Membership rows = membershipIn(table.ids, inputs.groups, "the clinical table", notes);
    if (rows.size() == 0) rows = {{"All patients"}, {rows.population}, rows.population};
    return {std::move(rows)};
  }
  SurvivalGroups groups{.variable = finder.find(*options.by, "by"), .cuts = options.cutAt};
  const VariableColumn& column = *groups.variable;
  if (groups.cuts.empty() && needsCutting(column)) {
    groups.cuts = equalCuts(column, options.cut == Cut::Best ? 2 : partsOf(options.cut));
  }
  groups.rows = groups.cuts.empty() ? membershipBy(column, notes) : membershipByCuts(column, groups.cuts);
  if (const int blank = sizeOf(table.ids) - sizeOf(groups.rows.population); blank > 0) {
    notes.push_back(message("Left out ", counted(blank, "sample"), " with no value of ", column.name, "."));
  }
  return groups;
}

BestCut moveToBestCut(SurvivalGroups& groups, const Outcome& outcome, Progress& progress) {
  const VariableColumn& column = *groups.variable;
  const auto best = bestCut(outcome.followUp, pick(column.numbers, outcome.rows), progress);
  if (!best) {
    refuse("There is no best cut of ", column.name, ": it needs events, and a tenth of the patients on each side.");
  }
  groups.cuts = {best->cut};
  groups.rows = membershipByCuts(column, groups.cuts);
  return *best;
}

EndpointSummary summaryOf(const SurvivalResult& result) {
  EndpointSummary summary{result.endpoint, result.n, result.events, result.logRank, {}, result.trend};
  for (const GroupSurvival& group : result.groups) {
    if (auto& rest = summary.againstRest.emplace_back(group.rest)) rest->curve.reset();
  }
  return summary;
}

}  // namespace

void SurvivalOptions::describe(OptionSheet& sheet) {
  sheet.add("by", by, "Variable", "What makes the groups: a column, a gene, a signature or a score.").column();
  sheet.add("cut", cut, "Cut",
            "Where a number is cut into groups. The best cut gets a p-value corrected for the search.");
  sheet.add("cutAt", cutAt, "Cut at", "Values at which to cut a number instead.");
  outcome.describe(sheet);
  sheet.add("focus", focus, "One group", "Draws only this group against the rest.").advanced();
  sheet.add("at", at, "Survival at", "Times at which to report survival.").atLeast(0).advanced();
  sheet.add("atUnit", atUnit, "Unit of those times", "That of the time column if left out.").advanced();
  sheet.add("test", test, "Log-rank p", "By permutation where a group expects few events, or always from chi-squared.")
      .advanced();
  sheet.addSeed(seed);
}

SurvivalResult compareSurvival(const GroupsAndVariables& inputs, const SurvivalOptions& options, Progress& progress) {
  Notes shared;
  const VariableFinder finder(inputs, shared, progress);
  const Table& table = finder.table();
  if (table.columns.empty()) refuse("This analysis needs a clinical table.");
  SurvivalGroups groups = survivalGroupsOf(inputs, finder, options, shared);
  const std::vector<Endpoint> endpoints = chooseEndpoints(table, options.outcome.time, options.outcome.event);
  const auto compare = [&](const Outcome& outcome, Notes notes) {
    SurvivalResult result = SurvivalComparison(outcome, groups.rows, options, progress).result(std::move(notes));
    if (!groups.cuts.empty()) result.trend = trendOf(outcome, *groups.variable, result.confidence, progress);
    return result;
  };

  const Outcome outcome = readOutcome(table, endpoints[0], options.outcome, groups.rows.population, shared);
  const bool searched = options.cut == Cut::Best && options.cutAt.empty() && !groups.cuts.empty();
  const auto best = searched ? std::optional(moveToBestCut(groups, outcome, progress)) : std::nullopt;
  SurvivalResult result = compare(outcome, shared);
  if (best) correctForSearch(result, *best);
  result.cuts = groups.cuts;
  if (groups.variable) result.variable = groups.variable->name;
  if (result.trend && sizeOf(groups.variable->genes.rows) > 1) {
    const CoxModel empty(outcome.followUp, {}, Ties::Efron, progress);
    result.random = compareWithRandom(groups.variable->genes, finder, outcome.rows, empty, options.seed, progress);
  }
  const std::vector<double> times = timesAskedFor(options, outcome.endpoint);
  for (GroupSurvival& group : result.groups) {
    for (int i = 0; i < sizeOf(times); ++i)
      group.at.emplace_back(estimateAt(group.curve, times[i])).time = options.at[i];
  }
  if (options.focus && std::ranges::count(groups.rows.names, *options.focus) == 0) {
    result.notes.push_back(
        message("There is no group ", *options.focus, " to draw, only ", listed(groups.rows.names), "."));
  }

  result.endpoints.push_back(summaryOf(result));
  // Endpoints go together, so a cut searched on one cannot be tested fairly on another.
  if (best) return result;
  for (const Endpoint& endpoint : endpoints | std::views::drop(1)) {
    try {
      Notes unshown;
      result.endpoints.push_back(
          summaryOf(compare(readOutcome(table, endpoint, options.outcome, groups.rows.population, unshown), {})));
    } catch (const InputError& error) {
      result.notes.push_back(message(endpoint.label, " was left out. ", error.what()));
    }
  }
  return result;
}

}  // namespace exprism
