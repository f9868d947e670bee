#pragma once

#include "discover/subtype/main_contrast.h"

namespace exprism {

enum class CentringRule : std::uint8_t { Auto, Median, Mean, None, ErBalanced };
constexpr auto namesOf(CentringRule) { return std::array{"auto", "median", "mean", "none", "er-balanced"}; }

enum class CentringUsed : std::uint8_t { Median, Mean, None, ErBalanced, InferredErBalanced, ClassBalanced, Stored };
constexpr auto namesOf(CentringUsed) {
  return std::array{"median", "mean", "none", "er-balanced", "inferred-er-balanced", "class-balanced", "stored"};
}

/// What to subtract from each of the centroids' genes.
struct GeneCentres {
  CentringUsed method = CentringUsed::None;
  std::vector<double> values;
};

/// A limit that allows for sampling error: `small` for 60 samples or fewer, tending to `large` as 1 / n.
struct SizedLimit {
  double small;
  double large;

  [[nodiscard]] constexpr double at(int samples) const {
    return large + (small - large) * std::min(1.0, 60.0 / samples);
  }
};

/// Where centring a cohort on itself stops giving the calls that its samples would get in a large mixed one.
/// They were chosen on subsets of four breast cohorts; docs/methods/subtypes.md has the results on others.
struct CentringLimits {
  int fewestSamples = 10;
  /// The split along the main contrast must show this much. A split by a clinical column needs a smaller effect, as
  /// cutting a score always yields some.
  SplitEvidence split{0.72, 0.7};
  double labelledEffect = 0.4;

  // The rest are for breast signatures, whose classes shade into each other, so that calls follow small errors.
  int fewestBreastSamples = 50;
  /// What the split by ER must show.
  SizedLimit resemblance{0.66, 0.76};
  SizedLimit effect{0.5, 0.9};
  /// The least shares, by a mixture of the centroids, of luminal A, of basal, and of luminal B and HER2-enriched
  /// together.
  SizedLimit positiveEndShare{0.1, 0.22};
  SizedLimit negativeEndShare{0.04, 0.085};
  SizedLimit middleShare{0.05, 0.1};
  /// So many samples must be called basal, and correlate with that centroid nearly as well as the typical sample, and
  /// the typical luminal A sample, do with theirs.
  int fewestInEndClass = 4;
  double leastNegativeEndFit = 0.88;
  /// The variance along the cohort's second axis among the centroids, as a share of that along its first.
  double leastSecondAxis = 0.135;
  /// Without an ER column, a correction of under so many standard deviations of the cohort is mostly noise, and is not
  /// made.
  double noCorrection = 0.27;
  /// Above that it is phased in over this range, which narrows in cohorts of over 60, so that no call hangs on a cut.
  SizedLimit correctionRamp{0.15, 0};
};

/// From the cohort itself, whose samples are the rows. The automatic rule corrects for the cohort's mix of classes
/// and asks about a one-sided cohort. `receptor` is the clinical column of ER status, or null.
GeneCentres centreOnCohort(const Matrix<double>& samples, const Centroids& centroids, CentringRule rule,
                           const Column* receptor, Notes& notes, Progress& progress);

}  // namespace exprism
