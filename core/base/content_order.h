#pragma once

#include "base/indices.h"
#include "base/matrix.h"

// Arbitrary orders that follow from the values alone. Random draws made in such an order pick the same genes or
// samples however a file names or arranges them.
namespace exprism {

Indices rowsByContent(const Matrix<float>& values);
Indices columnsByContent(const Matrix<float>& values);

}  // namespace exprism
