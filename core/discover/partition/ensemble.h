#pragma once

#include <functional>

#include "base/random.h"
#include "cluster/svd.h"
#include "discover/partition/settings.h"

namespace exprism::partition {

/// The first labels of one run, for the samples that it is fitted to.
using Start = std::function<Indices(int run, int classes, const Indices& fitted, Random& random, Progress& progress)>;

/// Many reasonable clusterings of one cohort. Each begins with some start on a subsample, and ends as a mixture with a
/// shared covariance in the principal components.
struct Ensemble {
  Svd components;
  /// The runs take turns with these numbers of components.
  std::vector<int> dimensions;
  int runs = 0;
  Start start;

  /// The labels of each run. Runs with too small a class are left out, unless there are no others.
  [[nodiscard]] std::vector<Indices> run(int classes, const PartitionSettings& settings, int seed,
                                         Progress& progress) const;
};

/// As many of the wanted components as so many samples can bear.
int componentsFor(int wanted, int samples, int classes, const PartitionSettings& settings);

/// Whether each of so many classes is large enough to report.
bool hasNoSmallClass(const Indices& labels, int classes, const PartitionSettings& settings);

}  // namespace exprism::partition
