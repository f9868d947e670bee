#pragma once

#include "discover/bicluster/consensus/panel.h"

namespace exprism::consensus {

/// The search from the genes: finds small sets of tightly correlated genes, and where each set's score divides the
/// samples.
std::vector<Boundary> moduleSplits(const Panel& panel, int seed, Progress& progress);

}  // namespace exprism::consensus
