#include "stats/regression.h"

#include <cmath>

#include "base/simd.h"
#include "base/summary.h"

namespace exprism {
namespace {

constexpr int mostNewtonSteps = 40;
/// Of the log-likelihood's relative gain, as in R's coxph.
constexpr double newtonTolerance = 1e-9;

/// Adds the sum over columns of factor * weight * column * column'. Without weights, each is 1.
void addOuterProducts(Matrix<double>& sum, const Matrix<double>& vectors, std::span<const double> weights,
                      double factor, Progress& progress) {
  constexpr int block = 512;
  std::array<double, block> weighted;
  for (int begin = 0; begin < vectors.columns(); begin += block) {
    const int count = std::min(block, vectors.columns() - begin);
    for (int a = 0; a < vectors.rows(); ++a) {
      const double* row = &vectors(a, begin);
      if (!weights.empty()) {
        for (int i = 0; i < count; ++i) weighted[i] = row[i] * weights[begin + i];
        row = weighted.data();
      }
      for (int b = 0; b <= a; ++b) sum(b, a) = sum(a, b) += factor * simd::dot(row, &vectors(b, begin), count);
    }
    if (vectors.rows() > 8) progress.check();
  }
}

double dotOf(std::span<const double> a, std::span<const double> b) { return simd::dot(a.data(), b.data(), sizeOf(a)); }

}  // namespace

Regression::Regression(Handle<Likelihood> likelihood, Matrix<double> terms, Progress& progress,
                       std::span<const double> start)
    : likelihood_(std::move(likelihood)), progress_(progress), terms_(std::move(terms)), coefficients_(terms_.rows()) {
  standardiseTerms();
  best_ = derivativesAt(likelihood_->at(linearPredictor()));
  nullLogLikelihood_ = best_.at.log;
  setAsideRedundantTerms();
  if (!start.empty() && !converged_) startFrom(start);
  maximise();
  const std::vector<double> nextStep = solver_.solve(best_.score);
  variances_.reserve(terms_.rows());
  for (int term = 0; term < terms_.rows(); ++term) {
    std::vector<double> unit(terms_.rows());
    unit[term] = 1;
    variances_.push_back(solver_.solve(unit)[term]);
    // At a true maximum Newton's next step is all but zero; on an endless slope it stays long, until it levels out.
    const bool endless = std::abs(nextStep[term]) > 1e-4 * std::max(1.0, std::abs(coefficients_[term]));
    if (estimability_[term] == Estimability::Finite && (endless || solver_.isRedundant(term))) {
      estimability_[term] = Estimability::Infinite;
    }
  }
}

void Regression::standardiseTerms() {
  scales_.reserve(terms_.rows());
  for (int term = 0; term < terms_.rows(); ++term) {
    const Moments moments = momentsOf(std::span<const double>(terms_.row(term)));
    const double scale = moments.variance > 0 ? 1 / std::sqrt(moments.variance) : 0;
    for (double& value : terms_.row(term)) value = (value - moments.mean) * scale;
    scales_.push_back(scale);
  }
}

void Regression::setAsideRedundantTerms() {
  const SymmetricSolver atZero(best_.information);
  estimability_.reserve(terms_.rows());
  for (int term = 0; term < terms_.rows(); ++term) {
    // Cancellation leaves a trace of information where a term never varies among those at risk.
    const bool redundant = atZero.isRedundant(term) || best_.information(term, term) < 1e-10;
    estimability_.push_back(redundant ? Estimability::Redundant : Estimability::Finite);
    if (redundant) std::ranges::fill(terms_.row(term), 0);
  }
  const int degrees = static_cast<int>(std::ranges::count(estimability_, Estimability::Finite));
  if (degrees < terms_.rows()) best_ = derivativesAt(std::move(best_.at));
  solver_ = SymmetricSolver(best_.information);
  scoreTest_ = chiSquaredTest(solver_.quadraticForm(best_.score), degrees);
  converged_ = degrees == 0;
}

void Regression::startFrom(std::span<const double> start) {
  for (int term = 0; term < sizeOf(start); ++term) {
    if (estimability_[term] == Estimability::Finite) coefficients_[term] = start[term] / scales_[term];
  }
  best_ = derivativesAt(likelihood_->at(linearPredictor()));
  solver_ = SymmetricSolver(best_.information);
}

std::vector<double> Regression::coefficients() const {
  std::vector<double> perUnit(coefficients_.size());
  std::ranges::transform(coefficients_, scales_, perUnit.begin(), std::multiplies());
  return perUnit;
}

void Regression::maximise() {
  std::vector<double> step = solver_.solve(best_.score);
  for (int iteration = 0; iteration < mostNewtonSteps && !converged_; ++iteration) {
    progress_.check();
    std::vector<double> trial = coefficients_;
    simd::addScaled(trial.data(), step.data(), 1.0, sizeOf(step));
    LikelihoodAt next = likelihood_->at(predictorAt(trial));
    const double gain = next.log - best_.at.log;
    const double negligible = newtonTolerance * std::max(1.0, std::abs(best_.at.log));
    if (!std::isfinite(gain) || gain < -negligible) {
      for (double& entry : step) entry /= 2;
      continue;
    }
    converged_ = gain <= negligible;
    coefficients_ = std::move(trial);
    best_ = derivativesAt(std::move(next));
    solver_ = SymmetricSolver(best_.information);
    step = solver_.solve(best_.score);
  }
}

std::vector<double> Regression::predictorAt(std::span<const double> coefficients) const {
  std::vector<double> predictor(likelihood_->subjects());
  for (int term = 0; term < terms_.rows(); ++term) {
    simd::addScaled(predictor.data(), terms_.row(term).data(), coefficients[term], sizeOf(predictor));
  }
  return predictor;
}

Regression::Derivatives Regression::derivativesAt(LikelihoodAt at) const {
  auto means = Matrix<double>::uninitialised(terms_.rows(), sizeOf(at.totals));
  for (int term = 0; term < terms_.rows(); ++term) {
    std::ranges::copy(likelihood_->means(at, terms_.row(term)), means.row(term).data());
  }
  std::vector<double> score = scoreWith(at.residuals);
  Matrix<double> information = informationWith(at.weights, means, {});
  return {std::move(at), std::move(means), std::move(score), std::move(information)};
}

std::vector<double> Regression::scoreWith(std::span<const double> residuals) const {
  std::vector<double> score(terms_.rows());
  for (int term = 0; term < terms_.rows(); ++term) score[term] = dotOf(terms_.row(term), residuals);
  return score;
}

Matrix<double> Regression::informationWith(std::span<const double> weights, const Matrix<double>& means,
                                           std::span<const double> meanWeights) const {
  Matrix<double> information(terms_.rows(), terms_.rows());
  addOuterProducts(information, terms_, weights, 1, progress_);
  addOuterProducts(information, means, meanWeights, -1, progress_);
  return information;
}

std::optional<RatioEstimate> Regression::ratio(int term, double confidence, double step) const {
  if (estimability_[term] != Estimability::Finite) return std::nullopt;
  const double coefficient = coefficients_[term] * scales_[term] * step;
  const double error = std::sqrt(variances_[term]) * scales_[term] * step;
  const double margin = normalTailQuantile((1 - confidence) / 2) * error;
  // A covariate in tiny units can have a ratio per unit that no double holds.
  const auto bounded = [](double logarithm) { return std::exp(std::clamp(logarithm, -700.0, 700.0)); };
  const double z = coefficient / error;
  return RatioEstimate{coefficient,
                       error,
                       bounded(coefficient),
                       bounded(coefficient - margin),
                       bounded(coefficient + margin),
                       z,
                       2 * normalTail(std::abs(z))};
}

ChiSquaredTest Regression::likelihoodRatioTest() const {
  return chiSquaredTest(2 * (best_.at.log - nullLogLikelihood_), scoreTest_.degrees);
}

ChiSquaredTest Regression::likelihoodRatioTest(const Regression& smaller) const {
  return chiSquaredTest(std::max(0.0, 2 * (best_.at.log - smaller.best_.at.log)),
                        scoreTest_.degrees - smaller.scoreTest_.degrees);
}

ChiSquaredTest Regression::waldTest() const {
  double statistic = 0;
  for (int term = 0; term < terms_.rows(); ++term) {
    statistic += coefficients_[term] * dotOf(best_.information.row(term), coefficients_);
  }
  return chiSquaredTest(statistic, scoreTest_.degrees);
}

std::optional<double> Regression::scoreOf(std::span<const double> term) const {
  std::vector<double> weighted(term.size());
  for (int i = 0; i < sizeOf(term); ++i) weighted[i] = term[i] * best_.at.weights[i];
  const std::vector<double> means = likelihood_->means(best_.at, term);
  std::vector<double> shared = scoreWith(weighted);
  for (int other = 0; other < terms_.rows(); ++other) shared[other] -= dotOf(best_.means.row(other), means);
  const double squares = dotOf(weighted, term);
  const double information = squares - dotOf(means, means) - solver_.quadraticForm(shared);
  if (!(information > 1e-11 * squares)) return std::nullopt;
  return dotOf(term, best_.at.residuals) / std::sqrt(information);
}

}  // namespace exprism
