#include "discover/decompose/mixture_fit.h"

#include <cmath>

#include "base/products.h"
#include "base/simd.h"
#include "base/summary.h"
#include "stats/symmetric_solver.h"

namespace exprism {
namespace {

/// With a unit diagonal, as weights near 0 make theirs many orders larger than the rest.
class ScaledSolver {
 public:
  explicit ScaledSolver(Matrix<double> matrix) : scales_(matrix.rows()), solver_(scaled(std::move(matrix))) {}

  [[nodiscard]] std::vector<double> solve(std::vector<double> right) const {
    std::ranges::transform(right, scales_, right.begin(), std::multiplies<>());
    right = solver_.solve(right);
    std::ranges::transform(right, scales_, right.begin(), std::multiplies<>());
    return right;
  }

 private:
  Matrix<double> scaled(Matrix<double> matrix) {
    constexpr double damping = 1e-5;
    for (int i = 0; i < matrix.rows(); ++i) scales_[i] = matrix(i, i) > 0 ? 1 / std::sqrt(matrix(i, i)) : 0;
    for (int i = 0; i < matrix.rows(); ++i) {
      for (int j = 0; j < matrix.rows(); ++j) matrix(i, j) *= scales_[i] * scales_[j];
      matrix(i, i) += damping;
    }
    return matrix;
  }

  std::vector<double> scales_;
  SymmetricSolver solver_;
};

}  // namespace

Matrix<double> dampedInverse(Matrix<double> products) {
  const int size = products.rows();
  const ScaledSolver solver(std::move(products));
  Matrix<double> inverse(size, size);
  for (int j = 0; j < size; ++j) {
    inverse(j, j) = 1;
    std::ranges::copy(solver.solve({inverse.row(j).begin(), inverse.row(j).end()}), inverse.row(j).data());
  }
  return inverse;
}

MixtureFit::MixtureFit(const Matrix<float>& profiles, std::span<const float> values, const MixtureSettings& settings)
    : profiles_(profiles),
      settings_(settings),
      weights_(profiles.rows(), 1.0 / profiles.rows()),
      logs_(values.begin(), values.end()),
      fitted_(values.size()),
      residuals_(values.size()),
      robustWeights_(values.size()) {
  for (double& value : logs_) value = value < 0 ? 0 : value;
  const Moments moments = momentsOf(logs_);
  genes_ = moments.count;
  if (!(moments.mean > 0)) return;
  scale_ = moments.mean;
  offset_ = settings.offset * std::max(quantileOf(logs_, 0.5) / scale_, settings.leastOffset);
  for (double& value : logs_) value = std::log(value / scale_ + offset_);
  jacobian_ = Matrix<float>::uninitialised(profiles.rows(), profiles.columns());
}

void MixtureFit::evaluate(std::span<const double> biases) {
  const int count = sizeOf(logs_);
  std::ranges::fill(fitted_, offset_);
  double* __restrict fitted = fitted_.data();
  for (int j = 0; j < profiles_.rows(); ++j) {
    const float* profile = profiles_.row(j).data();
    const double weight = weights_[j];
    for (int gene = 0; gene < count; ++gene) fitted[gene] += weight * profile[gene];
  }
  const double square = settings_.robustScale * settings_.robustScale;
  for (int gene = 0; gene < count; ++gene) {
    if (std::isnan(logs_[gene])) continue;
    residuals_[gene] = logs_[gene] - std::log(fitted[gene]) - (biases.empty() ? 0 : biases[gene]);
    robustWeights_[gene] = 1 / std::sqrt(residuals_[gene] * residuals_[gene] + square);
  }
}

Matrix<double> MixtureFit::curvature(Progress& progress) {
  // The last profile is all ones, so its row is the factor of every other.
  const std::span<float> factors = jacobian_.row(types());
  for (int gene = 0; gene < sizeOf(factors); ++gene) factors[gene] = std::sqrt(robustWeights_[gene]) / fitted_[gene];
  for (int j = 0; j < types(); ++j)
    std::ranges::transform(profiles_.row(j), factors, jacobian_.row(j).data(), std::multiplies<>());
  return rowProducts(jacobian_, progress).cast<double>();
}

double MixtureFit::step(Progress& progress) {
  Matrix<double> hessian = curvature(progress);
  std::vector<float> scaled(logs_.size());
  double misfit = 0;
  for (int gene = 0; gene < sizeOf(scaled); ++gene) {
    scaled[gene] = std::sqrt(robustWeights_[gene]) * residuals_[gene];
    misfit += std::abs(residuals_[gene]);
  }
  const double total = std::accumulate(weights_.begin(), weights_.end() - 1, 0.0);
  std::vector<double> gradient(weights_.size());
  for (int j = 0; j <= types(); ++j) {
    const double pull = j < types() ? settings_.pull * misfit : 0;
    const double downhill = simd::dot(jacobian_.row(j).data(), scaled.data(), sizeOf(scaled)) - pull * types() / total;
    gradient[j] = downhill + pull / weights_[j];
    // An interior-point step: a weight that is pressed against 0 slows as it nears it.
    hessian(j, j) += std::max(pull / weights_[j], -downhill) / weights_[j];
  }
  const std::vector<double> moves = ScaledSolver(std::move(hessian)).solve(std::move(gradient));
  double largest = 0;
  for (int j = 0; j <= types(); ++j) {
    const double move = std::max(moves[j], -0.8 * weights_[j]);
    weights_[j] += move;
    largest = std::max(largest, std::abs(move));
  }
  return largest / total;
}

void MixtureFit::solve(std::span<const double> biases, Progress& progress) {
  evaluate(biases);
  for (int steps = 0; steps < settings_.mostSteps; ++steps) {
    const double move = step(progress);
    evaluate(biases);
    if (move < settings_.tolerance) return;
  }
}

void MixtureFit::resume(const std::vector<double>& state) { weights_ = state; }

std::vector<double> MixtureFit::weights() const {
  std::vector<double> result(weights_.begin(), weights_.end() - 1);
  for (double& weight : result) weight *= scale_;
  return result;
}

std::vector<float> MixtureFit::residuals() const {
  std::vector<float> result(logs_.size());
  for (int gene = 0; gene < sizeOf(result); ++gene) result[gene] = std::isnan(logs_[gene]) ? missing : residuals_[gene];
  return result;
}

double MixtureFit::agreement() const {
  std::vector<double> fittedLogs(fitted_.size());
  std::ranges::transform(fitted_, fittedLogs.begin(), [](double value) { return std::log(value); });
  return pearson(logs_, fittedLogs);
}

Matrix<double> MixtureFit::covariance(Progress& progress) {
  // Huber's covariance, mean(psi^2) / mean(psi')^2 / J'J, with J'WJ / mean(W) standing for J'J.
  const double square = settings_.robustScale * settings_.robustScale;
  double influence = 0, slope = 0, weight = 0;
  for (int gene = 0; gene < sizeOf(logs_); ++gene) {
    influence += std::pow(robustWeights_[gene] * residuals_[gene], 2);
    slope += square * robustWeights_[gene] * robustWeights_[gene] * robustWeights_[gene];
    weight += robustWeights_[gene];
  }
  const double variance = influence * genes_ / std::max(genes_ - profiles_.rows(), 1) * weight / (slope * slope);
  const Indices ofTypes = allIndices(types());
  Matrix<double> result = dampedInverse(curvature(progress)).select(ofTypes, ofTypes);
  for (double& cell : result.cells()) cell *= variance * scale_ * scale_;
  return result;
}

}  // namespace exprism
