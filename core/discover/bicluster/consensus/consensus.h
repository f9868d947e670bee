#pragma once

#include "discover/bicluster/bicluster.h"
#include "discover/bicluster/consensus/settings.h"

namespace exprism {

/// Exprism's own method. It searches from the genes (tight modules, each cut where its scores divide) and from the
/// samples (clusters that recur over many clusterings), and keeps the distinct splits that beat chance.
BlockSearch searchConsensus(const Matrix<float>& values, int seed, Progress& progress,
                            const ConsensusSettings& settings = {});

}  // namespace exprism
