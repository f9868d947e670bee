#include "cluster/mixture.h"

#include <Eigen/Cholesky>
#include <bit>
#include <cmath>
#include <numbers>

#include "base/simd.h"
#include "cluster/row_sums.h"
#include "cluster/selection.h"

namespace exprism {
namespace {

/// Of the gain; a step that adds less ends the fit.
constexpr double settledGain = 1e-4;

/// exp(x) for x up to 0, to about 1e-6, in a form that the compiler vectorises. It stops at exp(-40), since subnormal
/// numbers would slow the sums a hundredfold.
float boundedExp(float x) {
  // Adding this rounds to a whole number, which lands in the lowest bits.
  constexpr float shifter = 0x1.8p23F;
  x = simd::max(x, -40.0F);
  const float shifted = x * std::numbers::log2e_v<float> + shifter;
  const float r = x - (shifted - shifter) * std::numbers::ln2_v<float>;
  const float series = 1 + r * (1 + r * (0.5F + r * (1 / 6.0F + r * (1 / 24.0F + r * (1 / 120.0F + r / 720)))));
  return std::bit_cast<float>(std::bit_cast<std::uint32_t>(series) + (std::bit_cast<std::uint32_t>(shifted) << 23));
}

/// Turns each column of log-odds into probabilities. Returns the sum of the logarithms of what they were divided by.
[[gnu::noinline]] double softmaxColumns(Matrix<float>& scores) {
  const int count = scores.columns();
  std::vector<float> highest(count, -HUGE_VALF);
  std::vector<float> totals(count);
  float* __restrict top = highest.data();
  float* __restrict total = totals.data();
  for (int c = 0; c < scores.rows(); ++c) {
    const float* row = &scores(c, 0);
    for (int j = 0; j < count; ++j) top[j] = simd::max(top[j], row[j]);
  }
  for (int c = 0; c < scores.rows(); ++c) {
    float* row = &scores(c, 0);
    for (int j = 0; j < count; ++j) total[j] += row[j] = boundedExp(row[j] - top[j]);
  }
  for (int c = 0; c < scores.rows(); ++c) {
    float* row = &scores(c, 0);
    for (int j = 0; j < count; ++j) row[j] /= total[j];
  }
  // Totals lie between 1 and the number of classes, so many can share one logarithm.
  constexpr int shared = 32;
  double sum = 0;
  for (int first = 0; first < count; first += shared) {
    double product = 1;
    for (int j = first; j < std::min(first + shared, count); ++j) {
      product *= total[j];
      sum += top[j];
    }
    sum += std::log(product);
  }
  return sum;
}

/// One row for each coordinate, which makes every inner loop a run over the points.
class Mixture {
 public:
  Mixture(Matrix<float> coordinates, std::span<const int> start, const MixtureSettings& settings)
      : coordinates_(std::move(coordinates)),
        count_(coordinates_.columns()),
        centre_(coordinates_.rows()),
        covariance_(coordinates_.rows(), coordinates_.rows()),
        memberships_(settings.classes, count_) {
    for (int i = 0; i < coordinates_.rows(); ++i) {
      const auto row = coordinates_.row(i);
      centre_[i] = std::accumulate(row.begin(), row.end(), 0.0) / count_;
      for (float& value : row) value -= static_cast<float>(centre_[i]);
      for (int j = 0; j <= i; ++j) {
        covariance_(i, j) = covariance_(j, i) = simd::dot(row.data(), &coordinates_(j, 0), count_) / count_;
      }
    }
    // The floors keep the covariance invertible where the points span fewer dimensions than they have.
    covariance_.diagonal().array() += std::max(settings.ridge, 1e-4) * covariance_.diagonal().mean() + 1e-30;
    halfLogDeterminant_ = covariance_.llt().matrixLLT().diagonal().array().log().sum();
    for (int point = 0; point < count_; ++point) memberships_(start[point], point) = 1;
  }

  /// One step of expectation-maximisation. Returns the gain.
  double step() {
    const int classes = memberships_.rows();
    Eigen::MatrixXd means(coordinates_.rows(), classes);
    Eigen::VectorXd shares(classes);
    for (int c = 0; c < classes; ++c) {
      const auto weights = memberships_.row(c);
      const double size = std::accumulate(weights.begin(), weights.end(), 1e-9);
      shares[c] = size / count_;
      for (int i = 0; i < coordinates_.rows(); ++i)
        means(i, c) = simd::dot(weights.data(), &coordinates_(i, 0), count_) / size;
    }
    const Eigen::MatrixXd weighted = means * shares.asDiagonal();
    const Eigen::LLT<Eigen::MatrixXd> within(covariance_ - weighted.lazyProduct(means.transpose()));
    slopes_ = within.solve(means);
    const Eigen::VectorXd distances = slopes_.cwiseProduct(means).colwise().sum();
    intercepts_ = shares.array().log() - distances.array() / 2;
    // The terms that are quadratic in the points sum to the classes' mean squared distance from the centre.
    memberships_ = scoresOf(coordinates_, intercepts_);
    return softmaxColumns(memberships_) / count_ - shares.dot(distances) / 2 + halfLogDeterminant_ -
           within.matrixLLT().diagonal().array().log().sum();
  }

  [[nodiscard]] Indices classify(const Matrix<float>& points) const {
    return highestRows(scoresOf(points.transposed(), intercepts_ - slopes_.transpose().lazyProduct(centre_)));
  }

 private:
  /// Classes by points: the linear discriminants.
  [[nodiscard]] Matrix<float> scoresOf(const Matrix<float>& coordinates, const Eigen::VectorXd& intercepts) const {
    const Eigen::MatrixXf slopes = slopes_.cast<float>();
    const Indices dimensions = allIndices(coordinates.rows());
    auto scores = Matrix<float>::uninitialised(static_cast<int>(slopes.cols()), coordinates.columns());
    for (int c = 0; c < scores.rows(); ++c) {
      std::ranges::fill(scores.row(c), static_cast<float>(intercepts[c]));
      addWeightedRows(coordinates, dimensions, {slopes.col(c).data(), dimensions.size()}, scores.row(c));
    }
    return scores;
  }

  Matrix<float> coordinates_;
  int count_;
  Eigen::VectorXd centre_;
  Eigen::MatrixXd covariance_;
  double halfLogDeterminant_ = 0;
  /// Classes by points.
  Matrix<float> memberships_;
  /// Of each class's linear discriminant.
  Eigen::MatrixXd slopes_;
  Eigen::VectorXd intercepts_;
};

}  // namespace

MixtureFit fitMixture(const Matrix<float>& points, std::span<const int> fitted, std::span<const int> start,
                      const MixtureSettings& settings) {
  Mixture mixture(points.selectRows(fitted).transposed(), start, settings);
  double gain = mixture.step();
  for (int step = 1; step < settings.steps; ++step) {
    const double before = std::exchange(gain, mixture.step());
    if (gain - before < settledGain) break;
  }
  return {mixture.classify(points), gain};
}

}  // namespace exprism
