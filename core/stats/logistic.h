#pragma once

#include "stats/regression.h"

namespace exprism {

/// The likelihood of logistic regression, at the intercept that is best for each predictor. Profiling the intercept
/// out leaves the other estimates, their errors and their tests as R's glm gives them. Both outcomes must occur.
class LogisticLikelihood : public Likelihood {
 public:
  explicit LogisticLikelihood(std::vector<std::uint8_t> events) : events_(std::move(events)) {}

  [[nodiscard]] int subjects() const override { return sizeOf(events_); }
  [[nodiscard]] LikelihoodAt at(std::span<const double> predictor) const override;
  [[nodiscard]] std::vector<double> means(const LikelihoodAt& at, std::span<const double> term) const override;

 private:
  std::vector<std::uint8_t> events_;
};

/// One point for each distinct value, from calling no one to calling everyone; a higher value calls an event.
struct RocCurve {
  /// Values at or above it are called.
  std::vector<double> thresholds;
  std::vector<double> sensitivity;
  std::vector<double> specificity;
  double auc = 0.5;
  /// DeLong's interval, as pROC's ci.auc. Undefined with a single event, or a single subject without one.
  std::optional<double> lower;
  std::optional<double> upper;
};

RocCurve rocCurve(std::span<const double> values, std::span<const std::uint8_t> events, double confidence);

}  // namespace exprism
