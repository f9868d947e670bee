#include "risk/validation.h"

#include <cmath>

#include "stats/concordance.h"

namespace exprism {
namespace {

constexpr const char* riskScoreName = "Risk score";

void requireUsable(const RiskModel& model) {
  if (model.version > RiskModel::newestVersion) {
    refuse("This risk model was saved by a newer Exprism (format ", model.version, "). Update Exprism to open it.");
  }
  if (model.terms.empty()) refuse("This risk model is empty: nothing improved on chance or on its covariates.");
}

/// Standardising within the cohort makes the score independent of the platform's scale.
VariableSet riskScoresOf(const RiskModel& model, const VariableFinder& finder, RiskValidation& result) {
  const Names& samples = finder.table().ids;
  Matrix<float> values(0, sizeOf(samples));
  std::vector<double> weights;
  double all = 0;
  double found = 0;
  for (const RiskTerm& term : model.terms) {
    all += std::abs(term.weight);
    const std::optional<VariableColumn> column = finder.lookUp(term.name, term.kind);
    if (!column || !(momentsOf(column->numbers).variance > 0)) {
      result.termsMissing.push_back(term.name);
      continue;
    }
    values.resizeRows(values.rows() + 1);
    std::ranges::copy(column->numbers, values.row(values.rows() - 1).begin());
    weights.push_back(term.weight);
    found += std::abs(term.weight);
  }
  result.termsFound = sizeOf(weights);
  result.coverage = found > 0 ? found / all : 0;
  const std::string coverage = message(
      "This cohort has ", result.termsFound, " of the model's ", counted(sizeOf(model.terms), "term"), ", with ",
      std::lround(100 * result.coverage), "% of its weight. Not found: ", listed(result.termsMissing), ".");
  if (result.coverage < 0.5) refuse(coverage, " At least half of the weight is needed.");
  if (!result.termsMissing.empty()) result.notes.push_back(coverage);

  VariableSet set{.names = {riskScoreName}};
  const std::vector<double> means = signatureScores(values, allIndices(values.rows()), weights);
  for (int row = 0; row < sizeOf(samples); ++row) {
    if (std::isnan(means[row])) continue;
    set.samples.push_back(samples[row]);
    set.values.push_back({means[row] * found});
  }
  return set;
}

/// Those that were asked for, else those of the model's own that this table has.
CovariateOptions adjustmentFor(const RiskModel& model, const CovariateOptions& asked, const Table& table,
                               Notes& notes) {
  if (!asked.covariates.empty() || !asked.categories.empty()) return asked;
  CovariateOptions own{model.covariates, model.categories};
  Names absent;
  for (Names* names : {&own.covariates, &own.categories}) {
    std::erase_if(*names, [&](const std::string& name) {
      if (table.find(name) == nullptr && std::ranges::count(absent, name) == 0) absent.push_back(name);
      return table.find(name) == nullptr;
    });
  }
  if (!absent.empty()) notes.push_back(message("Not adjusted for ", listed(absent), ", which this table lacks."));
  return own;
}

/// The endpoint that the model was made for, if the table has it and no other was named.
OutcomeOptions endpointFor(const RiskModel& model, OutcomeOptions options, const Table& table) {
  if (options.time || options.event) return options;
  for (const Endpoint& endpoint : findEndpoints(table)) {
    if (endpoint.label == model.outcome) options.time = endpoint.time;
  }
  return options;
}

}  // namespace

void RiskValidationOptions::describe(OptionSheet& sheet) {
  adjust.describe(sheet);
  outcome.describe(sheet);
}

RiskValidation validateRiskModel(const RiskModel& model, const VariableInputs& inputs,
                                 const RiskValidationOptions& options, Progress& progress) {
  requireUsable(model);
  RiskValidation result;
  const VariableFinder finder(inputs, result.notes, progress);
  const Table& table = finder.table();
  result.variables = {riskScoresOf(model, finder, result)};
  GroupsAndVariables scored{inputs.clinical, {}, inputs.cohort, result.variables};
  scored.variables.insert(scored.variables.end(), inputs.variables.begin(), inputs.variables.end());
  const ModelOptions adjusted{.by = message("score:", riskScoreName),
                              .adjust = adjustmentFor(model, options.adjust, table, result.notes)};

  Notes notes;
  if (model.predictsResponse || options.outcome.response.column) {
    LogisticOptions logistic{options.outcome.response, adjusted, options.outcome.survival.confidence};
    if (!logistic.response.column && table.find(model.outcome) != nullptr) logistic.response.column = model.outcome;
    result.response = regressResponse(scored, logistic, progress);
    result.concordance = result.response->roc->auc;
    notes = result.response->notes;
  } else {
    const OutcomeOptions outcome = endpointFor(model, options.outcome.survival, table);
    result.cox = regressHazard(scored, {outcome, adjusted}, progress);
    Notes repeated;
    const Predictor score =
        measuredPredictor(*VariableFinder(scored, repeated, progress).lookUp(riskScoreName, VariableKind::Score));
    const ModelOutcome everyone = survivalOutcome(table, outcome, Ties::Efron, score.levels.population, repeated);
    result.concordance = concordanceOf(everyone.followUp, pick(score.numbers, everyone.rows));
    notes = result.cox->notes;
    if (result.cox->endpoint.label != model.outcome) {
      notes.push_back(
          message("The model was made for ", model.outcome, ", and is tested on ", result.cox->endpoint.label, "."));
    }
  }
  result.notes.insert(result.notes.end(), notes.begin(), notes.end());
  return result;
}

}  // namespace exprism
