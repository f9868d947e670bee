#pragma once

#include <algorithm>
#include <span>

#include "base/indices.h"
#include "base/matrix.h"

namespace exprism {

/// Adds weights[i] times row rows[i] to the sums. Four rows share each pass over them.
template <class T>
[[gnu::noinline]] void addWeightedRows(const Matrix<T>& matrix, std::span<const int> rows,
                                       std::span<const float> weights, std::span<float> sums) {
  float* __restrict target = sums.data();
  const int count = matrix.columns();
  for (int first = 0; first < sizeOf(rows); first += 4) {
    const auto rowAt = [&](int i) { return &matrix(rows[std::min(first + i, sizeOf(rows) - 1)], 0); };
    const auto weightAt = [&](int i) { return first + i < sizeOf(rows) ? weights[first + i] : 0.0F; };
    const T *a = rowAt(0), *b = rowAt(1), *c = rowAt(2), *d = rowAt(3);
    const float ofA = weightAt(0), ofB = weightAt(1), ofC = weightAt(2), ofD = weightAt(3);
    for (int j = 0; j < count; ++j) target[j] += (ofA * a[j] + ofB * b[j]) + (ofC * c[j] + ofD * d[j]);
  }
}

}  // namespace exprism
