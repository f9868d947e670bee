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
  /// A large cohort must show `breastSplit`; one of 60 samples or fewer may fall short of it by `samplingError`.
  SplitEvidence breastSplit{0.76, 0.9};
  SplitEvidence samplingError{0.1, 0.3};
  /// The classes at the two ends, basal and luminal A, each need so many samples, which must correlate with their
  /// centroid nearly as well as the typical sample does with its own: otherwise the class was made up from other
  /// tumours.
  int fewestInEndClass = 4;
  double leastEndFit = 0.8;
  /// Without luminal A tumours, nothing marks the low end of proliferation.
  double leastPositiveEndShare = 0.1;
  /// The same for the ER-negative end, which must also keep up with the other end.
  double leastNegativeEndFit = 0.88;
  /// The variance along the cohort's second axis among the centroids, as a share of that along its first.
  double leastSecondAxis = 0.135;
  /// Without an ER column, a correction of under so many standard deviations of the cohort is mostly noise, and is not
  /// made.
  double noCorrection = 0.27;
  /// Above that it is phased in over this range, which narrows in cohorts of over 60, so that no call hangs on a cut.
  double correctionRamp = 0.15;
};

/// From the cohort itself, whose samples are the rows. The automatic rule corrects for the cohort's mix of classes
/// and asks about a one-sided cohort. `receptor` is the clinical column of ER status, or null.
GeneCentres centreOnCohort(const Matrix<double>& samples, const Centroids& centroids, CentringRule rule,
                           const Column* receptor, Notes& notes, Progress& progress);

}  // namespace exprism
