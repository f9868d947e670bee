#pragma once

#include "discover/bicluster/consensus/panel.h"

namespace exprism::consensus {

/// Disjoint clusters that hold every sample. Some may be empty.
using Clustering = std::vector<Bitset>;

/// Many reasonable clusterings of the samples, which differ in their genes, their weighting of principal components,
/// their model and their number of clusters.
std::vector<Clustering> clusteringsOf(const Panel& panel, int seed, Progress& progress);

}  // namespace exprism::consensus
