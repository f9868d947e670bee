#pragma once

#include "regression/features.h"

namespace exprism {

struct RiskOptions {
  FeatureOptions features;
  CovariateOptions adjust;
  EitherOutcome outcome;
  double alpha = 1;
  int folds = 5;
  int seed = 1;

  void describe(OptionSheet& sheet);
};

struct RiskTerm {
  std::string name;
  VariableKind kind = VariableKind::Gene;
  /// The logarithm of the hazard or odds ratio, for each standard deviation.
  double weight = 0;
};

/// A risk model as it is saved. It holds nothing of any one patient. A change to a field needs a new version.
struct RiskModel {
  static constexpr const char* formatName = "exprism-risk-model";
  static constexpr int newestVersion = 1;

  std::string format = formatName;
  int version = newestVersion;
  /// The endpoint's label, or the response's column.
  std::string outcome;
  bool predictsResponse = false;
  /// Largest weight first.
  std::vector<RiskTerm> terms;
  /// As they were typed.
  Names covariates;
  Names categories;
  int n = 0;
  int events = 0;
};

/// The path on all patients, as far as cross-validation followed it.
struct RiskPath {
  std::vector<double> penalties;
  /// The penalised terms that ever have a weight, in order of entry.
  Names names;
  /// weights[step][name]
  std::vector<std::vector<double>> weights;
  std::vector<double> deviances;
  int chosen = 0;
};

/// A third of each fold, by score.
struct RiskGroup {
  std::string name;
  int n = 0;
  int events = 0;
  /// Undefined for a response.
  std::optional<SurvivalCurve> curve;
};

struct RiskResult {
  /// Harrell's C, or the area under the ROC curve, of `scores`. Only patients of the same fold are compared.
  double concordance = 0.5;
  /// The same for the covariates alone; undefined if there are none.
  std::optional<double> baselineConcordance;
  std::vector<double> foldConcordances;
  /// The genes or variables of the model fitted to all patients, largest weight first.
  Names genes;
  Names samples;
  /// Each from the model that was chosen and fitted without that sample's fold. Higher means more events.
  std::vector<double> scores;
  /// From 1.
  Indices folds;
  /// innerFolds[fold][sample]: the folds that chose the penalty while that fold was left out; 0 for its own samples.
  std::vector<Indices> innerFolds;
  std::vector<RiskGroup> thirds;
  RiskPath path;
  RiskModel model;
  /// The model as text, to be saved. Filled in where the command is registered.
  std::string file;
  FeatureSource among = FeatureSource::Genes;
  int candidates = 0;
  /// One of these two is set.
  std::optional<Endpoint> endpoint;
  std::optional<ResponseCoding> response;
  Notes notes;
};

/// An elastic-net Cox or logistic model, judged by nested cross-validation.
RiskResult fitRiskModel(const VariableInputs& inputs, const RiskOptions& options, Progress& progress);

}  // namespace exprism
