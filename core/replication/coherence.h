#pragma once

#include "replication/scoring.h"

// Whether a signature's genes still rise and fall together in another cohort.
namespace exprism {

struct CoherenceTest {
  /// The mean correlation between two of its markers, signed by their weights.
  double coherence = 0;
  /// Against as many genes drawn at random, given the same signs.
  double p = 1;
  /// As a share of the coherence in the model's cohort.
  double retained = 0;
  bool holds = false;
};

/// Nearly any signature beats random genes in any tumour, so it must also keep enough of the coherence that it had.
struct CoherenceLimits {
  double significance = 0.05;
  double leastRetained = 0.3;
  /// A noisier platform lowers all coherence alike, so each signature is also held against the strong one that keeps
  /// most.
  double leastOfBest = 0.5;
  int randomSets = 199;
  int randomPool = 1000;
};

/// One for each signature; nothing where fewer than two of its markers were found.
std::vector<std::optional<CoherenceTest>> testCoherence(const std::vector<FrozenSignature>& signatures,
                                                        const std::vector<BoundGenes>& found, const Cohort& cohort,
                                                        int seed, Progress& progress,
                                                        const CoherenceLimits& limits = {});

}  // namespace exprism
