#pragma once

#include "discover/findings/findings.h"

namespace exprism {

/// For display. Divides the samples by the finding that separates them best, and each part again.
Indices sampleOrderOf(const Findings& result);

}  // namespace exprism
