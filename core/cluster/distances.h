#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/indices.h"
#include "base/matrix.h"
#include "base/progress.h"

// Points are rows.
namespace exprism {

enum class Distance : std::uint8_t { Correlation, Euclidean };
constexpr auto namesOf(Distance) { return std::array{"correlation", "euclidean"}; }

/// Between all points: one minus Pearson's correlation, or Euclidean. A missing value counts as the point's
/// mean (correlation) or the column's (Euclidean). A constant point is uncorrelated with every other.
Matrix<float> pairwiseDistances(Matrix<float> points, Distance distance, Progress& progress);

float squaredDistance(std::span<const float> a, std::span<const float> b);
std::vector<float> squaredNorms(const Matrix<float>& points);

/// Leaves a vector of zeros as it is.
void scaleToUnitLength(std::span<float> values);
/// So that products are correlations. A constant vector becomes zeros.
void centreToUnitLength(std::span<float> values);

/// Subtracts each column's mean and returns the means; missing values become 0. Distances are unchanged, but
/// lose far fewer digits when worked out from products.
std::vector<float> centreColumns(Matrix<float>& points, Progress& progress);

/// Renames labels 0, 1, ... in order of first appearance. Returns the old label of each new one.
Indices numberByAppearance(Indices& labels);

}  // namespace exprism
