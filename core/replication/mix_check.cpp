#include "replication/mix_check.h"

#include <cmath>

#include "cluster/boundary.h"

namespace exprism {
namespace {

/// A score's covariance with standardised membership is 1, so their squared correlation follows from its spread.
double separationOf(const FrozenSignature& signature) { return 1 / (signature.spread * signature.spread); }

}  // namespace

CohortMix compareMix(const std::vector<FrozenSignature>& signatures, const std::vector<BoundGenes>& found,
                     const std::vector<std::optional<CoherenceTest>>& tests, const Cohort& cohort,
                     const MixLimits& limits) {
  CohortMix mix{.weights = std::vector<double>(cohort.samples.size(), 1)};
  const Indices clear = indicesWhere(sizeOf(signatures), [&](int k) {
    const double share = signatures[k].share;
    return tests[k] && separationOf(signatures[k]) >= limits.leastSeparation &&
           std::min(share, 1 - share) >= limits.leastShare;
  });
  if (clear.empty()) return mix;
  const int clearest = std::ranges::max(clear, {}, [&](int k) { return separationOf(signatures[k]); });
  mix.signature = clearest;
  mix.comparable = false;
  if (!tests[clearest]->holds) return mix;

  std::vector<float> scores = scoresOf(recentred(found[clearest], cohort, mix.weights), cohort);
  std::ranges::replace_if(scores, [](float score) { return std::isnan(score); }, 0);
  const Bitset members = boundaryOf(scores, limits.fewestOnEachSide).high;
  if (members.count() == 0) return mix;
  const double share = mix.share.emplace(1.0 * members.count() / sizeOf(scores));
  const double inside = signatures[clearest].share / share;
  const double outside = (1 - signatures[clearest].share) / (1 - share);
  mix.comparable = std::max(inside / outside, outside / inside) <= limits.mostOddsRatio;
  for (int sample = 0; sample < sizeOf(scores); ++sample) mix.weights[sample] = members.test(sample) ? inside : outside;
  return mix;
}

}  // namespace exprism
