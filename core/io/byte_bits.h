#pragma once

#include <bit>
#include <cstdint>

#include "base/simd.h"

namespace exprism {

/// A bit for each byte of the result of comparing two vectors, the first byte's lowest.
template <class Comparison>
unsigned bitsOf(Comparison holds) {
  using Flags = bool __attribute__((ext_vector_type(16)));
  const auto bytes = std::bit_cast<simd::Vector<std::int8_t>>(holds);
  return std::bit_cast<std::uint16_t>(__builtin_convertvector(bytes < 0, Flags));
}

}  // namespace exprism
