#pragma once

#include <span>

namespace exprism {

/// A gene's residual variance; 0 where it has no degrees of freedom.
struct GeneVariance {
  double variance = 0;
  int degrees = 0;
};

/// The scaled inverse chi-squared distribution from which the genes' true variances seem drawn.
struct VariancePrior {
  double variance = 0;
  /// May be infinite.
  double degrees = 0;

  [[nodiscard]] double posterior(GeneVariance gene) const;
};

/// By matching the moments of the log variances (Smyth 2004, section 6.2). At least one must have degrees of freedom.
VariancePrior fitVariancePrior(std::span<const GeneVariance> genes);

}  // namespace exprism
