#include "risk/risk_model.h"

#include <cmath>

#include "base/parallel.h"
#include "base/random.h"
#include "risk/penalty_search.h"
#include "stats/concordance.h"

namespace exprism {
namespace {

constexpr int fewestEventsInFold = 3;
/// The path that is shown and saved is solved to the precision of the floats it is computed from.
constexpr double finalTolerance = 1e-13;

PenalisedProblem problemOf(const Matrix<double>& covariates, const Features& features, const ModelOutcome& outcome,
                           double alpha, Progress& progress) {
  const int first = covariates.rows();
  PenalisedProblem problem{Matrix<float>::uninitialised(first + features.size(), outcome.size()), first, alpha};
  parallelBlocks(progress, problem.terms.rows(), 64, [&](int begin, int end) {
    std::vector<double> values(outcome.size());
    for (int term = begin; term < end; ++term) {
      if (term >= first) features.centred(term - first, outcome.rows, values);
      const std::span<const double> source = term < first ? covariates.row(term) : std::span<const double>(values);
      const Moments moments = momentsOf(source);
      const double scale = moments.variance > 0 ? 1 / std::sqrt(moments.variance) : 0;
      std::ranges::transform(source, problem.terms.row(term).begin(),
                             [&](double value) { return static_cast<float>((value - moments.mean) * scale); });
    }
  });
  return problem;
}

/// Each subject's sum of squares, to order them by something other than their names.
std::vector<double> fingerprintsOf(const Matrix<float>& terms) {
  std::vector<double> sums(terms.columns());
  for (int term = 0; term < terms.rows(); ++term) {
    for (int subject = 0; subject < terms.columns(); ++subject)
      sums[subject] += terms(term, subject) * terms(term, subject);
  }
  return sums;
}

/// At random, with the events shared out evenly.
std::vector<Indices> foldsOf(Indices subjects, const FollowUp& followUp, std::span<const double> fingerprints,
                             int count, Random random) {
  std::ranges::stable_sort(subjects, {},
                           [&](int subject) { return std::pair(followUp.times[subject], fingerprints[subject]); });
  random.shuffle(subjects);
  std::ranges::stable_partition(subjects, [&](int subject) { return followUp.events[subject] != 0; });
  std::vector<Indices> folds(count);
  for (int i = 0; i < sizeOf(subjects); ++i) folds[i % count].push_back(subjects[i]);
  for (Indices& fold : folds) std::ranges::sort(fold);
  return folds;
}

RiskPath pathOf(const PenaltySearch& search, const Features& features, int first) {
  Indices entered;
  for (auto weights : search.weights) {
    std::ranges::stable_sort(weights, {}, [](const auto& entry) { return -std::abs(entry.second); });
    for (const auto& [term, weight] : weights) {
      if (term >= first && std::ranges::count(entered, term) == 0) entered.push_back(term);
    }
  }
  RiskPath path{.penalties = search.penalties, .deviances = search.deviances, .chosen = search.best};
  for (const int term : entered) path.names.push_back(features.name(term - first));
  for (const auto& weights : search.weights) {
    std::vector<double>& row = path.weights.emplace_back(entered.size());
    for (const auto& [term, weight] : weights) {
      if (term >= first) row[std::ranges::find(entered, term) - entered.begin()] = weight;
    }
  }
  return path;
}

std::vector<RiskGroup> thirdsOf(std::span<const double> scores, const std::vector<Indices>& folds,
                                const ModelOutcome& outcome, double confidence) {
  Indices thirdOf(scores.size());
  for (const Indices& fold : folds) {
    const std::vector<double> ranks = ranksOf(pick(scores, fold));
    for (int i = 0; i < sizeOf(fold); ++i) thirdOf[fold[i]] = static_cast<int>(3 * (ranks[i] - 0.5) / sizeOf(fold));
  }
  std::vector<RiskGroup> groups;
  for (int third = 0; third < 3; ++third) {
    const FollowUp own =
        outcome.followUp.select(indicesWhere(outcome.size(), [&](int subject) { return thirdOf[subject] == third; }));
    if (own.size() == 0) continue;
    groups.push_back({std::array{"Low", "Middle", "High"}[third], own.size(), own.eventCount(),
                      outcome.response ? std::nullopt : std::optional(kaplanMeier(own, confidence))});
  }
  return groups;
}

Indices foldNumbers(const std::vector<Indices>& folds, int subjects) {
  Indices numbers(subjects);
  for (int fold = 0; fold < sizeOf(folds); ++fold) {
    for (const int subject : folds[fold]) numbers[subject] = fold + 1;
  }
  return numbers;
}

/// Scores each fold's patients by the search that left them out.
void judge(std::span<const PenaltySearch> searches, const std::vector<Indices>& folds, const ModelOutcome& outcome,
           const Table& table, const RiskOptions& options, RiskResult& result) {
  std::vector<double> scores(outcome.size());
  std::vector<double> baseline(outcome.size());
  const Indices order = orderOf(outcome.rows);
  for (int fold = 0; fold < sizeOf(folds); ++fold) {
    for (const int subject : folds[fold]) {
      scores[subject] = searches[fold].scores[subject];
      baseline[subject] = searches[fold].baselineScores[subject];
    }
    result.innerFolds.push_back(pick(foldNumbers(searches[fold].folds, outcome.size()), order));
    result.foldConcordances.push_back(concordanceOf(outcome.followUp, scores, {folds[fold]}));
  }
  result.concordance = concordanceOf(outcome.followUp, scores, folds);
  if (!options.adjust.covariates.empty() || !options.adjust.categories.empty()) {
    result.baselineConcordance = concordanceOf(outcome.followUp, baseline, folds);
  }
  result.thirds = thirdsOf(scores, folds, outcome, options.outcome.survival.confidence);
  result.samples = pick(table.ids, pick(outcome.rows, order));
  result.scores = pick(scores, order);
  result.folds = pick(foldNumbers(folds, outcome.size()), order);
}

}  // namespace

void RiskOptions::describe(OptionSheet& sheet) {
  features.describe(sheet);
  adjust.describe(sheet);
  outcome.describe(sheet);
  sheet
      .add("alpha", alpha, "Lasso share", "1 is the lasso; less mixes in ridge, which keeps correlated genes together.")
      .between(0.05, 1)
      .advanced();
  sheet
      .add("folds", folds, "Folds",
           "Of both cross-validations: the one that judges, and the one that picks the penalty.")
      .between(3, 10)
      .advanced();
  sheet.addSeed(seed);
}

RiskResult fitRiskModel(const VariableInputs& inputs, const RiskOptions& options, Progress& progress) {
  RiskResult result;
  const VariableFinder finder(inputs, result.notes, progress);
  const Features features(finder, options.features, result.notes);
  const std::vector<Predictor> covariates = options.adjust.find(finder);
  const ModelOutcome outcome =
      options.outcome.read(finder.table(), Ties::Breslow,
                           completeRows(features.measuredRows(result.notes), covariates, result.notes), result.notes);
  outcome.requireEvents(fewestEventsInFold * options.folds, message("A risk model with ", options.folds, " folds"));
  const Indices everyone = allIndices(outcome.size());
  progress.stage("Standardising");
  const PenalisedProblem problem =
      problemOf(termsOf(modelVariablesOf(covariates, outcome), everyone), features, outcome, options.alpha, progress);

  const std::vector<double> fingerprints = fingerprintsOf(problem.terms);
  const auto split = [&](const Indices& subjects, int task) {
    return foldsOf(subjects, outcome.followUp, fingerprints, options.folds, Random(options.seed, task));
  };
  const std::vector<Indices> folds = split(everyone, 0);
  std::vector<PenaltySearch> searches(options.folds + 1);
  for (int fold = 0; fold < options.folds; ++fold) {
    searches[fold].subjects = complementOf(folds[fold], outcome.size());
    searches[fold].folds = split(searches[fold].subjects, fold + 1);
  }
  PenaltySearch& whole = searches.back() = {everyone, folds, finalTolerance};
  searchPenalties(searches, problem, outcome, {}, progress);
  if (whole.penalties[0] == 0) refuse("Nothing varies among the ", counted(outcome.size(), "patient"), " analysed.");

  judge(searches, folds, outcome, finder.table(), options, result);
  result.path = pathOf(whole, features, problem.unpenalised);
  result.model = {.outcome = outcome.response ? outcome.response->column : outcome.endpoint->label,
                  .predictsResponse = outcome.response.has_value(),
                  .covariates = options.adjust.covariates,
                  .categories = options.adjust.categories,
                  .n = outcome.size(),
                  .events = outcome.followUp.eventCount()};
  for (const auto& [term, weight] : whole.weights[whole.best]) {
    const int feature = term - problem.unpenalised;
    if (feature >= 0) result.model.terms.push_back({features.name(feature), features.kind(feature), weight});
  }
  std::ranges::stable_sort(result.model.terms, {}, [](const RiskTerm& term) { return -std::abs(term.weight); });
  for (const RiskTerm& term : result.model.terms) result.genes.push_back(term.name);
  result.among = features.source();
  result.candidates = features.size();
  result.endpoint = outcome.endpoint;
  result.response = outcome.response;
  return result;
}

}  // namespace exprism
