#include "cluster/views.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"
#include "cluster/distances.h"

namespace exprism {

Svd componentsOfRows(const Matrix<float>& values, std::span<const int> genes, bool centreSamples, int components,
                     Progress& progress) {
  Matrix<float> rows = values.selectRows(genes);
  parallelRows(progress, rows.rows(), rows.columns(), [&](int gene) {
    const auto mean = static_cast<float>(momentsOf(rows.row(gene)).mean);
    for (float& value : rows.row(gene)) value -= mean;
  });
  if (centreSamples) centreColumns(rows, progress);
  return truncatedSvd(rows, components, progress);
}

Matrix<float> coordinatesOf(const Svd& svd, int components, double power) {
  Matrix<float> points(svd.right.columns(), std::min(components, svd.right.rows()));
  for (int k = 0; k < points.columns(); ++k) {
    const double scale = std::pow(svd.values[k] / svd.values[0], power);
    for (int j = 0; j < points.rows(); ++j) points(j, k) = static_cast<float>(svd.right(k, j) * scale);
  }
  return points;
}

Matrix<float> directionsOf(const Svd& svd, int components, double power) {
  Matrix<float> points = coordinatesOf(svd, components, power);
  for (int j = 0; j < points.rows(); ++j) scaleToUnitLength(points.row(j));
  return points;
}

}  // namespace exprism
