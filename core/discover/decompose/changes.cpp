#include "discover/decompose/changes.h"

#include <array>
#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"

namespace exprism {
namespace {

/// The background's genes, read as changes.
class ChangeReader {
 public:
  ChangeReader(const BoundModel& bound, const Cohort& cohort, Progress& progress)
      : cohort_(cohort), offsets_(cohort.samples.size()) {
    const FrozenDecomposition& model = bound.model;
    rows_ = bound.centredOnCohort ? allIndices(sizeOf(cohort.genes)) : bound.rows;
    centres_.resize(cohort.genes.size());
    scales_.resize(cohort.genes.size(), 1);
    parallelRows(progress, sizeOf(rows_), sizeOf(offsets_), [&](int gene) {
      const int row = rows_[gene];
      if (!bound.centredOnCohort) {
        centres_[row] = model.centres[gene];
        scales_[row] = 1 / model.spreads[gene];
        return;
      }
      const Moments moments = momentsOf(cohort.values().row(row));
      centres_[row] = moments.mean;
      if (model.normalise == Normalisation::ZScore && moments.variance > 0)
        scales_[row] = 1 / std::sqrt(moments.variance);
    });
    if (model.normalise != Normalisation::WithinSample) return;
    for (int sample = 0; sample < sizeOf(offsets_); ++sample) offsets_[sample] = medianOfSample(cohort, sample);
  }

  [[nodiscard]] int genes() const { return sizeOf(rows_); }

  [[nodiscard]] float offsetOf(int sample) const { return offsets_[sample]; }

  void read(int row, std::span<float> changes) const {
    const float* values = cohort_.values().row(row).data();
    const float centre = centres_[row];
    const float scale = scales_[row];
    for (int i = 0; i < sizeOf(changes); ++i) changes[i] = (values[i] - offsets_[i] - centre) * scale;
  }

  /// Each sample's mean and standard deviation over the genes, of transform(sample, change).
  template <class Transform>
  void summarise(std::vector<float>& means, std::vector<float>& spreads, Progress& progress,
                 const Transform& transform) const {
    constexpr int blockGenes = 512;
    const int samples = sizeOf(offsets_);
    const int blocks = (genes() + blockGenes - 1) / blockGenes;
    Matrix<float> counts(blocks, samples), sums(blocks, samples), squares(blocks, samples);
    parallelBlocks(progress, genes(), blockGenes, [&](int begin, int end) {
      std::vector<float> changes(samples);
      float* __restrict count = &counts(begin / blockGenes, 0);
      float* __restrict sum = &sums(begin / blockGenes, 0);
      float* __restrict square = &squares(begin / blockGenes, 0);
      for (int gene = begin; gene < end; ++gene) {
        read(rows_[gene], changes);
        for (int i = 0; i < samples; ++i) {
          const bool present = !std::isnan(changes[i]);
          const float transformed = transform(i, changes[i]);
          const float value = present ? transformed : 0.0F;
          count[i] += present ? 1.0F : 0.0F;
          sum[i] += value;
          square[i] += value * value;
        }
      }
    });
    means.assign(samples, 0);
    spreads.assign(samples, 0);
    for (int i = 0; i < samples; ++i) {
      double count = 0, sum = 0, square = 0;
      for (int block = 0; block < blocks; ++block) {
        count += counts(block, i);
        sum += sums(block, i);
        square += squares(block, i);
      }
      if (count > 0) means[i] = sum / count;
      if (count > 1) spreads[i] = std::sqrt(std::max(square - sum * sum / count, 0.0) / (count - 1));
    }
  }

 private:
  const Cohort& cohort_;
  Indices rows_;
  /// One of each for each of the cohort's genes.
  std::vector<float> centres_;
  std::vector<float> scales_;
  /// Subtracted from all of a sample's values.
  std::vector<float> offsets_;
};

}  // namespace

double lengthOf(std::span<const double> weights) {
  return std::sqrt(simd::dot(weights.data(), weights.data(), sizeOf(weights)));
}

void weightedSum(const Matrix<float>& values, const Indices& rows, std::span<const double> weights,
                 std::span<float> sums) {
  const double length = lengthOf(weights);
  std::ranges::fill(sums, 0.0F);
  for (int i = 0; i < sizeOf(rows); ++i)
    simd::addScaled(sums.data(), values.row(rows[i]).data(), static_cast<float>(weights[i] / length), sizeOf(sums));
}

double medianOfSample(const Cohort& cohort, int sample) {
  return quantileOf(cohort.values().select(allIndices(sizeOf(cohort.genes)), std::array{sample}).cells(), 0.5);
}

Changes changesOf(const BoundModel& bound, const Cohort& cohort, double clip, Progress& progress) {
  const ChangeReader reader(bound, cohort, progress);
  Changes changes{.values = Matrix<float>::uninitialised(sizeOf(bound.rows), sizeOf(cohort.samples)),
                  .gaps = std::vector<Indices>(bound.rows.size()),
                  .withinCohort = bound.centredOnCohort,
                  .background = {.genes = reader.genes()}};
  Background& all = changes.background;
  reader.summarise(all.mean, all.spread, progress, [](int, float change) { return change; });
  // Ratios to a reference lie around 0.
  for (int sample = 0; sample < sizeOf(all.spread); ++sample)
    changes.areLevels |= reader.offsetOf(sample) > all.spread[sample] / 2;
  reader.summarise(all.clippedMean, all.clippedSpread, progress,
                   [mean = all.mean.data(), spread = all.spread.data(), times = static_cast<float>(clip)](
                       int sample, float change) { return clipped(change - mean[sample], times * spread[sample]); });
  parallelRows(progress, changes.values.rows(), changes.values.columns(), [&](int gene) {
    const std::span<float> row = changes.values.row(gene);
    reader.read(bound.rows[gene], row);
    changes.gaps[gene] = indicesWhere(sizeOf(row), [&](int sample) { return std::isnan(row[sample]); });
    for (const int sample : changes.gaps[gene]) row[sample] = 0;
  });
  return changes;
}

}  // namespace exprism
