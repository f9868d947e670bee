#pragma once

#include "base/progress.h"
#include "discover/decompose/model.h"

namespace exprism {

/// Takes from one component's score what it owes to the components that share its genes: its row of a ridge
/// regression on itself and those that overlap it most. Scores are those of components scaled to unit length.
struct OverlapCorrection {
  /// The component itself comes first.
  Indices components;
  std::vector<double> coefficients;
  /// The cosines between those components.
  Matrix<double> cosines;

  /// Sets `corrected` from scores that are components by samples. A neighbour's missing score counts as 0.
  void apply(const Matrix<float>& scores, std::span<float> corrected) const;
  /// The corrected score's standard deviation, if each component's score has the one given.
  [[nodiscard]] double deviation(std::span<const double> deviations) const;
};

/// One for each component. `gram` is C'C.
std::vector<OverlapCorrection> overlapCorrections(const Matrix<double>& gram, const Names& names, int neighbours,
                                                  double ridge, Progress& progress);

}  // namespace exprism
