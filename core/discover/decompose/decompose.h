#pragma once

#include <optional>

#include "base/error.h"
#include "discover/decompose/options.h"

namespace exprism {

struct HallmarkWeights {
  Names names;
  /// Samples by hallmarks: the sum of the weights of each hallmark's gene sets.
  Matrix<double> weights;
};

struct Decomposition {
  Names components;
  Names samples;
  /// Samples by components.
  Matrix<double> weights;
  /// For each sample, the component with the largest absolute weight; none if all are 0.
  std::vector<std::optional<std::string>> assigned;
  /// For each sample, the share of its sum of squares that the fit accounts for.
  std::vector<double> explained;
  /// For each sample, the lasso's mu at its weights; empty unless the variant is L.
  std::vector<double> mu;
  std::optional<HallmarkWeights> hallmarks;
  std::vector<Group> groups;
  /// One for each sample, if they were asked for.
  std::vector<LassoPath> paths;
  Variant variant = Variant::L;
  std::optional<Penalty> penalty;
  Normalisation normalise = Normalisation::None;
  Grouping grouping = Grouping::Pattern;
  int genesUsed = 0;
  int genesOffered = 0;
  bool converged = true;
  Notes notes;
};

Decomposition decompose(const DecomposeInputs& inputs, const DecomposeOptions& options, Progress& progress);

/// One sample with its whole path, normalised as it would be with the rest of its cohort.
Decomposition decomposeSample(const DecomposeInputs& inputs, const std::string& sample, const DecomposeOptions& options,
                              Progress& progress);

FrozenDecomposition freezeDecomposition(const DecomposeInputs& inputs, const DecomposeOptions& options,
                                        Progress& progress);

/// With `ownCentres`, genes are centred on the new cohort, as data from another platform must be; else on the model's.
Decomposition applyDecomposition(const FrozenDecomposition& model, const Cohort& cohort, bool ownCentres,
                                 Progress& progress);

/// The components, with the variant and the penalty.
BoundModel fittingModel(const DecomposeInputs& inputs, const FitOptions& options, Notes& notes, Progress& progress);

}  // namespace exprism
