#pragma once

#include "replication/coherence.h"
#include "stats/likely_mixes.h"

// Standardising genes within a cohort takes its mix of patients for the model's. The model's clear splits, such as
// basal against other tumours, show whether that is so, and give weights that correct a moderate difference.
namespace exprism {

struct MixLimits {
  /// The share of a score's variance that lies between a group and the rest. Cutting a normal score gives 0.64 at most.
  double leastSeparation = 0.75;
  /// Of the model's cohort, on the smaller side of the split.
  double leastShare = 0.1;
  int fewestOnEachSide = 3;
  LikelyMixSettings mixes{.evidence = 10, .mostMixes = 30};
  /// Between the group's share of the new cohort and of the model's.
  double mostOddsRatio = 5;
  /// Beyond this the cohort was probably selected, so the mix of the groups that are no clear split is off as well, and
  /// weights do not correct that.
  double mostOddsRatioForOthers = 2.2;
  /// A rare group's genes grow more coherent as it grows more common. One that retains so much more than a clear split
  /// does, as in a cohort of HER2-positive tumours, is another sign of selection.
  double mostExtraCoherence = 0.8;
};

struct CohortMix {
  /// The clear split in which the cohorts differ most; none if the model has no clear split.
  std::optional<int> signature;
  /// Of the new cohort, on the group's side. Nothing if the group's genes do not split it.
  std::optional<double> share;
  bool comparable = true;
  /// Whether the weights can be trusted for the clear splits only.
  bool onlyClearSplits = false;
  /// For each sample: with them, the group has the share that it had in the model's cohort.
  std::vector<double> weights;
};

bool isClearSplit(const FrozenSignature& signature, const MixLimits& limits = {});

CohortMix compareMix(const std::vector<FrozenSignature>& signatures, const std::vector<BoundGenes>& found,
                     const std::vector<std::optional<CoherenceTest>>& tests, const Cohort& cohort, Progress& progress,
                     const MixLimits& limits = {});

}  // namespace exprism
