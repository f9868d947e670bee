#include "discover/partition/voting.h"

#include <cmath>

#include "base/parallel.h"
#include "cluster/distances.h"
#include "discover/partition/ensemble.h"
#include "stats/agreement.h"

namespace exprism::partition {
namespace {

using Classes = std::vector<Bitset>;

/// Pairs of samples that are together in both.
double pairsTogether(const Classes& a, const Classes& b) {
  double pairs = 0;
  for (const Bitset& one : a) {
    for (const Bitset& other : b) {
      const double shared = one.common(other);
      pairs += shared * (shared - 1) / 2;
    }
  }
  return pairs;
}

/// Adjusted Rand indices, no lower than 0.
Matrix<double> agreementsOf(const std::vector<Classes>& runs, Progress& progress) {
  const double samples = runs[0][0].size();
  std::vector<double> own;
  own.reserve(runs.size());
  for (const Classes& run : runs) own.push_back(pairsTogether(run, run));
  Matrix<double> agreements(sizeOf(runs), sizeOf(runs), 1);
  parallelFor(progress, sizeOf(runs), [&](int a) {
    for (int b = 0; b < a; ++b) {
      const double expected = own[a] * own[b] / (samples * (samples - 1) / 2);
      const double most = (own[a] + own[b]) / 2 - expected;
      if (most > 0)
        agreements(a, b) = agreements(b, a) = std::max(0.0, (pairsTogether(runs[a], runs[b]) - expected) / most);
    }
  });
  return agreements;
}

/// Each class of each run casts its weight for the class of the leader that it overlaps most.
Matrix<double> tally(const std::vector<Classes>& runs, const Classes& leader, std::span<const double> weights) {
  Matrix<double> votes(leader[0].size(), sizeOf(leader));
  for (int run = 0; run < sizeOf(runs); ++run) {
    for (const Bitset& members : runs[run]) {
      const auto match = std::ranges::max_element(leader, {}, [&](const Bitset& own) { return own.common(members); });
      for (const int sample : members.members())
        votes(sample, static_cast<int>(match - leader.begin())) += weights[run];
    }
  }
  return votes;
}

/// Numbers the classes from the largest, and returns how many there are.
int numberBySize(Indices& labels) {
  Indices sizes(numberByAppearance(labels).size());
  for (const int label : labels) ++sizes[label];
  const Indices ranks = orderOf(orderOf(sizes, std::greater<>()));
  for (int& label : labels) label = ranks[label];
  return sizeOf(sizes);
}

Vote voteAround(const Indices& leader, const std::vector<Classes>& runs, std::span<const double> weights,
                const PartitionSettings& settings) {
  const Matrix<double> votes = tally(runs, classesOf(leader), weights);
  Vote vote;
  for (int j = 0; j < votes.rows(); ++j) {
    vote.labels.push_back(static_cast<int>(std::ranges::max_element(votes.row(j)) - votes.row(j).begin()));
  }
  // A small class can be outvoted altogether.
  if (!hasNoSmallClass(vote.labels, votes.columns(), settings)) vote.labels = leader;
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (int j = 0; j < votes.rows(); ++j) vote.confidence.push_back(std::min(1.0, votes(j, vote.labels[j]) / total));
  vote.classes = numberBySize(vote.labels);
  return vote;
}

}  // namespace

Classes classesOf(const Indices& labels) {
  Classes classes(std::ranges::max(labels) + 1, Bitset(sizeOf(labels)));
  for (int j = 0; j < sizeOf(labels); ++j) classes[labels[j]].set(j);
  return classes;
}

std::vector<Vote> recurringPartitions(const std::vector<Indices>& runs, int attempted,
                                      const PartitionSettings& settings, Progress& progress) {
  std::vector<Classes> classes;
  classes.reserve(runs.size());
  for (const Indices& run : runs) classes.push_back(classesOf(run));
  const Matrix<double> agreements = agreementsOf(classes, progress);
  Matrix<double> weights = agreements;
  for (double& weight : weights.cells()) weight = std::pow(weight, settings.agreementPower);
  const auto meanOf = [&](std::span<const double> row) {
    return std::accumulate(row.begin(), row.end(), 0.0) / attempted;
  };
  std::vector<double> supports(runs.size());
  for (int run = 0; run < sizeOf(runs); ++run) supports[run] = meanOf(weights.row(run));

  std::vector<Vote> votes;
  Indices leaders;
  for (const int run : orderOf(supports, std::greater<>())) {
    if (sizeOf(votes) == settings.mostPartitions) break;
    if (std::ranges::any_of(leaders, [&](int other) { return agreements(run, other) > settings.sameAgreement; }))
      continue;
    leaders.push_back(run);
    Vote vote = voteAround(runs[run], classes, weights.row(run), settings);
    vote.support = supports[run];
    vote.stability = meanOf(agreements.row(run));
    const auto repeats = [&](const Vote& other) {
      return adjustedRandIndex(vote.labels, other.labels) > settings.sameAgreement;
    };
    if (std::ranges::none_of(votes, repeats)) votes.push_back(std::move(vote));
    progress.check();
  }
  return votes;
}

Matrix<std::uint8_t> consensusMatrix(const std::vector<Indices>& runs, const Indices& samples) {
  Matrix<std::uint8_t> percentages(sizeOf(samples), sizeOf(samples));
  for (int a = 0; a < sizeOf(samples); ++a) {
    for (int b = 0; b <= a; ++b) {
      const auto together =
          std::ranges::count_if(runs, [&](const Indices& run) { return run[samples[a]] == run[samples[b]]; });
      percentages(a, b) = percentages(b, a) = std::lround(100.0 * together / sizeOf(runs));
    }
  }
  return percentages;
}

}  // namespace exprism::partition
