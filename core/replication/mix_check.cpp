#include "replication/mix_check.h"

#include <cmath>

#include "base/summary.h"
#include "cluster/boundary.h"

namespace exprism {
namespace {

/// A score's covariance with standardised membership is 1, so their squared correlation follows from its spread.
double separationOf(const FrozenSignature& signature) { return 1 / (signature.spread * signature.spread); }

/// Each sample's chance of being in the group, from scores without missing values. On a noisy platform a cut of the
/// scores would jump from one draw of patients to the next.
std::vector<double> chancesOfMembership(std::vector<float> scores, const LikelyMixSettings& settings,
                                        Progress& progress) {
  standardise(scores);
  Matrix<double> positions(sizeOf(scores), 1);
  std::ranges::copy(scores, positions.data());
  Matrix<double> sides(2, 1);
  sides(0, 0) = 1;
  std::vector<double> chances(scores.size());
  for (const auto& [shares, scale, weight] : likelyMixes(positions, sides, settings, progress)) {
    const double midway = scale * (0.5 - shares[0]);
    const double slope = scale / (1 - settings.betweenClasses);
    for (int j = 0; j < sizeOf(scores); ++j)
      chances[j] += weight / (1 + shares[1] / shares[0] * std::exp(slope * (midway - scores[j])));
  }
  return chances;
}

}  // namespace

bool isClearSplit(const FrozenSignature& signature, const MixLimits& limits) {
  return separationOf(signature) >= limits.leastSeparation &&
         std::min(signature.share, 1 - signature.share) >= limits.leastShare;
}

CohortMix compareMix(const std::vector<FrozenSignature>& signatures, const std::vector<BoundGenes>& found,
                     const std::vector<std::optional<CoherenceTest>>& tests, const Cohort& cohort, Progress& progress,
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
    std::vector<double> weights = chancesOfMembership(std::move(scores), limits.mixes, progress);
    const double share = momentsOf(weights).mean;
    const double inside = signatures[k].share / share;
    const double outside = (1 - signatures[k].share) / (1 - share);
    const double oddsRatio = std::max(inside / outside, outside / inside);
    if (oddsRatio <= largestOddsRatio) continue;
    largestOddsRatio = oddsRatio;
    for (double& weight : weights) weight = std::lerp(outside, inside, weight);
    mix = {k, share, oddsRatio <= limits.mostOddsRatio, oddsRatio > limits.mostOddsRatioForOthers, std::move(weights)};
  }
  mix.onlyClearSplits |= std::ranges::any_of(allIndices(sizeOf(tests)), [&](int k) {
    return standing(k).second > standing(clearest).second + limits.mostExtraCoherence;
  });
  return mix;
}

}  // namespace exprism
