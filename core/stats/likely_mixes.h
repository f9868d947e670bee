#pragma once

#include <span>
#include <vector>

#include "base/matrix.h"
#include "base/progress.h"

// The mix of known classes in a cloud of samples, told from its shape alone, wherever it lies and however large it is.
// Classes that shade into each other leave several mixes about equally likely, and the likeliest jumps between them
// from one draw of patients to the next. Their average, weighted by a flattened likelihood, does not.
namespace exprism {

struct LikelyMixSettings {
  /// The cloud's likelihood counts as that of so many samples. It is the same at every size, so that a part of a cohort
  /// and the whole aim at the same answer.
  double evidence;
  /// The share of the variance that lies between the classes.
  double betweenClasses = 0.7;
  /// How many mixes are tried, at most.
  int mostMixes = 500;
};

struct LikelyMix {
  std::vector<double> shares;
  /// Of the classes' positions, at which they have their share of the variance.
  double scale = 0;
  /// Those of all the mixes add up to 1.
  double weight = 0;
};

/// Each class is a spherical normal distribution. Both matrices hold positions on the same axes, one in each row; those
/// of the samples have mean zero and a total variance of 1.
std::vector<LikelyMix> likelyMixes(const Matrix<double>& samples, const Matrix<double>& classes,
                                   const LikelyMixSettings& settings, Progress& progress);

/// The rows' weighted sum.
std::vector<double> blendOf(const Matrix<double>& rows, std::span<const double> weights);

}  // namespace exprism
