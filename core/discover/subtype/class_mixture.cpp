#include "discover/subtype/class_mixture.h"

#include <cmath>

#include "base/indices.h"
#include "base/simd.h"

namespace exprism {
namespace {

/// Fitted by expectation and maximisation.
class ClassMixture {
 public:
  ClassMixture(const Matrix<double>& samples, const Matrix<double>& centroids)
      : samples_(samples),
        centroids_(centroids),
        totalSquares_(simd::dot(samples.data(), samples.data(), sizeOf(samples.cells()))),
        shares_(centroids.rows(), 1.0 / centroids.rows()),
        origin_(samples.columns()) {
    // It starts with an even mix, whose classes account for three quarters of the variance.
    const double variance = totalSquares_ / samples.rows();
    scale_ = std::sqrt(0.75 * variance / spreadAbout(meanCentroid()));
    variance_ = 0.25 * variance / samples.columns();
  }

  void improve() {
    const int count = samples_.rows();
    std::vector<double> members(shares_.size());
    std::vector<double> chances(shares_.size());
    double covariance = 0;
    for (int sample = 0; sample < count; ++sample) {
      classify(samples_.row(sample), chances);
      for (int k = 0; k < sizeOf(chances); ++k) {
        members[k] += chances[k];
        covariance += chances[k] * simd::dot(&samples_(sample, 0), &centroids_(k, 0), samples_.columns()) / count;
      }
    }
    for (int k = 0; k < sizeOf(members); ++k) shares_[k] = members[k] / count;
    const std::vector<double> mean = meanCentroid();
    scale_ = covariance / std::max(spreadAbout(mean), 1e-12);
    for (int axis = 0; axis < sizeOf(mean); ++axis) origin_[axis] = -scale_ * mean[axis];
    variance_ = std::max(totalSquares_ / count - scale_ * covariance, 1e-9 * totalSquares_ / count) / sizeOf(mean);
  }

  [[nodiscard]] const std::vector<double>& shares() const { return shares_; }

 private:
  void classify(std::span<const double> position, std::span<double> chances) const {
    for (int k = 0; k < sizeOf(chances); ++k) {
      double distance = 0;
      for (int axis = 0; axis < sizeOf(position); ++axis) {
        const double gap = position[axis] - origin_[axis] - scale_ * centroids_(k, axis);
        distance += gap * gap;
      }
      // One more sample in each class keeps an empty one in play.
      chances[k] = std::log(shares_[k] * samples_.rows() + 1) - distance / (2 * variance_);
    }
    const double best = std::ranges::max(chances);
    double total = 0;
    for (double& chance : chances) total += chance = std::exp(chance - best);
    for (double& chance : chances) chance /= total;
  }

  [[nodiscard]] std::vector<double> meanCentroid() const {
    std::vector<double> mean(centroids_.columns());
    for (int k = 0; k < sizeOf(shares_); ++k) simd::addScaled(mean.data(), &centroids_(k, 0), shares_[k], sizeOf(mean));
    return mean;
  }

  [[nodiscard]] double spreadAbout(const std::vector<double>& mean) const {
    double spread = -simd::dot(mean.data(), mean.data(), sizeOf(mean));
    for (int k = 0; k < sizeOf(shares_); ++k) {
      spread += shares_[k] * simd::dot(&centroids_(k, 0), &centroids_(k, 0), sizeOf(mean));
    }
    return spread;
  }

  const Matrix<double>& samples_;
  const Matrix<double>& centroids_;
  double totalSquares_;
  std::vector<double> shares_;
  std::vector<double> origin_;
  double scale_ = 1;
  double variance_ = 1;
};

}  // namespace

std::vector<double> mixtureShares(const Matrix<double>& samples, const Matrix<double>& centroids, Progress& progress) {
  constexpr int rounds = 30;
  ClassMixture mixture(samples, centroids);
  for (int round = 0; round < rounds; ++round) {
    progress.check();
    mixture.improve();
  }
  return mixture.shares();
}

}  // namespace exprism
