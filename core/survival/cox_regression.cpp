#include "survival/cox_regression.h"

namespace exprism {
namespace {

void testDrift(const CoxModel& fit, CoxResult& result) {
  std::vector<Indices> termSets;
  termSets.reserve(result.variables.size() + 1);
  int count = 0;
  for (const CoxVariable& variable : result.variables) {
    Indices& set = termSets.emplace_back(variable.terms.size());
    for (int& term : set) term = count++;
  }
  termSets.push_back(allIndices(count));
  const std::vector<ChiSquaredTest> drifts = fit.testProportionality(termSets);
  Names drifting;
  for (int i = 0; i < sizeOf(result.variables); ++i) {
    result.variables[i].proportionality = drifts[i];
    if (drifts[i].p < 0.05) drifting.push_back(result.variables[i].name);
  }
  result.proportionality = drifts.back();
  if (result.proportionality.p < 0.05 && result.events >= 5 * result.proportionality.degrees && !drifting.empty()) {
    result.notes.push_back(message("The effect of ", listed(drifting),
                                   " seems to change with time, so a single hazard ratio is only an average."));
  }
}

}  // namespace

void CoxOptions::describe(OptionSheet& sheet) {
  model.describe(sheet);
  sheet.add("strata", strata, "Strata", "Each level gets its own baseline hazard.").column();
  outcome.describe(sheet);
  sheet.add("ties", ties, "Tied times", "How events at the same time are treated.").advanced();
}

CoxResult regressHazard(const GroupsAndVariables& inputs, const CoxOptions& options, Progress& progress) {
  CoxResult result{.confidence = options.outcome.confidence};
  const auto read = [&](const Table& table, std::span<const int> eligible) {
    return survivalOutcome(table, options.outcome, options.ties, eligible, result.notes);
  };
  const OutcomeModel model(inputs, options.model, options.strata, read, result.notes, progress);
  const ModelOutcome& outcome = model.outcome();
  progress.stage("Fitting the Cox model");
  const CoxModel fit(outcome.followUp, model.terms(), options.ties, progress, model.strata());
  model.check(fit);
  result.added = model.addedValue(fit);
  result.variables = model.describe<CoxVariable>(fit, result.confidence);
  testDrift(fit, result);
  result.likelihoodRatio = fit.likelihoodRatioTest();
  result.wald = fit.waldTest();
  result.score = fit.scoreTest();
  result.concordance = model.concordance(fit);
  result.interactions = model.interactions(result.confidence);
  result.random = model.againstRandom();
  result.strata = model.strataNames();
  result.converged = fit.converged();
  result.endpoint = *outcome.endpoint;
  result.eventValues = outcome.eventValues;
  result.n = outcome.size();
  result.events = outcome.followUp.eventCount();
  return result;
}

}  // namespace exprism
