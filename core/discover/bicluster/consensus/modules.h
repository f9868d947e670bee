#pragma once

#include "discover/bicluster/consensus/panel.h"

namespace exprism::consensus {

struct ModuleSplits {
  std::vector<Boundary> splits;
  /// The rows of the values that are in any module.
  Indices genes;
};

/// The search from the genes: finds small sets of tightly correlated genes, and where each set's score divides the
/// samples.
ModuleSplits moduleSplits(const Panel& panel, int seed, Progress& progress);

}  // namespace exprism::consensus
