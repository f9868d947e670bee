#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/matrix.h"
#include "base/simd.h"

namespace exprism {

/// A matrix laid out for weighted sums of some of its rows. It is cut into strips of columns, each stored row by row,
/// so that a strip's sums stay in eight registers while the chosen rows stream past.
template <class T>
class Strips {
 public:
  static constexpr int vectors = 8;
  static constexpr int width = vectors * simd::lanes<T>;
  static constexpr int countFor(int columns) { return (columns + width - 1) / width; }

  Strips() = default;
  /// The cells are uninitialised.
  Strips(int rows, int columns)
      : rows_(rows), count_(countFor(columns)), storage_(Matrix<T>::uninitialised(count_ * rows + 1, width)) {
    // The allocator aligns to only 8 bytes in WebAssembly, and loads that straddle cache lines cost double.
    constexpr std::uintptr_t line = 64;
    const std::size_t skipped = (line - reinterpret_cast<std::uintptr_t>(storage_.data()) % line) / sizeof(T);
    first_ = storage_.data() + skipped;
  }
  Strips(Strips&&) = default;
  Strips& operator=(Strips&&) = default;

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int count() const { return count_; }
  /// The `width` cells that a row has in a strip. Those of the next row follow them.
  [[nodiscard]] T* cells(int strip, int row = 0) { return first_ + (strip * rows_ + row) * width; }
  [[nodiscard]] const T* cells(int strip, int row = 0) const { return first_ + (strip * rows_ + row) * width; }

  /// sums = start + the sum of weights[i] times row chosen[i], within one strip. `start` may be `sums`.
  [[gnu::always_inline]] void addRows(int strip, std::span<const int> chosen, const T* weights, const T* start,
                                      T* sums) const {
    const T* first = cells(strip);
    std::array<simd::Vector<T>, vectors> totals;
    for (int v = 0; v < vectors; ++v) totals[v] = simd::load(start + v * simd::lanes<T>);
    for (const int index : chosen) {
      const T* row = first + index * width;
      const auto weight = simd::splat(*weights++);
      for (int v = 0; v < vectors; ++v) totals[v] += weight * simd::load(row + v * simd::lanes<T>);
    }
    for (int v = 0; v < vectors; ++v) simd::store(sums + v * simd::lanes<T>, totals[v]);
  }

 private:
  int rows_ = 0;
  int count_ = 0;
  Matrix<T> storage_;
  T* first_ = nullptr;
};

}  // namespace exprism
