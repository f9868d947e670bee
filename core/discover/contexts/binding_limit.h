#pragma once

#include "discover/contexts/contexts.h"
#include "discover/contexts/motifs.h"

namespace exprism {

/// For a result without contexts: the first step that left nothing, and what would change that.
BindingLimit bindingLimit(const PairScan& scan, const Contexts& result, double smallestQ, int largestCluster,
                          Progress& progress);

}  // namespace exprism
