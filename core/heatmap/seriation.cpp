#include "heatmap/seriation.h"

#include "base/summary.h"
#include "cluster/kmeans.h"
#include "cluster/svd.h"

namespace exprism {

Seriation clusteredOrder(Matrix<float> points, Distance distance, Linkage linkage, Progress& progress, int most) {
  if (points.rows() <= most) {
    Dendrogram tree = linkRows(std::move(points), distance, linkage, progress);
    return {tree.order, std::move(tree)};
  }
  if (distance == Distance::Correlation) {
    standardiseRows(points, progress);
  } else {
    centreColumns(points, progress);
  }
  const KMeans parts = kMeans(points, {.clusters = 24, .restarts = 1, .maxIterations = 10}, progress);
  if (parts.centres.rows() == 1) return {allIndices(points.rows())};
  Indices order;
  for (const int part : linkRows(parts.centres, distance, linkage, progress).order) {
    const Indices members = indicesWhere(points.rows(), [&](int i) { return parts.labels[i] == part; });
    for (const int i : clusteredOrder(points.selectRows(members), distance, linkage, progress, most).order) {
      order.push_back(members[i]);
    }
  }
  return {order};
}

std::vector<double> gradientOf(Matrix<float> points, Progress& progress) {
  centreColumns(points, progress);
  const Svd svd = truncatedSvd(points, 1, progress);
  std::vector<double> places(points.rows());
  if (svd.values.empty()) return places;
  const auto weights = svd.right.row(0);
  const double sign = std::accumulate(weights.begin(), weights.end(), 0.0) < 0 ? -1 : 1;
  for (int i = 0; i < points.rows(); ++i) places[i] = sign * svd.left(0, i);
  return places;
}

}  // namespace exprism
