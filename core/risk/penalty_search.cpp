#include "risk/penalty_search.h"

#include <cmath>

#include "base/parallel.h"

namespace exprism {
namespace {

/// A fit that only helps to choose the penalty need not be exact.
constexpr double foldTolerance = 1e-5;

/// The fit on a search's subjects, then one without each fold.
class CrossValidatedFits {
 public:
  CrossValidatedFits(PenaltySearch& search, const PenalisedProblem& problem, const ModelOutcome& outcome)
      : search_(search), likelihood_(outcome.select(search.subjects).likelihood()) {
    fits_.reserve(search.folds.size() + 1);
    fits_.emplace_back(problem, search.subjects, likelihood_, search.tolerance);
    for (const Indices& fold : search.folds) {
      Indices others;
      std::ranges::set_difference(search.subjects, fold, std::back_inserter(others));
      fits_.emplace_back(problem, others, outcome.select(others).likelihood(), foldTolerance);
    }
  }

  void addTo(std::vector<ElasticNet*>& fits, int from = 0) {
    for (ElasticNet& fit : fits_ | std::views::drop(from)) fits.push_back(&fit);
  }

  /// Once the fits have started.
  [[nodiscard]] double firstPenalty() const {
    return search_.penalties.empty() ? fits_[0].penalty() : search_.penalties[0];
  }

  void record() {
    double heldOut = 0;
    for (const ElasticNet& fit : fits_ | std::views::drop(1)) {
      heldOut += likelihood_->at(pick(fit.scores(), search_.subjects)).log - fit.logLikelihood();
    }
    const int step = sizeOf(search_.penalties);
    search_.penalties.push_back(fits_[0].penalty());
    search_.weights.push_back(fits_[0].weights());
    search_.deviances.push_back(-2 * heldOut / sizeOf(search_.subjects));
    if (step == 0) search_.baselineScores = fits_[0].scores();
    if (step == 0 || search_.deviances[step] < search_.deviances[search_.best]) {
      search_.best = step;
      search_.scores = fits_[0].scores();
    }
  }

  [[nodiscard]] const PenaltySearch& search() const { return search_; }

 private:
  PenaltySearch& search_;
  Handle<Likelihood> likelihood_;
  std::vector<ElasticNet> fits_;
};

}  // namespace

void searchPenalties(std::span<PenaltySearch> searches, const PenalisedProblem& problem, const ModelOutcome& outcome,
                     const PenaltyGrid& grid, Progress& progress) {
  std::vector<std::unique_ptr<CrossValidatedFits>> running;
  running.reserve(searches.size());
  for (PenaltySearch& search : searches)
    running.push_back(std::make_unique<CrossValidatedFits>(search, problem, outcome));
  progress.stage("Following the penalty down", grid.steps);
  std::vector<ElasticNet*> all;
  for (const auto& one : running) one->addTo(all);
  ElasticNet::start(all, progress);
  for (int step = 0; step < grid.steps && !running.empty(); ++step) {
    std::vector<ElasticNet*> fits;
    std::vector<double> penalties;
    for (const auto& one : running) {
      // The fit on all of a search's subjects starts at the first penalty; those without a fold must move there.
      one->addTo(fits, step == 0 ? 1 : 0);
      penalties.resize(fits.size(), one->firstPenalty() * std::pow(grid.smallestShare, step / (grid.steps - 1.0)));
    }
    ElasticNet::lower(std::move(fits), penalties, progress);
    parallelFor(progress, sizeOf(running), [&](int index) { running[index]->record(); });
    std::erase_if(running, [&](const auto& one) {
      return step >= one->search().best + grid.patience || one->search().penalties[0] == 0;
    });
    progress.advance();
  }
}

}  // namespace exprism
