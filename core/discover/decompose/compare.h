#pragma once

#include "base/error.h"
#include "discover/decompose/options.h"

namespace exprism {

struct CompareVariantsOptions {
  std::optional<std::string> by;
  /// Unless set, the lasso keeps one weight.
  PenaltyOptions penalty;
  ComponentOptions components;

  void describe(OptionSheet& sheet);
};

struct VariantOutcome {
  Variant variant = Variant::L;
  /// Samples by components.
  Matrix<double> weights;
  std::vector<std::optional<std::string>> assigned;
  /// The share of the labelled samples whose largest weight is that of their label.
  std::optional<double> accuracy;
  /// The same for each of `topGenes`.
  std::vector<double> accuracyCurve;
};

struct VariantComparison {
  Names components;
  Names samples;
  /// For each sample, the component that its label names, if any.
  std::vector<std::optional<std::string>> labels;
  int labelled = 0;
  /// Empty unless there are labels and the components are perturbations.
  Indices topGenes;
  std::vector<VariantOutcome> variants;
  Penalty penalty;
  bool converged = true;
  Notes notes;
};

/// Fits all four variants, and scores their assignments against a clinical column.
VariantComparison compareVariants(const DecomposeInputs& inputs, const CompareVariantsOptions& options,
                                  Progress& progress);

}  // namespace exprism
