#include "discover/bicluster/consensus/markers.h"

#include <cmath>

#include "base/summary.h"
#include "stats/distributions.h"

namespace exprism::consensus {
namespace {

constexpr double falseDiscoveryRate = 0.05;
/// A marker follows the split at least half as closely as the best do. Past 200 markers, three quarters.
constexpr int plentyOfMarkers = 200;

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
