#pragma once

#include "stats/regression.h"

namespace exprism {

/// What all the fits of one analysis share.
struct PenalisedProblem {
  /// Standardised and complete, one row for each term and one column for each subject.
  Matrix<float> terms;
  /// The first so many terms are not penalised.
  int unpenalised = 0;
  /// The lasso's share of the penalty; the rest is ridge.
  double alpha = 1;
};

/// Minimises -log L / n + penalty * sum(alpha |b| + (1 - alpha) b^2 / 2) on some of the subjects, as R's glmnet, where
/// b is a weight for each standard deviation among those subjects. It follows the penalty down by Newton steps, each
/// solved by coordinate descent on the few terms that can matter.
class ElasticNet {
 public:
  /// The likelihood is of the given subjects. A step counts as none if it gains less than about `tolerance`.
  ElasticNet(const PenalisedProblem& problem, Indices subjects, Handle<Likelihood> likelihood, double tolerance);

  /// The fits move together, because checking all terms for all fits is then one matrix product.
  /// `start` fits the unpenalised terms alone; `lower` moves each fit to its next penalty.
  static void start(std::span<ElasticNet* const> fits, Progress& progress);
  static void lower(std::vector<ElasticNet*> fits, std::span<const double> penalties, Progress& progress);

  /// After `start`, the smallest at which every penalised weight is 0.
  [[nodiscard]] double penalty() const { return penalty_; }
  [[nodiscard]] double logLikelihood() const { return at_.log; }
  /// For every subject of the problem, centred on those of the fit.
  [[nodiscard]] std::vector<double> scores() const;
  /// The terms that are not 0, ascending, and their weights.
  [[nodiscard]] std::vector<std::pair<int, double>> weights() const;

 private:
  struct Coordinate {
    int term;
    double weight = 0;
    /// The weight when the present Newton step began.
    double before = 0;
    /// Under the step's subject weights. The curvature is negative until it is needed.
    float mean = 0;
    float curvature = -1;
  };

  static void updateGradients(std::span<ElasticNet* const> fits, Progress& progress);
  void measureSpread(int term, std::span<const float> squares);
  /// Adds the terms whose gradient exceeds the bar to those worked on. Returns whether there were any.
  bool admit(double bar);
  void solve(Progress& progress);
  /// Both return the largest curvature * change^2.
  double sweep(bool onlyNonZero);
  double update(Coordinate& coordinate);
  void evaluate();
  [[nodiscard]] double objective() const;

  const PenalisedProblem& problem_;
  Indices subjects_;
  Handle<Likelihood> likelihood_;
  double tolerance_;
  double penalty_ = 0;
  /// For each term: its standard deviation among the subjects, and the gradient for each standard deviation.
  std::vector<float> spreads_;
  std::vector<float> gradient_;
  std::vector<Coordinate> working_;
  LikelihoodAt at_;
  /// These run over all the problem's subjects. Those outside the fit have no weight and no residual.
  std::vector<double> predictor_;
  std::vector<float> subjectWeights_;
  std::vector<float> residuals_;
  float totalWeight_ = 0;
};

}  // namespace exprism
