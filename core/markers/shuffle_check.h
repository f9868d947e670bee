#pragma once

#include "markers/gene_model.h"

// A t-test's smallest p-values are too small where a group has few samples and genes are skewed, or either on or off.
// Shuffling the groups shows how many genes of this very cohort reach a given t by chance.
namespace exprism {

struct ShuffleLimits {
  /// Means of more observations than this are close enough to normal.
  int largestGroup = 30;
  int shuffles = 500;
  /// Once some of the list is confirmed, it is cut only where the shuffles' rate is above the stated one by so many
  /// standard errors. Genes that do follow the model then keep the list of Benjamini and Hochberg.
  double standardErrors = 2;
  /// Where shuffles are few, their false shares may add up to this much, so that none of them comes first.
  double shareOfOneShuffle = 0.5;
  /// With under 1 / rate groupings, the true one's t must be some times the others'. The chance that the strongest
  /// grouping leads by a factor is taken to fall as this power of it; docs/markers.md has the rates that result.
  double tailIndex = 5;
  /// That tail is not followed to smaller rates than this.
  double leastRateOfLead = 0.05;
};

/// A gene that passes by its p-value.
struct PassingGene {
  int row;
  /// The size of its t.
  double strength;
};

/// How many of the genes, which are given strongest first, can be listed at the false discovery rate. Shuffles keep the
/// design's blocks, and allow for its covariates. Nothing if the groups are too large to need the check, or too small
/// to allow it.
std::optional<int> confirmedByShuffling(const GeneModel& model, const VariancePrior& prior,
                                        std::span<const PassingGene> passing, double fdr, Progress& progress,
                                        const ShuffleLimits& limits = {});

}  // namespace exprism
