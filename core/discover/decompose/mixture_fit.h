#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"
#include "base/progress.h"

// One sample as a mixture. Tissues add on the linear scale but errors multiply, so the residual of a gene is
// log(y + c) - log(Cw + b + c), with w and the background b not negative, and c near the sample's median.
namespace exprism {

struct MixtureSettings {
  /// Residuals count by their square up to about this size, and by their absolute value beyond it.
  double robustScale = 0.2;
  /// The pull towards equal shares, for each gene and unit of mean residual. It decides between types that the genes
  /// cannot tell apart, and vanishes in an exact fit.
  double pull = 1e-4;
  /// c, in medians of the sample. Genes far below it count for little.
  double offset = 1.5;
  /// The least median, as a share of the sample's mean, for samples in which most genes are 0.
  double leastOffset = 0.02;
  /// A fit ends once no weight moves by more than this share of their sum.
  double tolerance = 1e-4;
  int mostSteps = 60;
};

/// It refers to the profiles: one row for each type and last a row of ones for the background, all of about mean 1.
class MixtureFit {
 public:
  /// Missing values are left out, and negative ones taken as 0.
  MixtureFit(const Matrix<float>& profiles, std::span<const float> values, const MixtureSettings& settings);

  /// False if the sample has nothing above 0, and so cannot be fitted.
  [[nodiscard]] bool hasSignal() const { return scale_ > 0; }
  [[nodiscard]] int genes() const { return genes_; }

  /// Goes on from the present weights. `biases` are taken off the residuals: one for each gene, or none.
  void solve(std::span<const double> biases, Progress& progress);

  /// Where the fit stands, for another of the same sample to resume from.
  [[nodiscard]] const std::vector<double>& state() const { return weights_; }
  void resume(const std::vector<double>& state);

  /// One for each type, in the sample's units.
  [[nodiscard]] std::vector<double> weights() const;
  /// Of the last solution; missing for genes that are.
  [[nodiscard]] std::vector<float> residuals() const;
  /// The correlation of the sample with the fit, on the scale of the residuals.
  [[nodiscard]] double agreement() const;
  /// Of the weights, in the sample's units.
  [[nodiscard]] Matrix<double> covariance(Progress& progress);

 private:
  [[nodiscard]] int types() const { return profiles_.rows() - 1; }
  void evaluate(std::span<const double> biases);
  /// J'WJ, for the residuals' Jacobian J and the genes' robust weights W.
  [[nodiscard]] Matrix<double> curvature(Progress& progress);
  /// Returns the largest move, as a share of the sum of the weights.
  double step(Progress& progress);

  const Matrix<float>& profiles_;
  const MixtureSettings& settings_;
  int genes_ = 0;
  /// The sample's mean, by which it is divided.
  double scale_ = 0;
  double offset_ = 0;
  std::vector<double> weights_;
  // One of each for each gene.
  std::vector<double> logs_;
  std::vector<double> fitted_;
  /// 0 where missing, as the robust weight is.
  std::vector<double> residuals_;
  std::vector<double> robustWeights_;
  Matrix<float> jacobian_;
};

/// The inverse of a matrix of products. A little is added to its diagonal, since it was summed in single precision.
Matrix<double> dampedInverse(Matrix<double> products);

}  // namespace exprism
