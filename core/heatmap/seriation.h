#pragma once

#include <optional>

#include "cluster/hierarchical.h"

// Orders that put similar points side by side. Points are rows, and may have missing values.
namespace exprism {

struct Seriation {
  Indices order;
  std::optional<Dendrogram> tree;
};

/// A tree of this many points needs 576 MB.
constexpr int mostLeaves = 12000;

/// The leaves of the points' dendrogram. Beyond `most` points, k-means first cuts them into parts, each of
/// which is clustered on its own; no tree is then given.
Seriation clusteredOrder(Matrix<float> points, Distance distance, Linkage linkage, Progress& progress,
                         int most = mostLeaves);

/// Each point's place along the first principal component, which rises with the values on the whole.
std::vector<double> gradientOf(Matrix<float> points, Progress& progress);

}  // namespace exprism
