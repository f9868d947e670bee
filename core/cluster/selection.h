#pragma once

#include <span>

#include "base/indices.h"

namespace exprism {

/// The positions of the values largest in size, largest first.
Indices strongest(std::span<const float> values, int most);

}  // namespace exprism
