#pragma once

#include <vector>

#include "discover/contexts/motifs.h"

// From significant motifs to ranked contexts.
namespace exprism {

/// One cluster of motifs.
struct MotifCluster {
  Indices motifs;
  /// How many near-duplicates were folded into it.
  int folded = 0;
  /// The samples of those.
  Bitset foldedSamples;
  /// Its samples, in the form of a driver.
  Trait members;
  /// Its drivers and passengers, ascending.
  Indices traits;
  double score = 0;
};

struct Assembly {
  /// Best first.
  std::vector<MotifCluster> contexts;
  int clusters = 0;
  int largestCluster = 0;
  int largeEnough = 0;
  /// Of those, the ones that repeat no other but have too few genes.
  int fewGenes = 0;
  /// Those past the limit on their number.
  int leftOut = 0;
  bool converged = true;
};

Assembly assembleContexts(const PairScan& scan, const std::vector<Motif>& motifs, Progress& progress);

/// For each sample, the weighted share of the drivers that it is in, among those measured in it.
/// Missing where these hold less than half of the weight.
std::vector<float> likelihoodsOf(const PairScan& scan, const std::vector<Motif>& motifs, const Indices& cluster);

}  // namespace exprism
