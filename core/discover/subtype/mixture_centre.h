#pragma once

#include "discover/subtype/centroids.h"
#include "stats/likely_mixes.h"

// A cohort's mean is the centroids' origin plus its mix of the centroids, so with an estimate of the mix the origin is
// known.
namespace exprism {

struct MixtureCentreSettings {
  LikelyMixSettings mixes{.evidence = 2.5};
  /// A gene's expected variance is its variance among the centroids, plus this much of the average gene's.
  double noiseFloor = 0.5;
  /// Published centroids are relative to medians, which lie on the ER-positive side of means: by this much of the way
  /// from the ER-negative classes to the positive ones.
  double medianShift = 0.1;
};

/// Whether the centroids are relative to a training cohort's medians, as published ones are. Of centroids that are
/// relative to a mean, some mix is zero.
bool areRelativeToMedians(const Centroids& centroids, Progress& progress);

/// Each gene's value at the centroids' origin, from samples (rows) in any mix that holds the main classes.
std::vector<double> mixtureCentres(const Matrix<double>& samples, const Centroids& centroids, Progress& progress,
                                   const MixtureCentreSettings& settings = {});

}  // namespace exprism
