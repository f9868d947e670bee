#pragma once

#include <cmath>

#include "base/error.h"
#include "discover/decompose/options.h"

namespace exprism {

/// The labels of an experiment's samples: perturbations, or pure types.
struct SampleClasses {
  Names names;
  /// The samples that have a class, and the class of each.
  Indices samples;
  Indices labels;
};

/// `only` names the classes to keep; all if it is empty.
SampleClasses classesOf(const Cohort& experiment, const Handle<Table>& table,
                        const std::optional<std::string>& columnName, const Names& only, Notes& notes);
/// Of the inputs' perturbations.
SampleClasses classesOf(const DecomposeInputs& inputs, const ComponentOptions& options, Notes& notes);

struct ClassSums {
  double count = 0;
  double sum = 0;
  double squares = 0;

  void add(double value) { *this = {count + 1, sum + value, squares + value * value}; }
  [[nodiscard]] ClassSums less(const ClassSums& part) const {
    return {count - part.count, sum - part.sum, squares - part.squares};
  }
  [[nodiscard]] double mean() const { return sum / count; }
  [[nodiscard]] double deviation() const {
    return count < 2 ? 0 : std::sqrt(std::max(squares - sum * mean(), 0.0) / (count - 1));
  }
};

/// Of transform(value), for values in the order of `classes.samples`.
std::vector<ClassSums> classSums(std::span<const float> values, const SampleClasses& classes, const auto& transform) {
  std::vector<ClassSums> sums(classes.names.size());
  for (int i = 0; i < sizeOf(values); ++i) {
    if (!std::isnan(values[i])) sums[classes.labels[i]].add(transform(values[i]));
  }
  return sums;
}

}  // namespace exprism
