#pragma once

#include "discover/bicluster/consensus/panel.h"

namespace exprism::consensus {

struct RecurrentGroup {
  Bitset samples;
  /// One of the two clusters that recur most.
  bool firm = false;
};

/// The search from the samples: groups that recur over many partitions, the most telling first.
/// Each is the smaller side of its split, but for the cohort's main body.
std::vector<RecurrentGroup> recurrentGroups(const Panel& panel, int seed, Progress& progress);

}  // namespace exprism::consensus
