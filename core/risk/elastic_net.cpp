#include "risk/elastic_net.h"

#include <cmath>

#include "base/parallel.h"
#include "base/products.h"
#include "base/simd.h"

namespace exprism {
namespace {

constexpr int mostPenalisedSteps = 100;
constexpr int mostSweeps = 1000;
constexpr int mostHalvings = 20;
/// Below this, a standardised term's variance among the subjects of a fit is rounding error.
constexpr double leastVariance = 1e-5;

/// The sum of weight * (x - mean)^2.
float weightedSquares(const float* x, const float* weights, float mean, int count) {
  constexpr int lanes = simd::lanes<float>;
  simd::Vector<float> sums{};
  int i = 0;
  for (; i + lanes <= count; i += lanes) {
    const auto deviation = simd::load(x + i) - mean;
    sums += simd::load(weights + i) * deviation * deviation;
  }
  float sum = simd::sum(sums);
  for (; i < count; ++i) sum += weights[i] * (x[i] - mean) * (x[i] - mean);
  return sum;
}

void subtractWeighted(float* __restrict residuals, const float* __restrict x, const float* __restrict weights,
                      float mean, float factor, int count) {
  for (int i = 0; i < count; ++i) residuals[i] -= factor * weights[i] * (x[i] - mean);
}

}  // namespace

ElasticNet::ElasticNet(const PenalisedProblem& problem, Indices subjects, Handle<Likelihood> likelihood,
                       double tolerance)
    : problem_(problem),
      subjects_(std::move(subjects)),
      likelihood_(std::move(likelihood)),
      tolerance_(tolerance),
      spreads_(problem.terms.rows()),
      gradient_(problem.terms.rows()),
      predictor_(problem.terms.columns()),
      subjectWeights_(problem.terms.columns()),
      residuals_(problem.terms.columns()) {
  for (const int subject : subjects_) subjectWeights_[subject] = 1;
}

void ElasticNet::measureSpread(int term, std::span<const float> squares) {
  const double count = sizeOf(subjects_);
  const double mean = simd::dot(problem_.terms.row(term).data(), subjectWeights_.data(), sizeOf(squares)) / count;
  const double variance = simd::dot(squares.data(), subjectWeights_.data(), sizeOf(squares)) / count - mean * mean;
  spreads_[term] = variance > leastVariance ? static_cast<float>(std::sqrt(variance)) : 0;
}

void ElasticNet::start(std::span<ElasticNet* const> fits, Progress& progress) {
  const PenalisedProblem& problem = fits[0]->problem_;
  parallelBlocks(progress, problem.terms.rows(), 32, [&](int begin, int end) {
    std::vector<float> squares(problem.terms.columns());
    for (int term = begin; term < end; ++term) {
      std::ranges::transform(problem.terms.row(term), squares.begin(), [](float value) { return value * value; });
      for (ElasticNet* fit : fits) fit->measureSpread(term, squares);
    }
  });
  parallelFor(progress, sizeOf(fits), [&](int index) {
    ElasticNet& fit = *fits[index];
    for (int term = 0; term < problem.unpenalised; ++term) {
      if (fit.spreads_[term] > 0) fit.working_.push_back({term});
    }
    fit.evaluate();
    fit.solve(progress);
  });
  updateGradients(fits, progress);
  for (ElasticNet* fit : fits) fit->penalty_ = std::ranges::max(fit->gradient_) / problem.alpha;
}

void ElasticNet::lower(std::vector<ElasticNet*> fits, std::span<const double> penalties, Progress& progress) {
  for (int index = 0; index < sizeOf(fits); ++index) {
    ElasticNet& fit = *fits[index];
    std::erase_if(fit.working_,
                  [&](const Coordinate& one) { return one.weight == 0 && one.term >= fit.problem_.unpenalised; });
    // Tibshirani's strong rule, which is seldom wrong; the loop below catches the terms that it misses.
    fit.admit(2 * penalties[index] - std::max(fit.penalty_, penalties[index]));
    fit.penalty_ = penalties[index];
  }
  while (!fits.empty()) {
    parallelFor(progress, sizeOf(fits), [&](int index) { fits[index]->solve(progress); });
    updateGradients(fits, progress);
    std::erase_if(fits, [](ElasticNet* fit) { return !fit->admit(fit->penalty_); });
  }
}

void ElasticNet::updateGradients(std::span<ElasticNet* const> fits, Progress& progress) {
  const PenalisedProblem& problem = fits[0]->problem_;
  auto residuals = Matrix<float>::uninitialised(sizeOf(fits), problem.terms.columns());
  for (int index = 0; index < sizeOf(fits); ++index)
    std::ranges::copy(fits[index]->residuals_, residuals.row(index).data());
  const Matrix<float> products = rowProducts(problem.terms, residuals, progress);
  for (int index = 0; index < sizeOf(fits); ++index) {
    ElasticNet& fit = *fits[index];
    for (int term = problem.unpenalised; term < products.rows(); ++term) {
      fit.gradient_[term] = fit.spreads_[term] > 0 ? std::abs(products(term, index)) / fit.spreads_[term] : 0;
    }
  }
}

bool ElasticNet::admit(double bar) {
  const int before = sizeOf(working_);
  for (const Coordinate& coordinate : working_) gradient_[coordinate.term] = 0;
  const double least = std::max(0.0, bar * problem_.alpha);
  for (int term = 0; term < sizeOf(gradient_); ++term) {
    if (gradient_[term] > least) working_.push_back({term});
  }
  // Strongest first, so that the order of the terms does not steer the descent.
  std::ranges::stable_sort(working_.begin() + before, working_.end(), std::greater(),
                           [&](const Coordinate& coordinate) { return gradient_[coordinate.term]; });
  return sizeOf(working_) > before;
}

void ElasticNet::evaluate() {
  std::ranges::fill(predictor_, 0);
  for (const Coordinate& coordinate : working_) {
    if (coordinate.weight == 0) continue;
    const float* __restrict values = problem_.terms.row(coordinate.term).data();
    double* __restrict sums = predictor_.data();
    const double weight = coordinate.weight;
    for (int i = 0, count = sizeOf(predictor_); i < count; ++i) sums[i] += weight * values[i];
  }
  at_ = likelihood_->at(pick(predictor_, subjects_));
  const double share = 1.0 / sizeOf(subjects_);
  double total = 0;
  for (int i = 0; i < sizeOf(subjects_); ++i) {
    subjectWeights_[subjects_[i]] = static_cast<float>(at_.weights[i] * share);
    residuals_[subjects_[i]] = static_cast<float>(at_.residuals[i] * share);
    total += at_.weights[i] * share;
  }
  totalWeight_ = static_cast<float>(total);
}

double ElasticNet::objective() const {
  double sizes = 0;
  for (const Coordinate& coordinate : working_) {
    if (coordinate.term < problem_.unpenalised) continue;
    const double size = std::abs(coordinate.weight) * spreads_[coordinate.term];
    sizes += problem_.alpha * size + (1 - problem_.alpha) * size * size / 2;
  }
  return penalty_ * sizes - at_.log / sizeOf(subjects_);
}

double ElasticNet::update(Coordinate& coordinate) {
  const int count = sizeOf(residuals_);
  const float* values = problem_.terms.row(coordinate.term).data();
  const double spread = coordinate.term < problem_.unpenalised ? 0 : spreads_[coordinate.term];
  const double lasso = penalty_ * problem_.alpha * spread;
  const double gradient = simd::dot(values, residuals_.data(), count);
  if (coordinate.weight == 0 && std::abs(gradient) <= lasso) return 0;
  if (coordinate.curvature < 0) {
    // Centring does the work of an intercept, to which neither likelihood responds.
    coordinate.mean = simd::dot(values, subjectWeights_.data(), count) / totalWeight_;
    coordinate.curvature = weightedSquares(values, subjectWeights_.data(), coordinate.mean, count);
  }
  if (!(coordinate.curvature > 1e-12F)) return 0;
  const double pull = gradient + coordinate.curvature * coordinate.weight;
  const double ridge = penalty_ * (1 - problem_.alpha) * spread * spread;
  const double weight = std::copysign(std::max(0.0, std::abs(pull) - lasso), pull) / (coordinate.curvature + ridge);
  const double change = weight - std::exchange(coordinate.weight, weight);
  subtractWeighted(residuals_.data(), values, subjectWeights_.data(), coordinate.mean, static_cast<float>(change),
                   count);
  return coordinate.curvature * change * change;
}

double ElasticNet::sweep(bool onlyNonZero) {
  double largest = 0;
  for (Coordinate& coordinate : working_) {
    if (!onlyNonZero || coordinate.weight != 0) largest = std::max(largest, update(coordinate));
  }
  return largest;
}

void ElasticNet::solve(Progress& progress) {
  for (int step = 0; step < mostPenalisedSteps; ++step) {
    progress.check();
    const double start = objective();
    for (Coordinate& coordinate : working_) {
      coordinate.before = coordinate.weight;
      coordinate.curvature = -1;
    }
    const double negligible = tolerance_ * totalWeight_;
    const double first = sweep(false);
    // The quadratic is only a guide, so it is solved no more finely than the next step will move it.
    const double enough = std::max(negligible, first / 100);
    double change = first;
    for (int sweeps = 0; sweeps < mostSweeps && change > enough; ++sweeps) change = sweep(true);
    evaluate();
    for (int halving = 0; halving < mostHalvings && !(objective() <= start + 1e-9); ++halving) {
      for (Coordinate& coordinate : working_) coordinate.weight = (coordinate.weight + coordinate.before) / 2;
      evaluate();
    }
    if (first <= negligible) return;
  }
}

std::vector<double> ElasticNet::scores() const {
  double sum = 0;
  for (const int subject : subjects_) sum += predictor_[subject];
  std::vector<double> scores = predictor_;
  for (double& score : scores) score -= sum / sizeOf(subjects_);
  return scores;
}

std::vector<std::pair<int, double>> ElasticNet::weights() const {
  std::vector<std::pair<int, double>> weights;
  for (const Coordinate& coordinate : working_) {
    if (coordinate.weight != 0) weights.emplace_back(coordinate.term, coordinate.weight);
  }
  std::ranges::sort(weights);
  return weights;
}

}  // namespace exprism
