#pragma once

#include "base/matrix.h"
#include "base/progress.h"
#include "discover/bicluster/bicluster.h"

namespace exprism {

/// Exprism's own method, which has nothing to tune. It searches from the genes (tight modules, each cut where its
/// scores divide) and from the samples (clusters that recur over many partitions), and keeps at most 20 distinct
/// splits that beat chance.
BlockSearch searchConsensus(const Matrix<float>& values, int seed, Progress& progress);

}  // namespace exprism
