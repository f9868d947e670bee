#include "replication/mix_check.h"

#include <cmath>

#include "cluster/boundary.h"

namespace exprism {
namespace {

/// A score's covariance with standardised membership is 1, so their squared correlation follows from its spread.
double separationOf(const FrozenSignature& signature) { return 1 / (signature.spread * signature.spread); }

}  // namespace

bool isClearSplit(const FrozenSignature& signature, const MixLimits& limits) {
  return separationOf(signature) >= limits.leastSeparation &&
         std::min(signature.share, 1 - signature.share) >= limits.leastShare;
}

CohortMix compareMix(const std::vector<FrozenSignature>& signatures, const std::vector<BoundGenes>& found,
                     const std::vector<std::optional<CoherenceTest>>& tests, const Cohort& cohort,
                     const MixLimits& limits) {
  const std::vector<double> equal(cohort.samples.size(), 1);
  const Indices clear =
      indicesWhere(sizeOf(signatures), [&](int k) { return tests[k] && isClearSplit(signatures[k], limits); });
  if (clear.empty()) return {.weights = equal};
  const auto standing = [&](int k) {
    const CoherenceTest test = tests[k].value_or(CoherenceTest{});
    return std::pair(test.holds, test.retained);
  };
  const int weakest = std::ranges::min(clear, {}, standing);
  CohortMix mix{.signature = weakest, .comparable = false};
  if (!standing(weakest).first) return mix;

  const int clearest = std::ranges::max(clear, {}, [&](int k) { return separationOf(signatures[k]); });
  double largestOddsRatio = 0;
  for (const int k : clear) {
    std::vector<float> scores = scoresOf(recentred(found[k], cohort, equal), cohort);
    std::ranges::replace_if(scores, [](float score) { return std::isnan(score); }, 0);
    const Boundary boundary = boundaryOf(scores, limits.fewestOnEachSide);
    // A cut without a gap tells little, so it counts only for the clearest split.
    if (boundary.high.count() == 0 || (k != clearest && boundary.gap <= 0)) continue;
    const double share = 1.0 * boundary.high.count() / sizeOf(scores);
    const double inside = signatures[k].share / share;
    const double outside = (1 - signatures[k].share) / (1 - share);
    const double oddsRatio = std::max(inside / outside, outside / inside);
    if (oddsRatio <= largestOddsRatio) continue;
    largestOddsRatio = oddsRatio;
    mix = {k, share, oddsRatio <= limits.mostOddsRatio, oddsRatio > limits.mostOddsRatioForOthers,
           std::vector(scores.size(), outside)};
    for (const int member : boundary.high.members()) mix.weights[member] = inside;
  }
  return mix;
}

}  // namespace exprism
