#pragma once

#include <type_traits>

#include "base/widen.h"

namespace exprism::simd {

/// A vector of stored floats, for a kernel that works in either precision.
template <class T>
Vector<T> loadAs(const float* from) {
  if constexpr (std::is_same_v<T, float>) {
    return load(from);
  } else {
    return loadWide(from);
  }
}

}  // namespace exprism::simd
