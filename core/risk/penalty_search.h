#pragma once

#include "regression/model_outcome.h"
#include "risk/elastic_net.h"

namespace exprism {

/// The penalties tried, which fall evenly on a logarithmic scale from the one at which the first term enters.
struct PenaltyGrid {
  int steps = 50;
  double smallestShare = 0.01;
  /// The search ends this many steps after the best so far, by when the penalty has halved.
  int patience = 8;
};

/// A path on some subjects, with the penalty chosen by cross-validation among those same subjects.
struct PenaltySearch {
  Indices subjects;
  /// They part the subjects.
  std::vector<Indices> folds;
  double tolerance = 1e-6;

  /// One entry for each step taken.
  std::vector<double> penalties;
  std::vector<std::vector<std::pair<int, double>>> weights;
  /// Verweij and van Houwelingen's cross-validated deviance, for each subject.
  std::vector<double> deviances;
  int best = 0;
  /// For all the problem's subjects: at the best step, and with the unpenalised terms alone.
  std::vector<double> scores;
  std::vector<double> baselineScores;
};

/// Fills in the steps of each search.
void searchPenalties(std::span<PenaltySearch> searches, const PenalisedProblem& problem, const ModelOutcome& outcome,
                     const PenaltyGrid& grid, Progress& progress);

}  // namespace exprism
