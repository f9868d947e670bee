#include "regression/screen.h"

#include <cmath>

#include "base/parallel.h"
#include "stats/multiple_testing.h"

namespace exprism {
namespace {

constexpr int fewestScreenEvents = 10;

/// One feature at a time, added to the model of the covariates.
class Screen {
 public:
  Screen(const Features& features, const ModelOutcome& outcome, Matrix<double> covariates, Progress& progress)
      : features_(features),
        outcome_(outcome),
        covariates_(std::move(covariates)),
        likelihood_(outcome.likelihood()),
        baseline_(likelihood_, covariates_, progress),
        progress_(progress) {}

  [[nodiscard]] std::optional<double> score(int feature, std::span<double> values) const {
    return features_.centred(feature, outcome_.rows, values).variance > 0 ? baseline_.scoreOf(values) : std::nullopt;
  }

  /// On the patients who have a value, as a single model would be.
  void fit(int feature, double confidence, ScreenedFeature& screened) const {
    Matrix<double> terms = covariates_;
    const int last = terms.rows();
    terms.resizeRows(last + 1);
    const Moments moments = features_.centred(feature, outcome_.rows, terms.row(last));
    Handle<Likelihood> likelihood = likelihood_;
    std::optional<Regression> ownBaseline;
    if (moments.count < outcome_.size()) {
      const Indices known = features_.known(feature, outcome_.rows);
      const ModelOutcome outcome = outcome_.select(known);
      screened.p = 1;
      if (outcome.limitingEvents() == 0) return;
      likelihood = outcome.likelihood();
      ownBaseline.emplace(likelihood, terms.select(allIndices(last), known), progress_);
      terms = terms.select(allIndices(last + 1), known);
    }
    const Regression& baseline = ownBaseline ? *ownBaseline : baseline_;
    const Regression model(likelihood, std::move(terms), progress_, baseline.coefficients());
    screened.p = model.likelihoodRatioTest(baseline).p;
    screened.perSd = model.ratio(last, confidence, std::sqrt(moments.variance));
  }

 private:
  const Features& features_;
  const ModelOutcome& outcome_;
  Matrix<double> covariates_;
  Handle<Likelihood> likelihood_;
  Regression baseline_;
  Progress& progress_;
};

}  // namespace

void ScreenOptions::describe(OptionSheet& sheet) {
  features.describe(sheet);
  adjust.describe(sheet);
  outcome.describe(sheet);
  sheet
      .add("fitted", fitted, "Fitted in full",
           "How many of the strongest get a ratio and a likelihood-ratio test; the others keep their score test.")
      .atLeast(100)
      .advanced();
}

ScreenResult screenFeatures(const VariableInputs& inputs, const ScreenOptions& options, Progress& progress) {
  ScreenResult result{.confidence = options.outcome.survival.confidence};
  const VariableFinder finder(inputs, result.notes, progress);
  const Features features(finder, options.features, result.notes);
  const std::vector<Predictor> covariates = options.adjust.find(finder);
  const ModelOutcome outcome =
      options.outcome.read(finder.table(), Ties::Efron,
                           completeRows(features.measuredRows(result.notes), covariates, result.notes), result.notes);
  outcome.requireEvents(fewestScreenEvents, "A screen");
  const Screen screen(features, outcome, termsOf(modelVariablesOf(covariates, outcome), allIndices(outcome.size())),
                      progress);

  std::vector<std::optional<double>> scores(features.size());
  progress.stage("Screening", features.size());
  parallelBlocks(progress, features.size(), 64, [&](int begin, int end) {
    std::vector<double> values(outcome.size());
    for (int feature = begin; feature < end; ++feature) scores[feature] = screen.score(feature, values);
    progress.advance(end - begin);
  });
  Indices tested = indicesWhere(features.size(), [&](int feature) { return scores[feature].has_value(); });
  if (tested.empty()) refuse("Nothing varies among the ", counted(outcome.size(), "patient"), " analysed.");
  if (const int flat = features.size() - sizeOf(tested); flat > 0) {
    result.notes.push_back(
        message("Left out ", withCommas(flat), " that are constant, or determined by the covariates."));
  }
  std::ranges::sort(tested, {}, [&](int feature) {
    return std::pair(-std::abs(*scores[feature]), std::string_view(features.name(feature)));
  });
  result.features.reserve(tested.size());
  for (const int feature : tested) {
    const double z = *scores[feature];
    result.features.push_back(
        {.name = features.name(feature), .z = z, .p = 2 * normalTail(std::abs(z)), .kind = features.kind(feature)});
  }

  // With few events, a skewed gene's score test is far too bold in the tail, where discoveries are made.
  const int fitted = std::min(options.fitted, sizeOf(tested));
  progress.stage("Fitting the strongest", fitted);
  parallelFor(progress, fitted, [&](int rank) {
    screen.fit(tested[rank], result.confidence, result.features[rank]);
    progress.advance();
  });
  std::vector<double> pValues(tested.size());
  std::ranges::transform(result.features, pValues.begin(), &ScreenedFeature::p);
  const std::vector<double> rates = benjaminiHochberg(pValues);
  for (int rank = 0; rank < sizeOf(rates); ++rank) result.features[rank].q = rates[rank];
  result.features = pick(result.features, orderOf(pValues));

  result.among = features.source();
  result.discoveries = static_cast<int>(std::ranges::count_if(rates, [](double rate) { return rate < 0.05; }));
  for (const Predictor& covariate : covariates) result.covariates.push_back(covariate.name);
  result.endpoint = outcome.endpoint;
  result.response = outcome.response;
  result.n = outcome.size();
  result.events = outcome.followUp.eventCount();
  return result;
}

}  // namespace exprism
