#pragma once

#include "discover/bicluster/consensus/panel.h"

namespace exprism::consensus {

/// The search from the samples: groups that recur over many clusterings, the most telling first. Each is the smaller
/// side of its split, but for the majority of the cohort's main division.
std::vector<Bitset> recurrentGroups(const Panel& panel, int seed, Progress& progress);

}  // namespace exprism::consensus
