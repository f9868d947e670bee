#pragma once

#include <bit>
#include <cstdint>

#include "base/simd.h"

namespace exprism {

/// Each lane holds two 16-bit numbers.
using ShortPairs = simd::Vector<std::int32_t>;

/// In each lane, the product of the first numbers plus that of the second: eight multiplications in one instruction.
inline ShortPairs pairProducts(ShortPairs a, ShortPairs b) {
#ifdef __wasm_simd128__
  using Halves = simd::Vector<std::int16_t>;
  return __builtin_wasm_dot_s_i32x4_i16x8(std::bit_cast<Halves>(a), std::bit_cast<Halves>(b));
#else
  return (a << 16 >> 16) * (b << 16 >> 16) + (a >> 16) * (b >> 16);
#endif
}

}  // namespace exprism
