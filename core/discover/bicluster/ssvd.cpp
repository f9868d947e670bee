#include "discover/bicluster/ssvd.h"

#include <cmath>

#include "base/parallel.h"
#include "base/simd.h"
#include "cluster/svd.h"

namespace exprism {
namespace {

using Vector = std::vector<double>;

constexpr int mostIterations = 100;
constexpr double tolerance = 1e-4;

double dot(const Vector& a, const Vector& b) { return simd::dot(a.data(), b.data(), sizeOf(a)); }

double distance(Vector a, const Vector& b) {
  simd::addScaled(a.data(), b.data(), -1.0, sizeOf(a));
  return std::sqrt(dot(a, a));
}

/// The weighted sum of the rows, passing over those of weight zero.
Vector combineRows(const Matrix<float>& matrix, const Vector& weights, Progress& progress) {
  const Indices rows = indicesWhere(matrix.rows(), [&](int row) { return weights[row] != 0; });
  Vector sums(matrix.columns());
  parallelBlocks(progress, matrix.columns(), 200, [&](int begin, int end) {
    double* target = sums.data();
    for (const int row : rows) {
      const float* source = &matrix(row, 0);
      const double weight = weights[row];
      for (int j = begin; j < end; ++j) target[j] += weight * source[j];
    }
  });
  return sums;
}

/// The positions that are not zero, largest magnitude first.
Indices supportOf(const Vector& values) {
  Indices order = orderOf(values, [](double a, double b) { return std::abs(a) > std::abs(b); });
  std::erase_if(order, [&](int i) { return values[i] == 0; });
  return order;
}

/// The adaptive lasso's estimate at the penalty that BIC prefers, at unit length.
Vector sparsify(Vector z, double squares, double cells, double gamma) {
  Vector sizes = z;
  for (double& size : sizes) size = std::abs(size);
  std::ranges::sort(sizes);
  std::ranges::reverse(sizes);
  sizes.push_back(0);
  double dropped = dot(z, z);
  // The floor keeps rounding error out of a layer that fits exactly.
  const double variance = std::max(std::abs(squares - dropped), 1e-10 * squares) / (cells - sizeOf(z));

  double cut = 0;
  double lowest = HUGE_VAL;
  // The survivors' squared shrinkage in units of the next size squared: powers of ratios cannot overflow.
  double shrinkage = 0;
  for (int kept = 1; sizes[kept - 1] > 0; ++kept) {
    dropped -= sizes[kept - 1] * sizes[kept - 1];
    shrinkage = (shrinkage + 1) * std::pow(sizes[kept] / sizes[kept - 1], 2 * gamma);
    const double bic = (dropped + shrinkage * sizes[kept] * sizes[kept]) / variance + kept * std::log(cells);
    if (bic < lowest && sizes[kept] < sizes[0]) {
      lowest = bic;
      cut = sizes[kept];
    }
  }
  for (double& value : z) value *= std::abs(value) > cut ? 1 - std::pow(cut / std::abs(value), 1 + gamma) : 0;
  const double norm = std::sqrt(dot(z, z));
  for (double& value : z) value /= norm;
  return z;
}

struct Layer {
  Vector genes;
  Vector samples;
  double strength = 0;
  bool converged = false;
};

Layer fitLayer(const Matrix<float>& byGene, const Matrix<float>& bySample, double squares, double gamma,
               Progress& progress) {
  const Svd start = truncatedSvd(byGene, 1, progress);
  Layer layer{{start.left.row(0).begin(), start.left.row(0).end()},
              {start.right.row(0).begin(), start.right.row(0).end()}};
  const auto cells = static_cast<double>(byGene.cells().size());
  for (int iteration = 0; iteration < mostIterations && !layer.converged; ++iteration) {
    Vector samples = sparsify(combineRows(byGene, layer.genes, progress), squares, cells, gamma);
    const Vector projection = combineRows(bySample, samples, progress);
    Vector genes = sparsify(projection, squares, cells, gamma);
    const bool settled = distance(genes, layer.genes) <= tolerance && distance(samples, layer.samples) <= tolerance;
    const double strength = dot(genes, projection);
    layer = {std::move(genes), std::move(samples), strength, settled};
  }
  return layer;
}

void deflate(Matrix<float>& matrix, const Vector& rows, const Vector& columns, double strength, Progress& progress) {
  parallelRows(progress, matrix.rows(), matrix.columns(), [&](int i) {
    if (rows[i] == 0) return;
    float* row = &matrix(i, 0);
    for (int j = 0; j < matrix.columns(); ++j) row[j] -= static_cast<float>(strength * (rows[i] * columns[j]));
  });
}

double sumOfSquares(const Matrix<float>& matrix) {
  double squares = 0;
  for (int i = 0; i < matrix.rows(); ++i) squares += simd::dot(&matrix(i, 0), &matrix(i, 0), matrix.columns());
  return squares;
}

}  // namespace

void SsvdOptions::describe(OptionSheet& sheet) {
  sheet.add("gamma", gamma, "Gamma", "Higher values shrink weak genes and samples more and strong ones less.")
      .between(0, 100)
      .when("method", {"ssvd"});
}

BlockSearch searchSsvd(const Matrix<float>& values, const SsvdOptions& options, int count, Progress& progress) {
  progress.stage("Fitting sparse layers", count);
  Progress inner = progress.nested();
  Matrix<float> byGene = values;
  Matrix<float> bySample = values.transposed();
  const double negligible = 1e-10 * sumOfSquares(values);

  BlockSearch search{.scoreName = "Singular value"};
  while (sizeOf(search.blocks) < count) {
    const double squares = sumOfSquares(byGene);
    if (squares <= negligible) break;
    const Layer layer = fitLayer(byGene, bySample, squares, options.gamma, inner);
    if (!layer.converged) {
      search.converged = false;
      search.notes.push_back(message("Layer ", search.blocks.size() + 1, " did not converge in ", mostIterations,
                                     " iterations, which ended the search."));
      break;
    }
    search.blocks.push_back(
        {.genes = supportOf(layer.genes), .samples = supportOf(layer.samples), .score = layer.strength});
    deflate(byGene, layer.genes, layer.samples, layer.strength, progress);
    deflate(bySample, layer.samples, layer.genes, layer.strength, progress);
    progress.advance();
  }
  sortByScore(search.blocks);
  markDownGenes(values, search.blocks, progress);
  return search;
}

}  // namespace exprism
