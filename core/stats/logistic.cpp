#include "stats/logistic.h"

#include <cmath>

#include "base/simd.h"
#include "base/summary.h"

namespace exprism {
namespace {

/// Odds beyond exp(300) are certainty, and the product of two such still fits a double.
constexpr double largestLogOdds = 300;

/// The intercept at which the expected events equal those observed, by Newton's method kept within a bracket.
double interceptFor(std::span<const double> risks, double events) {
  double low = -largestLogOdds;
  double high = largestLogOdds;
  double intercept = std::log(events / (sizeOf(risks) - events));
  for (int iteration = 0; iteration < 100; ++iteration) {
    const double scale = std::exp(intercept);
    double excess = events;
    double slope = 0;
    for (const double risk : risks) {
      const double against = 1 / (1 + scale * risk);
      excess -= 1 - against;
      slope += against * (1 - against);
    }
    const double step = excess / std::max(slope, 1e-300);
    if (std::abs(step) < 1e-7) return intercept + step;
    (excess > 0 ? low : high) = intercept;
    intercept = intercept + step > low && intercept + step < high ? intercept + step : (low + high) / 2;
  }
  return intercept;
}

}  // namespace

LikelihoodAt LogisticLikelihood::at(std::span<const double> predictor) const {
  const std::vector<double> blank(events_.size());
  LikelihoodAt result{.residuals = blank, .weights = blank, .risks = blank};
  std::ranges::transform(predictor, result.risks.begin(),
                         [](double value) { return std::exp(std::clamp(value, -largestLogOdds, largestLogOdds)); });
  result.intercept = interceptFor(result.risks, static_cast<double>(std::ranges::count(events_, 1)));
  const double scale = std::exp(result.intercept);
  double total = 0;
  for (int i = 0; i < subjects(); ++i) {
    const double odds = scale * result.risks[i];
    const double against = 1 / (1 + odds);
    const double chance = odds * against;
    result.log += std::log(events_[i] != 0 ? chance : against);
    result.residuals[i] = events_[i] != 0 ? against : -chance;
    total += result.weights[i] = chance * against;
  }
  result.totals = {std::sqrt(total)};
  return result;
}

std::vector<double> LogisticLikelihood::means(const LikelihoodAt& at, std::span<const double> term) const {
  return {simd::dot(at.weights.data(), term.data(), subjects()) / at.totals[0]};
}

RocCurve rocCurve(std::span<const double> values, std::span<const std::uint8_t> events, double confidence) {
  const auto cases = static_cast<double>(std::ranges::count(events, 1));
  const double controls = sizeOf(events) - cases;
  const Indices order = orderOf(values, std::greater());
  RocCurve curve;
  // DeLong's placements: the share of the other class that each subject is on the right side of.
  std::vector<double> ofCases;
  std::vector<double> ofControls;
  for (int begin = 0, end = 0; begin < sizeOf(order); begin = end) {
    int tiedCases = 0;
    for (; end < sizeOf(order) && values[order[end]] == values[order[begin]]; ++end) tiedCases += events[order[end]];
    const int tiedControls = end - begin - tiedCases;
    const double casesAbove = sizeOf(ofCases) + tiedCases / 2.0;
    ofCases.insert(ofCases.end(), tiedCases, 1 - (sizeOf(ofControls) + tiedControls / 2.0) / controls);
    ofControls.insert(ofControls.end(), tiedControls, casesAbove / cases);
    curve.thresholds.push_back(values[order[begin]]);
    curve.sensitivity.push_back(sizeOf(ofCases) / cases);
    curve.specificity.push_back(1 - sizeOf(ofControls) / controls);
  }
  const Moments placed = momentsOf(ofCases);
  curve.auc = placed.mean;
  const double variance = placed.variance / cases + momentsOf(ofControls).variance / controls;
  if (std::isnan(variance)) return curve;
  const double margin = normalTailQuantile((1 - confidence) / 2) * std::sqrt(variance);
  curve.lower = std::max(0.0, curve.auc - margin);
  curve.upper = std::min(1.0, curve.auc + margin);
  return curve;
}

}  // namespace exprism
