#pragma once

#include <cstdint>
#include <span>

#include "base/simd.h"

// What a comparison of two vectors gave.
namespace exprism::simd {

/// Bit i is set if the comparison held in lane i.
inline unsigned bitsOf(Vector<std::int32_t> holds) {
  using Flags = bool __attribute__((ext_vector_type(4)));
  return __builtin_bit_cast(std::uint8_t, __builtin_convertvector(holds, Flags)) & 15U;
}

/// Bit i is set if the test holds for value i, of the first 64. The test must take a float or a vector of them.
template <class Test>
std::uint64_t bitsWhere(std::span<const float> values, Test&& holds) {
  std::uint64_t bits = 0;
  if (values.size() < 64) {
    for (std::size_t i = 0; i < values.size(); ++i) bits |= static_cast<std::uint64_t>(holds(values[i])) << i;
    return bits;
  }
#pragma clang loop unroll(full)
  for (int i = 0; i < 64; i += lanes<float>) bits |= std::uint64_t{bitsOf(holds(load(values.data() + i)))} << i;
  return bits;
}

template <class V>
bool any(V holds) {
  return __builtin_reduce_or(holds) != 0;
}

}  // namespace exprism::simd
