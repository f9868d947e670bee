#include "heatmap/heatmap_cells.h"

#include <cmath>

#include "base/error.h"
#include "base/parallel.h"
#include "base/summary.h"

namespace exprism {
namespace {

/// Where each bin begins, and where the last one ends.
Indices edgesOf(BinnedRange range, int count) {
  if (range.from < 0 || range.to > count || range.bins < 1 || range.bins > std::int64_t{range.to} - range.from) {
    refuse("A tile must lie within the heatmap, and have from one bin to one for each row or column.");
  }
  Indices edges;
  for (std::int64_t bin = 0; bin <= range.bins; ++bin) {
    edges.push_back(range.from + bin * (range.to - range.from) / range.bins);
  }
  return edges;
}

}  // namespace

HeatmapCells::HeatmapCells(Handle<Matrix<float>> matrix, Indices genes, CellScaling scaling, Progress& progress)
    : matrix_(std::move(matrix)),
      genes_(std::move(genes)),
      samples_(allIndices(matrix_->columns())),
      scalings_(genes_.size()) {
  if (scaling == CellScaling::None) return;
  parallelRows(progress, sizeOf(genes_), matrix_->columns(), [&](int i) {
    const Moments moments = momentsOf(matrix_->row(genes_[i]));
    scalings_[i].centre = moments.mean;
    if (scaling == CellScaling::ZScore && moments.variance > 0) scalings_[i].factor = 1 / std::sqrt(moments.variance);
  });
}

void HeatmapCells::keepGenes(std::span<const int> positions) {
  genes_ = pick(genes_, positions);
  scalings_ = pick(scalings_, positions);
}

Matrix<float> HeatmapCells::tile(BinnedRange rows, BinnedRange columns, Progress& progress) const {
  const Indices rowEdges = edgesOf(rows, sizeOf(genes_));
  const Indices columnEdges = edgesOf(columns, sizeOf(samples_));
  const int width = columns.to - columns.from;
  const int* samples = samples_.data() + columns.from;
  auto means = Matrix<float>::uninitialised(rows.bins, columns.bins);
  parallelBlocks(progress, rows.bins, 4, [&](int begin, int end) {
    std::vector<float> gathered(width), sums(width), counts(width);
    for (int bin = begin; bin < end; ++bin) {
      std::ranges::fill(sums, 0);
      std::ranges::fill(counts, 0);
      for (int i = rowEdges[bin]; i < rowEdges[bin + 1]; ++i) {
        const float* source = matrix_->row(genes_[i]).data();
        const auto [centre, factor] = scalings_[i];
        for (int j = 0; j < width; ++j) gathered[j] = source[samples[j]];
        for (int j = 0; j < width; ++j) {
          const bool absent = std::isnan(gathered[j]);
          sums[j] += absent ? 0 : (gathered[j] - centre) * factor;
          counts[j] += absent ? 0.0F : 1.0F;
        }
      }
      for (int j = 0; j < columns.bins; ++j) {
        const auto total = [&](const std::vector<float>& parts) {
          return std::accumulate(parts.begin() + (columnEdges[j] - columns.from),
                                 parts.begin() + (columnEdges[j + 1] - columns.from), 0.0F);
        };
        means(bin, j) = total(sums) / total(counts);
      }
    }
  });
  return means;
}

Matrix<float> HeatmapCells::select(std::span<const int> rows, std::span<const int> columns, Progress& progress) const {
  const Indices samples = pick(samples_, columns);
  auto values = Matrix<float>::uninitialised(sizeOf(rows), sizeOf(columns));
  parallelRows(progress, values.rows(), values.columns(), [&](int i) {
    const float* source = matrix_->row(genes_[rows[i]]).data();
    const auto [centre, factor] = scalings_[rows[i]];
    float* target = values.row(i).data();
    for (int j = 0; j < sizeOf(samples); ++j) target[j] = (source[samples[j]] - centre) * factor;
  });
  return values;
}

}  // namespace exprism
