#pragma once

#include <vector>

#include "base/matrix.h"

// Whether new samples were measured as a stored cohort was, so that its means and spreads apply to them.
namespace exprism {

/// Limits on the root mean square of a sample's residuals. It is 1 on the same platform; other baselines raise it,
/// and a compressed scale lowers it.
struct StoredScaleLimits {
  double least = 0.55;
  double most = 1.5;
  /// Fewer values than this show nothing.
  int fewestValues = 15;
};

/// For each sample (a column), the root mean square of its residuals, which are in stored standard deviations.
/// Missing where it has too few values.
std::vector<double> residualSizes(const Matrix<float>& residuals, const StoredScaleLimits& limits = {});

/// Whether the typical sample's residuals are of the size they had in the stored cohort.
bool fitsStoredScale(const std::vector<double>& residualSizes, const StoredScaleLimits& limits = {});

}  // namespace exprism
