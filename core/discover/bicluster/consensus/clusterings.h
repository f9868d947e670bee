#pragma once

#include "discover/bicluster/consensus/panel.h"

namespace exprism::consensus {

/// Disjoint clusters that hold every sample.
using Clustering = std::vector<Bitset>;

/// Many reasonable clusterings of the samples, which differ in their genes, their weighting of principal components
/// and their number of clusters.
std::vector<Clustering> clusteringsOf(const Panel& panel, int seed, Progress& progress);

}  // namespace exprism::consensus
