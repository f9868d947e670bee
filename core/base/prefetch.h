#pragma once

#include <cstddef>

namespace exprism {

/// Reads a byte of each cache line, so that the misses overlap. WebAssembly has no instruction for this.
template <class T>
void prefetch(const T* first, std::size_t count) {
  constexpr std::size_t line = 64;
  const auto* bytes = reinterpret_cast<const volatile char*>(first);
#pragma clang loop unroll_count(4)
  for (std::size_t at = 0; at < count * sizeof(T); at += line) static_cast<void>(bytes[at] + 0);
}

}  // namespace exprism
