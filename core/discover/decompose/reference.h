#pragma once

#include <cmath>
#include <optional>

#include "base/error.h"
#include "base/options.h"
#include "base/progress.h"
#include "discover/decompose/model.h"

// References for mixtures: the linear expression of each pure type.
namespace exprism {

/// How a cohort's values are brought to the linear scale.
struct LinearScale {
  bool isLog = false;
  double pseudocount = 0;

  [[nodiscard]] float toLinear(float value) const {
    return isLog ? std::exp2(value) - static_cast<float>(pseudocount) : value;
  }
};

/// A reference, with its genes found in a cohort.
struct Mixture {
  Names types;
  Indices rows;
  /// Genes by types.
  Matrix<double> profiles;
  LinearScale scale;
};

/// For a model whose components are levels.
Mixture mixtureOf(const BoundModel& bound, const Cohort& cohort);

/// The rows, ascending, that are among any type's best `count`: highest in it against both the mean and the highest
/// of the other types. `errors` are the standard errors of the profiles, if known. Ties go by name.
Indices markerGenes(const Matrix<double>& profiles, const Matrix<double>& errors, const Names& genes, int count,
                    Progress& progress);

struct ReferenceInputs {
  /// Pure samples or single cells.
  Handle<Cohort> cohort;
};

struct ReferenceOptions {
  std::optional<std::string> by;
  int markers = 100;

  void describe(OptionSheet& sheet);
};

struct Reference {
  Names genes;
  Names types;
  /// How many samples or cells stand behind each type.
  Indices sizes;
  /// Genes by types: the mean on the linear scale.
  Matrix<double> profiles;
  Notes notes;
};

Reference buildReference(const ReferenceInputs& inputs, const ReferenceOptions& options, Progress& progress);

struct SampleClasses;

/// From the labelled samples of `pure`, on those of its genes that the cohort has.
Mixture mixtureOf(const Cohort& pure, const SampleClasses& classes, const Cohort& cohort, int markers,
                  Progress& progress);

}  // namespace exprism
