#pragma once

#include "discover/subtype/main_contrast.h"

// Whether a breast cohort holds enough of each kind of tumour to show where its centre lies.
namespace exprism {

/// A limit that allows for sampling error: `small` for 60 samples or fewer, tending to `large` as 1 / n.
struct SizedLimit {
  double small;
  double large;

  [[nodiscard]] constexpr double at(int samples) const {
    return large + (small - large) * std::min(1.0, 60.0 / samples);
  }
};

/// Where centring a cohort on itself stops giving the calls that its samples would get in a large mixed one.
/// They were chosen on subsets of six breast cohorts; docs/methods/subtypes.md has the results on fresh subsets.
struct BreastMixLimits {
  /// What the split by ER must show, and the samples on its smaller side.
  SizedLimit resemblance{0.67, 0.75};
  SizedLimit effect{0.5, 0.8};
  SizedLimit smallerSide{6, 19};
  /// The least shares, by a mixture of the centroids, of luminal A, of basal, and of luminal B and HER2-enriched
  /// together; and the largest of basal.
  SizedLimit luminalAShare{0.09, 0.22};
  SizedLimit basalShare{0.05, 0.085};
  SizedLimit middleShare{0.05, 0.1};
  SizedLimit mostBasalShare{0.43, 0.36};
  /// So many samples must be called basal, and correlate with that centroid nearly as well as the typical sample, and
  /// the typical luminal A sample, do with theirs.
  int fewestBasalCalls = 4;
  double basalFit = 0.88;
  /// The correlation between the luminal B centroid and the mean of the samples called so.
  SizedLimit luminalBFit{0.38, 0.55};
  /// The variance along the cohort's second axis among the centroids, as a share of that along its first.
  double secondAxis = 0.135;
};

/// Whether expression shows both ER-positive and ER-negative tumours, on the sides of the contrast's own split.
bool showsBothReceptorSides(const MainContrast& contrast, const Sides& sides);

/// What is wrong with the mix of the samples (rows), as a clause; nothing if they can be centred on themselves.
/// `classBalanced` are the centres with which all the classes called weigh equally, and `centres` those to be used.
std::optional<std::string> faultOfBreastMix(const Matrix<double>& samples, const Centroids& centroids,
                                            std::span<const double> classBalanced, std::span<const double> centres,
                                            Progress& progress);

}  // namespace exprism
