#pragma once

#include "base/error.h"
#include "base/options.h"
#include "cluster/affinity.h"

// Affinity propagation on the samples of an expression matrix, of any size.
namespace exprism {

struct SampleClusterOptions {
  std::optional<int> clusters;
  std::optional<double> preference;
  AffinityLimits limits;
  int mostSamples = 3000;
  int seed = 1;

  void describe(OptionSheet& sheet);
};

struct SampleClusters {
  /// Largest first. One cluster of all samples if no exemplar emerged.
  std::vector<Indices> members;
  /// One for each cluster, or none.
  Indices exemplars;
  double preference = 0;
  int rounds = 0;
  bool converged = false;
  Notes notes;
};

/// Of genes by at least three samples, with no missing value.
SampleClusters clusterSamples(const Matrix<float>& values, const SampleClusterOptions& options, Progress& progress);

}  // namespace exprism
