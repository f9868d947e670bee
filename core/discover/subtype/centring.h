#pragma once

#include "discover/subtype/centroids.h"

namespace exprism {

enum class CentringRule : std::uint8_t { Auto, Median, Mean, None };
constexpr auto namesOf(CentringRule) { return std::array{"auto", "median", "mean", "none"}; }

enum class CentringUsed : std::uint8_t { Median, Mean, None, ErBalanced, InferredErBalanced, ClassBalanced, Stored };
constexpr auto namesOf(CentringUsed) {
  return std::array{"median", "mean", "none", "er-balanced", "inferred-er-balanced", "class-balanced", "stored"};
}

/// What to subtract from each of the centroids' genes.
struct GeneCentres {
  CentringUsed method = CentringUsed::None;
  std::vector<double> values;
};

/// From the cohort itself, whose samples are the rows. The automatic rule corrects for the cohort's mix of classes
/// and refuses a one-sided cohort. `receptor` is the clinical column of ER status, or null.
GeneCentres centreOnCohort(const Matrix<double>& samples, const Centroids& centroids, CentringRule rule,
                           const Column* receptor, Notes& notes, Progress& progress);

}  // namespace exprism
