#pragma once

#include <span>

#include "base/indices.h"
#include "base/matrix.h"

namespace exprism {

/// The positions of the values largest in size, largest first.
Indices strongest(std::span<const float> values, int most);

/// For each column, the first row that holds its highest value.
Indices highestRows(const Matrix<float>& values);

}  // namespace exprism
