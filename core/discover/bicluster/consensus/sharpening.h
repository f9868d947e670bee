#pragma once

#include "discover/bicluster/consensus/panel.h"

// From genes to a boundary between samples, and back.
namespace exprism::consensus {

/// The genes that follow a pattern nearly as closely as the best do, or within sampling error of that.
Indices coreOf(std::span<const float> correlations, int samples, int most);

/// The genes are rows of the cohort, and the weights apply to them as standardised.
Boundary boundaryOfSum(const Panel& panel, const Indices& genes, std::span<const float> weights);

/// Draws each boundary again from its best markers in the whole cohort, for as long as that opens a wider gap.
void sharpen(const Panel& panel, std::vector<Boundary>& splits, Progress& progress);

/// Two biclusters that share genes pull those genes' module towards the union of their samples. So the followers of
/// each split that has a gap are parted in two, and a part that leaves a gap elsewhere adds that split.
void addStrands(const Panel& panel, std::vector<Boundary>& splits, Progress& progress);

}  // namespace exprism::consensus
