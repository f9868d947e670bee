#pragma once

#include "base/progress.h"
#include "base/simd.h"
#include "discover/decompose/model.h"

namespace exprism {

/// How all of a sample's genes have changed: what a random signature would be drawn from.
struct Background {
  int genes = 0;
  // One of each for each sample.
  std::vector<float> mean;
  /// The standard deviation about that mean.
  std::vector<float> spread;
  /// The same two, of the differences from the mean once they are clipped to so many spreads.
  std::vector<float> clippedMean;
  std::vector<float> clippedSpread;
};

/// A cohort's values as changes, for the genes of a model.
struct Changes {
  /// Genes by samples; 0 where missing.
  Matrix<float> values;
  /// For each gene, the samples that have no value.
  std::vector<Indices> gaps;
  /// Genes were centred on this cohort. Then all its genes are the background; else the model's alone.
  bool withinCohort = false;
  /// Absolute expression with nothing to compare it to: it shows which genes are high, not which have changed.
  bool areLevels = false;
  Background background;
};

template <class Value>
Value clipped(Value value, Value limit) {
  return simd::min(simd::max(value, -limit), limit);
}

Changes changesOf(const BoundModel& bound, const Cohort& cohort, double clip, Progress& progress);

double lengthOf(std::span<const double> weights);

/// Sets `sums` to the weighted sum of these rows, with the weights scaled to unit length.
void weightedSum(const Matrix<float>& values, const Indices& rows, std::span<const double> weights,
                 std::span<float> sums);

/// The median of all of one sample's genes.
double medianOfSample(const Cohort& cohort, int sample);

}  // namespace exprism
