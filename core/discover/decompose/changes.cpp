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
    const float* offsets = offsets_.data();
    float* __restrict target = changes.data();
    for (int i = 0, count = sizeOf(changes); i < count; ++i) target[i] = (values[i] - offsets[i] - centre) * scale;
  }

  /// Each sample's mean and standard deviation over the genes, of its changes less its level, clipped to its limit.
  void summarise(std::vector<float> levels, std::vector<float> limits, std::vector<float>& means,
                 std::vector<float>& spreads, Progress& progress) const {
    using Lanes = simd::Vector<float>;
    constexpr int blockGenes = 512;
    constexpr int lanes = simd::lanes<float>;
    const int samples = sizeOf(offsets_);
    const int width = (samples + lanes - 1) / lanes * lanes;
    const int blocks = (genes() + blockGenes - 1) / blockGenes;
    levels.resize(width);
    limits.resize(width);
    Matrix<float> counts(blocks, width), sums(blocks, width), squares(blocks, width);
    parallelBlocks(progress, genes(), blockGenes, [&](int begin, int end) {
      std::vector<float> changes(width);
      const float *change = changes.data(), *level = levels.data(), *limit = limits.data();
      const int block = begin / blockGenes;
      float *count = &counts(block, 0), *sum = &sums(block, 0), *square = &squares(block, 0);
      for (int gene = begin; gene < end; ++gene) {
        read(rows_[gene], std::span(changes).first(samples));
        for (int i = 0, last = width; i < last; i += lanes) {
          const Lanes difference = simd::load(change + i) - simd::load(level + i);
          // NOLINTNEXTLINE(misc-redundant-expression): only NaN differs from itself.
          const auto present = difference == difference;
          const Lanes value = present ? clipped(difference, simd::load(limit + i)) : Lanes{};
          simd::store(count + i, simd::load(count + i) + (present ? simd::splat(1.0F) : Lanes{}));
          simd::store(sum + i, simd::load(sum + i) + value);
          simd::store(square + i, simd::load(square + i) + value * value);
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
  std::vector<float> limits(cohort.samples.size(), std::numeric_limits<float>::infinity());
  reader.summarise({}, limits, all.mean, all.spread, progress);
  // Ratios to a reference lie around 0.
  for (int sample = 0; sample < sizeOf(all.spread); ++sample)
    changes.areLevels |= reader.offsetOf(sample) > all.spread[sample] / 2;
  std::ranges::transform(all.spread, limits.begin(), [clip](float spread) { return clip * spread; });
  reader.summarise(all.mean, limits, all.clippedMean, all.clippedSpread, progress);
  parallelRows(progress, changes.values.rows(), changes.values.columns(), [&](int gene) {
    const std::span<float> row = changes.values.row(gene);
    reader.read(bound.rows[gene], row);
    if (!std::isnan(simd::dot(row.data(), row.data(), sizeOf(row)))) return;
    changes.gaps[gene] = indicesWhere(sizeOf(row), [&](int sample) { return std::isnan(row[sample]); });
    for (const int sample : changes.gaps[gene]) row[sample] = 0;
  });
  return changes;
}

}  // namespace exprism
