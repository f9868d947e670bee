#include "discover/findings/shape.h"

#include <cmath>

#include "base/summary.h"

namespace exprism {
namespace {

// Log-likelihoods, less the terms that all of these models share.

double normalFit(const Moments& moments) {
  // A side of equal scores would fit without limit. Scores have a variance of 1.
  constexpr double leastVariance = 1e-3;
  return -moments.count * std::log(std::max(moments.variance, leastVariance)) / 2;
}

double twoGroupFit(std::span<const float> scores, const Bitset& high) {
  double fit = 0;
  for (const Bitset& side : {high, complementOf(high)}) {
    const Moments moments = momentsOf(pick(scores, side.members()));
    fit += normalFit(moments) + moments.count * std::log(1.0 * moments.count / sizeOf(scores));
  }
  return fit;
}

/// Its origin lies beyond the lowest or the highest score, by 1/64 to 8 standard deviations.
double skewedFit(std::span<const float> scores) {
  const auto [lowest, highest] = std::ranges::minmax(scores);
  double best = normalFit(momentsOf(scores));
  std::vector<double> logs(scores.size());
  for (int power = -6; power <= 3; ++power) {
    for (const double origin : {lowest - std::exp2(power), highest + std::exp2(power)}) {
      std::ranges::transform(scores, logs.begin(), [&](float score) { return std::log(std::abs(score - origin)); });
      const Moments moments = momentsOf(logs);
      best = std::max(best, normalFit(moments) - moments.count * moments.mean);
    }
  }
  return best;
}

}  // namespace

bool isTrueSplit(std::span<const float> scores, const Boundary& cut, double margin) {
  return cut.isDistinct() && twoGroupFit(scores, cut.high) > skewedFit(scores) + margin;
}

}  // namespace exprism
