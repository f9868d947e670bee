#include "association/group_agreement.h"

#include <map>
#include <utility>

#include "base/bitset.h"
#include "stats/agreement.h"
#include "stats/hypergeometric.h"
#include "stats/multiple_testing.h"

namespace exprism {
namespace {

constexpr double falseDiscoveryRate = 0.05;
constexpr int mostGroups = 3000;

struct Candidate {
  int grouping;
  Bitset members;
  /// The samples that could have been in it. Two groups are compared among those that could have been in both.
  Bitset population;
};

std::vector<GroupMatch> significantMatches(const std::vector<Candidate>& groups, Progress& progress) {
  std::vector<GroupMatch> matches;
  std::vector<double> pValues;
  std::map<int, Hypergeometric> chances;
  progress.stage("Comparing groups", sizeOf(groups));
  for (int a = 0; a < sizeOf(groups); ++a) {
    for (int b = a + 1; b < sizeOf(groups); ++b) {
      if (groups[a].grouping == groups[b].grouping) continue;
      const int all = groups[a].population.common(groups[b].population);
      const int sizeA = groups[a].members.common(groups[b].population);
      const int sizeB = groups[b].members.common(groups[a].population);
      const int shared = groups[a].members.common(groups[b].members);
      const double p = chances.try_emplace(all, all).first->second.atLeast(shared, sizeA, sizeB);
      const double jaccard = static_cast<double>(shared) / std::max(1, sizeA + sizeB - shared);
      matches.push_back({a, b, shared, jaccard, adjustedRandIndex(shared, sizeA, sizeB, all), p});
      pValues.push_back(p);
    }
    progress.advance();
  }
  const std::vector<double> rates = benjaminiHochberg(pValues);
  for (int i = 0; i < sizeOf(matches); ++i) matches[i].q = rates[i];
  std::erase_if(matches, [](const GroupMatch& match) { return match.q >= falseDiscoveryRate; });
  std::ranges::stable_sort(matches, std::greater(), &GroupMatch::jaccard);
  return matches;
}

/// Complete linkage, closest pair first. Groups of one grouping never match, so a consensus holds at most one of each.
std::vector<ConsensusGroup> gather(const std::vector<GroupMatch>& matches, int groupCount, double minJaccard) {
  std::map<std::pair<int, int>, double> jaccards;
  for (const GroupMatch& match : matches) {
    // Two groups that each hold most of the cohort overlap well whatever they are.
    if (match.jaccard >= minJaccard && match.adjustedRand >= minJaccard / 2)
      jaccards[{match.first, match.second}] = match.jaccard;
  }
  std::vector<ConsensusGroup> clusters;
  clusters.reserve(groupCount);
  for (int group = 0; group < groupCount; ++group) clusters.push_back({.groups = {group}, .jaccard = 1});
  Indices clusterOf = allIndices(groupCount);
  for (const GroupMatch& match : matches) {
    const int kept = clusterOf[match.first];
    ConsensusGroup& into = clusters[kept];
    ConsensusGroup& from = clusters[clusterOf[match.second]];
    double weakest = std::min(into.jaccard, from.jaccard);
    for (const int a : into.groups) {
      for (const int b : from.groups) {
        const auto found = jaccards.find(std::minmax(a, b));
        weakest = std::min(weakest, found == jaccards.end() ? 0 : found->second);
      }
    }
    if (weakest == 0) continue;
    into.jaccard = weakest;
    for (const int group : std::exchange(from.groups, {})) clusterOf[into.groups.emplace_back(group)] = kept;
    std::ranges::sort(into.groups);
  }
  std::erase_if(clusters, [](const ConsensusGroup& cluster) { return cluster.groups.size() < 2; });
  std::ranges::stable_sort(clusters, std::greater(), [](const ConsensusGroup& cluster) {
    return std::pair(cluster.groups.size(), cluster.jaccard);
  });
  return clusters;
}

}  // namespace

void AgreementOptions::describe(OptionSheet& sheet) {
  sheet.add("columns", columns, "Clinical columns", "Columns whose values are compared as further groupings.").column();
  sheet
      .add("minJaccard", minJaccard, "Least overlap",
           "Groups coincide if this share of their joint samples is in both.")
      .between(0.05, 1);
}

AgreementResult findAgreement(const AgreementInputs& inputs, const AgreementOptions& options, Progress& progress) {
  const Names& samples = inputs.clinical->ids;
  AgreementResult result{.samples = sizeOf(samples)};
  std::vector<Candidate> candidates;
  int groupings = 0;
  const auto add = [&](const std::string& grouping, const Membership& membership) {
    for (int group = 0; group < membership.size(); ++group) {
      result.groups.push_back({grouping, membership.names[group], sizeOf(membership.members[group])});
      candidates.push_back({groupings, Bitset(result.samples, membership.members[group]),
                            Bitset(result.samples, membership.populationOf(group))});
    }
    ++groupings;
  };
  for (const auto& [name, groups] : inputs.groupings)
    add(name, membershipIn(samples, groups, "the cohort", result.notes));
  for (const std::string& name : options.columns) {
    const Column& column = inputs.clinical->column(name);
    add(column.name, membershipBy(column, result.notes));
  }
  if (groupings < 2) refuse("Agreement needs at least two sets of groups, or clinical columns, to compare.");
  if (sizeOf(candidates) > mostGroups) {
    refuse("There are ", withCommas(sizeOf(candidates)), " groups; at most ", withCommas(mostGroups),
           " can be compared.");
  }

  result.matches = significantMatches(candidates, progress);
  result.consensus = gather(result.matches, sizeOf(candidates), options.minJaccard);
  for (ConsensusGroup& consensus : result.consensus) {
    consensus.samples = pick(samples, indicesWhere(result.samples, [&](int sample) {
                               const auto holds = [&](int group) { return candidates[group].members.test(sample); };
                               return 2 * std::ranges::count_if(consensus.groups, holds) > sizeOf(consensus.groups);
                             }));
  }
  return result;
}

}  // namespace exprism
