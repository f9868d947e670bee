#pragma once

#include "base/indices.h"
#include "base/matrix.h"

// Normal classes that share one covariance matrix. Unlike k-means, the model can absorb a gradient that runs through
// every class, and does not favour classes of equal size.
namespace exprism {

struct MixtureSettings {
  int classes = 2;
  /// The most steps of expectation-maximisation.
  int steps = 15;
  /// Added to the covariance's diagonal, as a share of the points' mean variance.
  double ridge = 0;
};

struct MixtureFit {
  /// The likeliest class of every point, fitted or not. A class may be empty.
  Indices labels;
  /// The log-likelihood, for each fitted point, by which the mixture beats one normal distribution.
  double gain = 0;
};

/// Points are rows. The mixture is fitted to those in `fitted`, which begin in the classes `start`.
MixtureFit fitMixture(const Matrix<float>& points, std::span<const int> fitted, std::span<const int> start,
                      const MixtureSettings& settings);

}  // namespace exprism
