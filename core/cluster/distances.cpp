#include "cluster/distances.h"

#include <cmath>

#include "base/parallel.h"
#include "base/products.h"
#include "base/simd.h"
#include "base/summary.h"

namespace exprism {
namespace {

Matrix<float> correlationDistances(Matrix<float>& points, Progress& progress) {
  standardiseRows(points, progress);
  parallelRows(progress, points.rows(), points.columns(), [&](int i) {
    const auto row = points.row(i);
    const float length = std::sqrt(simd::dot(row.data(), row.data(), points.columns()));
    if (length == 0) return;
    for (float& value : row) value /= length;
  });
  Matrix<float> distances = rowProducts(points, progress);
  parallelRows(progress, points.rows(), points.rows(), [&](int i) {
    for (float& value : distances.row(i)) value = simd::max(1 - value, 0.0F);
    distances(i, i) = 0;
  });
  return distances;
}

Matrix<float> euclideanDistances(Matrix<float>& points, Progress& progress) {
  centreColumns(points, progress);
  Matrix<float> distances = rowProducts(points, progress);
  const int count = points.rows();
  std::vector<float> norms(count);
  for (int i = 0; i < count; ++i) norms[i] = distances(i, i);
  parallelRows(progress, count, count, [&](int i) {
    float* row = distances.row(i).data();
    for (int j = 0; j < count; ++j) {
      const float both = norms[i] + norms[j];
      const float squared = both - 2 * row[j];
      // Between close points the subtraction cancels, so those are measured directly.
      row[j] = std::sqrt(squared < 0.01F * both ? squaredDistance(points.row(i), points.row(j)) : squared);
    }
  });
  return distances;
}

}  // namespace

Matrix<float> pairwiseDistances(Matrix<float> points, Distance distance, Progress& progress) {
  return distance == Distance::Correlation ? correlationDistances(points, progress)
                                           : euclideanDistances(points, progress);
}

float squaredDistance(std::span<const float> a, std::span<const float> b) {
  constexpr int step = simd::lanes<float>;
  simd::Vector<float> even{}, odd{};
  int i = 0;
  for (; i + 2 * step <= sizeOf(a); i += 2 * step) {
    const auto first = simd::load(a.data() + i) - simd::load(b.data() + i);
    const auto second = simd::load(a.data() + i + step) - simd::load(b.data() + i + step);
    even += first * first;
    odd += second * second;
  }
  float total = simd::sum(even + odd);
  for (; i < sizeOf(a); ++i) total += (a[i] - b[i]) * (a[i] - b[i]);
  return total;
}

std::vector<float> squaredNorms(const Matrix<float>& points) {
  std::vector<float> norms(points.rows());
  for (int i = 0; i < points.rows(); ++i) {
    norms[i] = simd::dot(points.row(i).data(), points.row(i).data(), points.columns());
  }
  return norms;
}

void scaleToUnitLength(std::span<float> values) {
  const float length = std::sqrt(simd::dot(values.data(), values.data(), sizeOf(values)));
  if (length == 0) return;
  for (float& value : values) value /= length;
}

void centreToUnitLength(std::span<float> values) {
  standardise(values);
  scaleToUnitLength(values);
}

std::vector<float> centreColumns(Matrix<float>& points, Progress& progress) {
  std::vector<float> means(points.columns());
  parallelBlocks(progress, points.columns(), 256, [&](int begin, int end) {
    std::vector<double> sums(end - begin);
    Indices counts(end - begin);
    for (int i = 0; i < points.rows(); ++i) {
      const float* row = &points(i, begin);
      for (int j = 0; j < end - begin; ++j) {
        sums[j] += std::isnan(row[j]) ? 0 : row[j];
        counts[j] += std::isnan(row[j]) ? 0 : 1;
      }
    }
    for (int j = begin; j < end; ++j) means[j] = sums[j - begin] / std::max(counts[j - begin], 1);
  });
  parallelRows(progress, points.rows(), points.columns(), [&](int i) {
    float* row = points.row(i).data();
    for (int j = 0; j < points.columns(); ++j) row[j] = std::isnan(row[j]) ? 0 : row[j] - means[j];
  });
  return means;
}

Indices numberByAppearance(Indices& labels) {
  Indices old;
  Indices renamed(labels.empty() ? 0 : std::ranges::max(labels) + 1, -1);
  for (int& label : labels) {
    if (renamed[label] < 0) {
      renamed[label] = sizeOf(old);
      old.push_back(label);
    }
    label = renamed[label];
  }
  return old;
}

}  // namespace exprism
