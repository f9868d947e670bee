#pragma once

#include "clinical/cut.h"
#include "regression/model_outcome.h"

// From variables to the terms of a model.
namespace exprism {

/// A variable or a set of groups as a model takes it, by rows of the table.
struct Predictor {
  std::string name;
  VariableKind kind = VariableKind::Column;
  /// Empty for a category.
  std::vector<double> numbers;
  /// Of a measurement, only the population: the rows that have a value.
  Membership levels;
  GeneSignature genes;
};

Predictor measuredPredictor(const VariableColumn& column);
Predictor groupedPredictor(const VariableColumn& column, Membership levels);

struct CovariateOptions {
  Names covariates;
  Names categories;

  void describe(OptionSheet& sheet);
  /// Numbers are measurements, unless named among the categories.
  [[nodiscard]] std::vector<Predictor> find(const VariableFinder& finder) const;
};

/// Those of the rows, which must ascend, that have a value of every predictor.
Indices completeRows(Indices rows, std::span<const Predictor> predictors, Notes& notes);

struct ModelTerm {
  /// Undefined for a measurement.
  std::optional<std::string> level;
  int n = 0;
  int events = 0;
  /// One for each subject.
  std::vector<double> values;
};

struct ReferenceLevel {
  std::string level;
  int n = 0;
  int events = 0;
};

struct ModelVariable {
  std::string name;
  std::optional<ReferenceLevel> reference;
  std::vector<ModelTerm> terms;
};

/// Levels that part the subjects are compared with a reference: one named as "pos" or "ER=pos", or else the first.
/// Other groups each get an in-or-out term.
std::vector<ModelVariable> modelVariablesOf(std::span<const Predictor> predictors, const ModelOutcome& outcome,
                                            const Names& references = {});

/// One row for each term of the variables, one column for each of the subjects.
Matrix<double> termsOf(std::span<const ModelVariable> variables, std::span<const int> subjects);

}  // namespace exprism
