#pragma once

#include "markers/design.h"
#include "markers/variance_prior.h"

namespace exprism {

struct GeneFit {
  /// The group's coefficient; missing where the other terms leave nothing of the group to estimate.
  double difference = missing;
  /// Its variance, in units of the gene's own.
  double unscaledVariance = 0;
  GeneVariance residual;
};

/// Weighted least squares for one design, which must outlive it. Blocks are removed by centring within them, so a
/// paired design costs no more than an unpaired one.
class LeastSquares {
 public:
  /// With equal weights.
  explicit LeastSquares(const GroupDesign& design);

  /// One for each observation; 0 leaves it out.
  void setWeights(std::span<const double> weights);
  [[nodiscard]] bool isEstimable() const { return groupLength_ > 0; }
  [[nodiscard]] int residualDegrees() const { return degrees_; }
  /// The part of the group that the other terms leave, of length 1.
  [[nodiscard]] std::span<const double> groupDirection() const { return basis_.row(basis_.rows() - 1); }
  /// Replaces the values, which must be finite, by their residuals times the square roots of the weights.
  GeneFit fit(std::span<double> values) const;

 private:
  void removeBlocks(double* values) const;
  /// Returns the component along the last of those rows of the basis.
  double removeTerms(double* values, int count) const;

  const GroupDesign& design_;
  std::vector<double> weights_;
  std::vector<double> rootWeights_;
  /// Each block's total; 1 for an empty block, whose sum is 0.
  std::vector<double> blockWeights_;
  /// The terms made orthonormal in turn. A row is 0 if earlier ones determine it.
  Matrix<double> basis_;
  double groupLength_ = 0;
  int degrees_ = 0;
};

}  // namespace exprism
