#pragma once

#include "regression/outcome_model.h"
#include "stats/logistic.h"

namespace exprism {

struct LogisticOptions {
  ResponseOptions response;
  ModelOptions model;
  double confidence = 0.95;

  void describe(OptionSheet& sheet);
};

struct LogisticTerm {
  TermSummary term;
  std::optional<RatioEstimate> odds;
};

struct LogisticVariable {
  std::string name;
  std::optional<ReferenceLevel> reference;
  std::vector<LogisticTerm> terms;
};

struct ResponseResult {
  AddedValue added;
  std::vector<LogisticVariable> variables;
  ChiSquaredTest likelihoodRatio;
  /// The area under the ROC curve of the whole model, on the patients it was fitted to.
  double concordance = 0.5;
  /// Of the first variable of interest alone, if it is a number. Its area is under a half if responders are lower.
  std::optional<RocCurve> roc;
  std::vector<Interaction> interactions;
  std::optional<RandomSignatures> random;
  bool converged = false;
  ResponseCoding response;
  int n = 0;
  int events = 0;
  double confidence = 0;
  Notes notes;
};

/// Logistic regression of a response on groups or a variable, and covariates.
ResponseResult regressResponse(const GroupsAndVariables& inputs, const LogisticOptions& options, Progress& progress);

}  // namespace exprism
