#pragma once

#include "regression/outcome_model.h"

namespace exprism {

struct CoxOptions {
  OutcomeOptions outcome;
  ModelOptions model;
  Names strata;
  Ties ties = Ties::Efron;

  void describe(OptionSheet& sheet);
};

struct CoxTerm {
  TermSummary term;
  std::optional<RatioEstimate> hazard;
};

struct CoxVariable {
  std::string name;
  /// The level that the others are compared with. Undefined for a measurement, and for groups that are each
  /// compared with the patients outside them.
  std::optional<ReferenceLevel> reference;
  std::vector<CoxTerm> terms;
  /// A small p says that the hazard ratios change with time.
  ChiSquaredTest proportionality;
};

struct CoxResult {
  AddedValue added;
  std::vector<CoxVariable> variables;
  ChiSquaredTest likelihoodRatio;
  ChiSquaredTest wald;
  ChiSquaredTest score;
  ChiSquaredTest proportionality;
  double concordance = 0.5;
  std::vector<Interaction> interactions;
  std::optional<RandomSignatures> random;
  Names strata;
  bool converged = false;
  Endpoint endpoint;
  std::vector<EventValue> eventValues;
  int n = 0;
  int events = 0;
  double confidence = 0;
  Notes notes;
};

/// One model of the groups or a variable and the covariates together, on the patients who have all of them.
CoxResult regressHazard(const GroupsAndVariables& inputs, const CoxOptions& options, Progress& progress);

}  // namespace exprism
