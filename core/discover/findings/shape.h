#pragma once

#include "cluster/boundary.h"

namespace exprism {

/// Whether the scores form two groups. A long tail also fits two normal groups better than one, so they must beat one
/// skewed group too: a shifted log-normal.
bool isTrueSplit(std::span<const float> scores, const Boundary& cut, double margin);

}  // namespace exprism
