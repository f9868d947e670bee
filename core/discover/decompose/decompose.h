#pragma once

#include <optional>

#include "base/error.h"
#include "base/variable.h"
#include "discover/decompose/activities.h"
#include "discover/decompose/fractions.h"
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

  // For components that are changes; see ActivityScores.
  std::optional<Matrix<double>> activities;
  std::optional<ActivityUnit> activityUnit;
  /// For gene sets that mark the cells around a tumour: a score for each sample, not a fraction.
  std::optional<std::vector<double>> purity;

  // For components that are levels; see MixtureFractions.
  std::optional<Matrix<double>> fractions;
  std::optional<std::vector<double>> other;
  std::optional<OtherBasis> otherBasis;
  std::optional<std::vector<double>> agreement;
  std::vector<Names> alike;

  /// Half the width of the 95% interval of each activity or fraction.
  std::optional<Matrix<float>> margins;
  /// For each sample, the component that beats chance, if any. Where groups go by the weights, the largest weight.
  std::vector<std::optional<std::string>> assigned;
  /// The activities or fractions, for other analyses to test.
  std::vector<VariableSet> variables;
  /// For each component, the genes that it came with, and those of them that the cohort has.
  Indices genesListed;
  Indices genesFound;

  /// Samples by components. It has no rows if weights were not asked for.
  Matrix<double> weights;
  /// For each sample, the share of its sum of squares that the fit accounts for.
  std::vector<double> explained;
  /// For each sample, the lasso's mu at its weights; empty unless the variant is a lasso.
  std::vector<double> mu;
  std::optional<HallmarkWeights> hallmarks;
  std::vector<Group> groups;
  /// One for each sample, if they were asked for.
  std::vector<LassoPath> paths;
  Variant variant = Variant::L;
  std::optional<Penalty> penalty;
  Normalisation normalise = Normalisation::None;
  Grouping grouping = Grouping::Label;
  int genesUsed = 0;
  int genesOffered = 0;
  bool converged = true;
  Notes notes;
};

Decomposition decompose(const DecomposeInputs& inputs, const DecomposeOptions& options, Progress& progress);

/// The weights of one sample with its whole path, normalised as it would be with the rest of its cohort.
Decomposition decomposeSample(const DecomposeInputs& inputs, const std::string& sample, const DecomposeOptions& options,
                              Progress& progress);

FrozenDecomposition freezeDecomposition(const DecomposeInputs& inputs, const DecomposeOptions& options,
                                        Progress& progress);

/// With `ownCentres`, genes are centred on the new cohort, as data from another platform must be; else on the model's.
/// Groups go by the weights, which unlike labels need no cohort to be judged against.
Decomposition applyDecomposition(const FrozenDecomposition& model, const Cohort& cohort, bool ownCentres,
                                 Progress& progress);

/// The components, with the variant and the penalty.
BoundModel fittingModel(const DecomposeInputs& inputs, const FitOptions& options, Notes& notes, Progress& progress);

}  // namespace exprism
