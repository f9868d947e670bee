#pragma once

#include "base/error.h"
#include "discover/decompose/options.h"

namespace exprism {

struct WeightStabilityOptions {
  int resamples = 100;
  double level = 0.95;
  FitOptions fit;
  int seed = 1;

  void describe(OptionSheet& sheet);
};

/// All matrices are samples by components.
struct WeightStability {
  Names components;
  Names samples;
  /// From all the genes.
  Matrix<double> weights;
  /// The share of resamples in which the weight is not 0.
  Matrix<float> frequency;
  /// The percentile interval.
  Matrix<float> lower;
  Matrix<float> upper;
  /// For each sample, the share of resamples that have the same largest weight.
  std::vector<double> assignmentKept;
  /// For each component: in how many samples it is non-zero, and how often it then stays so, on average.
  Indices selectedIn;
  std::vector<std::optional<double>> recurrence;
  int resamples = 0;
  double level = 0;
  bool converged = true;
  Notes notes;
};

/// Draws the genes again, with replacement, and repeats the whole fit, the choice of penalty included.
WeightStability weightStability(const DecomposeInputs& inputs, const WeightStabilityOptions& options,
                                Progress& progress);

}  // namespace exprism
