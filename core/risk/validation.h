#pragma once

#include "regression/response.h"
#include "risk/risk_model.h"
#include "survival/cox_regression.h"

namespace exprism {

struct RiskValidationOptions {
  CovariateOptions adjust;
  EitherOutcome outcome;

  void describe(OptionSheet& sheet);
};

struct RiskValidation {
  /// Of the score alone.
  double concordance = 0.5;
  /// The score, adjusted for the covariates. One of these two is set.
  std::optional<CoxResult> cox;
  std::optional<ResponseResult> response;
  int termsFound = 0;
  Names termsMissing;
  /// The share of the model's weight that those found carry.
  double coverage = 0;
  /// One, "Risk score": the weighted sum of the terms, each standardised within this cohort.
  std::vector<VariableSet> variables;
  Notes notes;
};

/// Tests a saved risk model on another cohort, with its weights unchanged.
RiskValidation validateRiskModel(const RiskModel& model, const VariableInputs& inputs,
                                 const RiskValidationOptions& options, Progress& progress);

}  // namespace exprism
