#include "prepare/stored_scale.h"

#include <cmath>

#include "base/summary.h"

namespace exprism {

std::vector<double> residualSizes(const Matrix<float>& residuals, const StoredScaleLimits& limits) {
  // One amplified or silenced gene says nothing of the platform.
  constexpr double largestSquare = 25;
  std::vector<double> sizes(residuals.columns());
  Indices counts(residuals.columns());
  for (int row = 0; row < residuals.rows(); ++row) {
    for (int sample = 0; sample < residuals.columns(); ++sample) {
      const double residual = residuals(row, sample);
      if (std::isnan(residual)) continue;
      sizes[sample] += std::min(residual * residual, largestSquare);
      ++counts[sample];
    }
  }
  for (int sample = 0; sample < sizeOf(sizes); ++sample) {
    sizes[sample] = counts[sample] < limits.fewestValues ? missing : std::sqrt(sizes[sample] / counts[sample]);
  }
  return sizes;
}

bool fitsStoredScale(const std::vector<double>& residualSizes, const StoredScaleLimits& limits) {
  const double typical = quantileOf(residualSizes, 0.5);
  return typical >= limits.least && typical <= limits.most;
}

}  // namespace exprism
