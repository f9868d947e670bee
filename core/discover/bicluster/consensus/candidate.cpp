#include "discover/bicluster/consensus/candidate.h"

#include <cmath>

namespace exprism::consensus {
namespace {

/// Each gene's correlation with the candidate. Where it follows a bimodal rival more closely, the partial correlation
/// given the rival that, together with the candidate, explains it best.
std::vector<float> ownCorrelations(const Candidate& candidate, const std::vector<Candidate>& rivals) {
  std::vector<std::pair<std::span<const float>, double>> others;
  for (const Candidate& rival : rivals) {
    const double between = correlationOf(candidate.samples, rival.samples);
    if (rival.bimodal && std::abs(between) < 0.999) others.emplace_back(rival.correlations, between);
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

Indices markersOf(const Candidate& candidate, const std::vector<Candidate>& rivals, const MarkerRules& rules) {
  const Indices markers = markerGenes(ownCorrelations(candidate, rivals), candidate.samples.size(), rules);
  return pick(markers, strongest(pick(candidate.correlations, markers), sizeOf(markers)));
}

}  // namespace exprism::consensus
