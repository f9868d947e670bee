#include "discover/bicluster/consensus/markers.h"

#include <cmath>

#include "base/summary.h"
#include "stats/distributions.h"

namespace exprism::consensus {
namespace {

constexpr int mostWitnesses = 1024;
constexpr double significance = 0.01;
constexpr double falseDiscoveryRate = 0.05;
/// A marker follows the split at least half as closely as the best do. Past 200 markers, three quarters.
constexpr int plentyOfMarkers = 200;

double logChoose(int n, int k) {
  double sum = 0;
  for (int i = 0; i < std::min(k, n - k); ++i) sum += std::log((n - i) / (i + 1.0));
  return sum;
}

/// The largest, over g, of minus the log of a bound on the chance that g of so many independent genes reach the g-th
/// of these z-scores.
double surpriseOf(std::vector<double> scores, int genes) {
  std::ranges::sort(scores, std::greater<>());
  double ways = 0;
  double best = 0;
  for (int g = 1; g <= sizeOf(scores); ++g) {
    ways += std::log((genes - g + 1.0) / g);
    best = std::max(best, -g * (std::log(2) + logNormalTail(scores[g - 1])) - ways);
  }
  return best;
}

/// The size of van der Waerden's rank statistic, in standard deviations.
double rankScore(std::span<const float> values, const Bitset& group) {
  std::vector<double> scores = ranksOf(std::vector<double>(values.begin(), values.end()));
  std::vector<double> inside(scores.size());
  for (int j = 0; j < group.size(); ++j) {
    scores[j] = normalTailQuantile(scores[j] / (group.size() + 1));
    inside[j] = group.test(j) ? 1 : 0;
  }
  const Moments moments = momentsOf(scores);
  // Ties shrink the scores' variance but not the tail of their sum, so it is not allowed to fall.
  return std::abs(pearson(scores, inside)) * std::sqrt((group.size() - 1) * std::min(moments.variance / 0.7, 1.0));
}

/// Each gene's correlation with the candidate. Where it follows a distinct rival more closely, the partial correlation
/// given the rival that, together with the candidate, explains it best.
std::vector<float> ownCorrelations(const Candidate& candidate, const std::vector<Candidate>& rivals) {
  std::vector<std::pair<std::span<const float>, double>> others;
  for (const Candidate& rival : rivals) {
    const double between = correlationOf(candidate.samples, rival.samples);
    if (rival.distinct && std::abs(between) < 0.999) others.emplace_back(rival.correlations, between);
  }
  std::vector<float> own(candidate.correlations.begin(), candidate.correlations.end());
  for (int gene = 0; gene < sizeOf(own); ++gene) {
    const double ours = own[gene];
    if (std::ranges::none_of(others, [&](const auto& other) { return std::abs(other.first[gene]) > std::abs(ours); })) {
      continue;
    }
    double bestFit = -1;
    for (const auto& [correlations, between] : others) {
      const double theirs = correlations[gene];
      const double added = (ours - theirs * between) / std::sqrt(1 - between * between);
      // Of rivals that fit alike, the one that is least like the candidate.
      const double fit = theirs * theirs + added * added - 0.05 * std::abs(between);
      if (fit <= bestFit) continue;
      bestFit = fit;
      own[gene] = added * ours > 0 ? static_cast<float>(added / std::sqrt(1.001 - theirs * theirs)) : 0;
    }
  }
  return own;
}

}  // namespace

double strengthOf(std::span<const float> correlations, int genes) {
  const Indices best = strongest(correlations, genes);
  double sum = 0;
  for (const int gene : best) sum += correlations[gene] * correlations[gene];
  return sum / sizeOf(best);
}

bool beatsChance(const Panel& panel, const Candidate& candidate) {
  const int genes = panel.values.rows();
  const double needed =
      logChoose(panel.samples(), candidate.samples.count()) + std::log(panel.samples() / significance);
  const Indices witnesses = strongest(candidate.correlations, mostWitnesses);
  std::vector<double> scores;
  for (const int gene : witnesses)
    scores.push_back(std::abs(candidate.correlations[gene]) * std::sqrt(panel.samples()));
  // Ranking is the costly part: skip it if the plain values already fail, and stop as soon as the ranks suffice.
  if (surpriseOf(scores, genes) < needed) return false;
  scores.clear();
  for (const int gene : witnesses) {
    scores.push_back(rankScore(panel.values.row(gene), candidate.samples));
    const bool due = std::has_single_bit(scores.size()) || gene == witnesses.back();
    if (due && surpriseOf(scores, genes) >= needed) return true;
  }
  return false;
}

Indices markersOf(const Candidate& candidate, const std::vector<Candidate>& rivals) {
  const std::vector<float> own = ownCorrelations(candidate, rivals);
  const int genes = sizeOf(own);
  const int degrees = candidate.samples.size() - 2;
  const Indices best = strongest(own, 5);
  const double top = std::abs(own[best[sizeOf(best) / 2]]);
  Indices markers = indicesWhere(genes, [&](int gene) { return std::abs(own[gene]) >= top / 2; });
  markers = pick(markers, strongest(pick(own, markers), genes));
  // Benjamini and Hochberg's step-up, from the weakest.
  for (; !markers.empty(); markers.pop_back()) {
    const double r = std::min(std::abs(own[markers.back()]), 0.9999F);
    if (sizeOf(markers) > plentyOfMarkers && r < 0.75 * top) continue;
    if (2 * studentTail(r * std::sqrt(degrees / (1 - r * r)), degrees) * genes <= falseDiscoveryRate * sizeOf(markers))
      break;
  }
  return pick(markers, strongest(pick(candidate.correlations, markers), genes));
}

}  // namespace exprism::consensus
