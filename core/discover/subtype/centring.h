#pragma once

#include "discover/subtype/main_contrast.h"

namespace exprism {

enum class CentringRule : std::uint8_t { Auto, Median, Mean, None, ErBalanced };
constexpr auto namesOf(CentringRule) { return std::array{"auto", "median", "mean", "none", "er-balanced"}; }

enum class CentringUsed : std::uint8_t {
  Median,
  Mean,
  None,
  ErBalanced,
  InferredErBalanced,
  ClassBalanced,
  MixCorrected,
  Stored
};
constexpr auto namesOf(CentringUsed) {
  return std::array{"median",         "mean",          "none",  "er-balanced", "inferred-er-balanced",
                    "class-balanced", "mix-corrected", "stored"};
}

/// What to subtract from each of the centroids' genes.
struct GeneCentres {
  CentringUsed method = CentringUsed::None;
  std::vector<double> values;
};

struct CentringLimits {
  int fewestSamples = 10;
  /// The split along the main contrast must show this much. A split by a clinical column needs a smaller effect, as
  /// cutting a score always yields some.
  SplitEvidence split{0.72, 0.7};
  double labelledEffect = 0.4;
  /// Breast subtypes shade into each other, so that calls follow small errors of the centre.
  int fewestBreastSamples = 50;
  /// The published procedure, plain medians, is kept where the cohort is large enough for them to be steady and they
  /// give nearly all samples the call that the corrected centres would.
  int fewestForMedians = 200;
  double alikeForMedians = 0.94;
};

/// From the cohort itself, whose samples are the rows. The automatic rule corrects for the cohort's mix of classes
/// and asks about a one-sided cohort. `receptor` is the clinical column of ER status, or null.
GeneCentres centreOnCohort(const Matrix<double>& samples, const Centroids& centroids, CentringRule rule,
                           const Column* receptor, Notes& notes, Progress& progress);

}  // namespace exprism
