#pragma once

#include "discover/contexts/motifs.h"

namespace exprism {

/// Sets each motif's p, the chance that as many random samples have as many passengers, and its q among all the
/// drivers tried. Returns Storey's pi0.
double testMotifs(const PairScan& scan, std::vector<Motif>& motifs, Progress& progress);

}  // namespace exprism
