#pragma once

#include "clinical/membership.h"
#include "clinical/outcome.h"
#include "stats/cox.h"

namespace exprism {

struct CoxOptions {
  OutcomeOptions outcome;
  std::optional<std::string> by;
  Names covariates;
  Names references;
  Ties ties = Ties::Efron;

  void describe(OptionSheet& sheet);
};

struct CoxTerm {
  /// Undefined for a measurement, whose hazard ratio is for each unit.
  std::optional<std::string> level;
  int n = 0;
  int events = 0;
  Estimability estimability = Estimability::Finite;
  std::optional<HazardRatio> hazard;
};

struct CoxBaseline {
  std::string level;
  int n = 0;
  int events = 0;
};

struct CoxVariable {
  std::string name;
  /// The level that the others are compared with. Undefined for a measurement, and for groups that are each
  /// compared with the patients outside them.
  std::optional<CoxBaseline> reference;
  std::vector<CoxTerm> terms;
  /// A small p says that the hazard ratios change with time.
  ChiSquaredTest proportionality;
};

struct CoxResult {
  std::vector<CoxVariable> variables;
  ChiSquaredTest likelihoodRatio;
  ChiSquaredTest wald;
  ChiSquaredTest score;
  ChiSquaredTest proportionality;
  double concordance = 0.5;
  bool converged = false;
  Endpoint endpoint;
  std::vector<EventValue> eventValues;
  int n = 0;
  int events = 0;
  double confidence = 0;
  Notes notes;
};

/// One model of the groups and the covariates together, on the patients who have all of them.
CoxResult regressHazard(const GroupedInputs& inputs, const CoxOptions& options, Progress& progress);

}  // namespace exprism
