#include "cluster/mixture.h"

#include <Eigen/Cholesky>
#include <cmath>

#include "base/simd.h"

namespace exprism {
namespace {

/// Of the gain; a step that adds less ends the fit.
constexpr double settledGain = 1e-4;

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
    return updateMemberships() - shares.dot(distances) / 2 + halfLogDeterminant_ -
           within.matrixLLT().diagonal().array().log().sum();
  }

  [[nodiscard]] Indices classify(const Matrix<float>& points) const {
    const Eigen::MatrixXf slopes = slopes_.cast<float>();
    const Eigen::VectorXd intercepts = intercepts_ - slopes_.transpose().lazyProduct(centre_);
    Indices labels(points.rows());
    std::vector<double> scores(memberships_.rows());
    for (int point = 0; point < points.rows(); ++point) {
      for (int c = 0; c < sizeOf(scores); ++c) {
        scores[c] = intercepts[c] + simd::dot(&points(point, 0), slopes.col(c).data(), points.columns());
      }
      labels[point] = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
    }
    return labels;
  }

 private:
  /// Returns the mean logarithm of the sum of the exponentials of the classes' linear scores.
  double updateMemberships() {
    const auto rowOf = [&](int c) { return Eigen::Map<Eigen::ArrayXf>(&memberships_(c, 0), count_); };
    Eigen::ArrayXf highest = Eigen::ArrayXf::Constant(count_, -HUGE_VALF);
    for (int c = 0; c < memberships_.rows(); ++c) {
      rowOf(c) = static_cast<float>(intercepts_[c]);
      for (int i = 0; i < coordinates_.rows(); ++i) {
        simd::addScaled(&memberships_(c, 0), &coordinates_(i, 0), static_cast<float>(slopes_(i, c)), count_);
      }
      highest = highest.max(rowOf(c));
    }
    Eigen::ArrayXf totals = Eigen::ArrayXf::Zero(count_);
    for (int c = 0; c < memberships_.rows(); ++c) {
      // Subnormal numbers would slow the sums a hundredfold.
      rowOf(c) = (rowOf(c) - highest).max(-40.0F).exp();
      totals += rowOf(c);
    }
    for (int c = 0; c < memberships_.rows(); ++c) rowOf(c) /= totals;
    return (totals.log() + highest).mean();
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
