#pragma once

#include <vector>

#include "base/matrix.h"
#include "base/progress.h"

namespace exprism {

/// Each class's share of the samples, by a mixture of normal distributions with one spherical variance whose means are
/// origin + scale x centroid. The origin and the scale are fitted too, so unlike a count of calls the shares do not
/// depend on any centring, and a class that is absent is not made up from the others.
/// Both matrices hold positions on the same axes, one in each row; those of the samples have mean zero.
std::vector<double> mixtureShares(const Matrix<double>& samples, const Matrix<double>& centroids, Progress& progress);

}  // namespace exprism
