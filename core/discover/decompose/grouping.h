#pragma once

#include <optional>

#include "discover/decompose/options.h"

namespace exprism {

/// What weights are read by: the hallmarks if every component belongs to one, else the components themselves.
struct Units {
  Names names;
  Indices ofComponent;
  bool areHallmarks = false;
};

Units unitsOf(const FrozenDecomposition& model);

/// Samples by units: the sum of the weights of each unit's components.
Matrix<double> gather(const Matrix<double>& weights, const Units& units);

struct WeightGroups {
  Grouping grouping;
  std::vector<Group> groups;
};

/// For `Weights`, by pattern if most samples have a common one, else by largest weight.
WeightGroups groupByWeights(const Matrix<double>& weights, const Names& units, const Names& samples, Grouping grouping);

/// One group for each of the commoner labels, the largest first; then the rarer labels, and the samples with none.
std::vector<Group> groupByLabels(const std::vector<std::optional<int>>& labels, const Units& units,
                                 const Names& samples);

}  // namespace exprism
