#pragma once

#include "cluster/views.h"
#include "discover/bicluster/bicluster.h"
#include "discover/partition/settings.h"

namespace exprism::partition {

/// Many reasonable clusterings of one cohort. Each starts from k-means in one view of a subsample, and ends as a
/// mixture with a shared covariance in the cohort's principal components.
class Ensemble {
 public:
  /// The values are genes by samples, complete. Refers to the settings, which must outlive it.
  Ensemble(const Matrix<float>& values, const std::vector<Block>& biclusters, const PartitionSettings& settings,
           Progress& progress);

  /// The labels of each run. Runs with too small a class are left out, unless there are no others.
  [[nodiscard]] std::vector<Indices> run(int classes, int seed, Progress& progress) const;

  /// The principal components of the most genes.
  [[nodiscard]] const Svd& components() const { return views_.back(); }

 private:
  const PartitionSettings& settings_;
  std::vector<Svd> views_;
  /// Samples by biclusters, standardised.
  Matrix<float> scores_;
  std::vector<double> strengths_;
};

/// Whether each of so many classes is large enough to report.
bool hasNoSmallClass(const Indices& labels, int classes, const PartitionSettings& settings);

}  // namespace exprism::partition
