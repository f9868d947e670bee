#pragma once

#include "cluster/svd.h"
#include "discover/partition/voting.h"

namespace exprism::partition {

/// Tells classes from gradients. Under one multivariate normal distribution, whatever its covariance, the samples'
/// principal components are a random orthonormal frame. So the null is the best mixture found in such frames.
class GradientNull {
 public:
  /// For numbers of classes from `fewest` to `most`, and for two. Refers to the settings, which must outlive it.
  GradientNull(const Svd& components, int fewest, int most, const PartitionSettings& settings, int seed,
               Progress& progress);

  /// The log-likelihood, for each sample, by which these classes beat one normal distribution.
  [[nodiscard]] double gainOf(const Indices& labels, int classes) const;
  /// The mean gain under the null, and the gain that the null seldom reaches.
  [[nodiscard]] double expected(int classes) const { return means_[classes]; }
  [[nodiscard]] double limit(int classes) const { return means_[classes] + settings_.nullMargin * spread_; }

  /// Whether the partition beats the null, and merging any two of its classes would lose more than a second class
  /// typically gains by chance. If fewer classes may be real, the loss must be more than chance seldom reaches:
  /// otherwise they would vouch for an arbitrary cut through one of them.
  [[nodiscard]] bool isBeatenBy(const Vote& vote, bool fewerMayBeReal, Progress& progress) const;

  /// Whether the partition still gains as much as one real class would, once the other's class means are removed.
  [[nodiscard]] bool addsTo(const Vote& vote, const Vote& other) const;

 private:
  const PartitionSettings& settings_;
  Matrix<float> points_;
  /// By number of classes.
  std::vector<double> means_;
  /// The standard deviation, pooled over the numbers of classes.
  double spread_ = 0;
};

}  // namespace exprism::partition
