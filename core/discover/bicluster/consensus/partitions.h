#pragma once

#include "discover/bicluster/consensus/panel.h"

namespace exprism::consensus {

/// Disjoint clusters that hold every sample.
using Partition = std::vector<Bitset>;

struct PartitionPlan {
  int genes = 0;
  int mostClusters = 2;
  /// Otherwise every gene counts alike.
  bool keepVariances = false;
};

/// Many reasonable clusterings of the samples, which differ in their genes, their weighting of principal components
/// and their number of clusters.
std::vector<Partition> partitionsOf(const Panel& panel, const PartitionPlan& plan, int seed, Progress& progress);

}  // namespace exprism::consensus
