#include "regression/response.h"

namespace exprism {

void LogisticOptions::describe(OptionSheet& sheet) {
  response.describe(sheet);
  model.describe(sheet);
  sheet.add("confidence", confidence, "Confidence level", "The level of all intervals.")
      .between(0.5, 0.9999)
      .advanced();
}

ResponseResult regressResponse(const GroupsAndVariables& inputs, const LogisticOptions& options, Progress& progress) {
  ResponseResult result{.confidence = options.confidence};
  const auto read = [&](const Table& table, std::span<const int> eligible) {
    return responseOutcome(table, options.response, eligible, result.notes);
  };
  const OutcomeModel model(inputs, options.model, {}, read, result.notes, progress);
  const ModelOutcome& outcome = model.outcome();
  progress.stage("Fitting the logistic model");
  const Regression fit(outcome.likelihood(), model.terms(), progress);
  model.check(fit);
  result.added = model.addedValue(fit);
  result.variables = model.describe<LogisticVariable>(fit, result.confidence);
  result.likelihoodRatio = fit.likelihoodRatioTest();
  result.concordance = model.concordance(fit);
  if (const ModelTerm& term = model.lead().terms[0]; !term.level) {
    result.roc = rocCurve(term.values, outcome.followUp.events, result.confidence);
  }
  result.interactions = model.interactions(result.confidence);
  result.random = model.againstRandom();
  result.converged = fit.converged();
  result.response = *outcome.response;
  result.n = outcome.size();
  result.events = outcome.followUp.eventCount();
  return result;
}

}  // namespace exprism
