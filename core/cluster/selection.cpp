#include "cluster/selection.h"

#include <bit>
#include <cmath>
#include <cstdint>

#include "base/simd.h"

namespace exprism {
namespace {

constexpr int blockLength = 16;

/// A size that `most` of the values reach. They are dealt into a few times as many hands, and so many hands hold one.
[[gnu::noinline]] float barFor(std::span<const float> values, int most) {
  const int hands = (2 * most / blockLength + 1) * blockLength;
  if (2 * hands > sizeOf(values)) return 0;
  std::vector<float> maxima(hands);
  for (int first = 0; first + hands <= sizeOf(values); first += hands) {
    for (int i = 0; i < hands; i += simd::lanes<float>) {
      const auto some = simd::load(&values[first + i]);
      simd::store(&maxima[i], simd::max(simd::load(&maxima[i]), simd::max(some, -some)));
    }
  }
  std::ranges::nth_element(maxima, maxima.end() - most);
  return *(maxima.end() - most);
}

bool blockReaches(const float* block, float bar) {
  simd::Vector<float> largest{};
  for (int i = 0; i < blockLength; i += simd::lanes<float>) {
    const auto some = simd::load(block + i);
    largest = simd::max(largest, simd::max(some, -some));
  }
  const auto halves = std::bit_cast<simd::Vector<std::uint64_t>>(largest >= bar);
  return (halves[0] | halves[1]) != 0;
}

}  // namespace

Indices highestRows(const Matrix<float>& values) {
  Indices best(values.columns());
  std::vector<float> highest(values.row(0).begin(), values.row(0).end());
  for (int row = 1; row < values.rows(); ++row) {
    const float* __restrict next = &values(row, 0);
    float* __restrict bars = highest.data();
    int* __restrict rows = best.data();
    for (int j = 0, count = values.columns(); j < count; ++j) {
      const int higher = -static_cast<int>(next[j] > bars[j]);
      rows[j] = (row & higher) | (rows[j] & ~higher);
      bars[j] = simd::max(bars[j], next[j]);
    }
  }
  return best;
}

Indices strongest(std::span<const float> values, int most) {
  most = std::min(most, sizeOf(values));
  if (most < 1) return {};
  const float bar = barFor(values, most);
  // As integers, these sort by falling size and then by position.
  std::vector<std::uint64_t> keys;
  keys.reserve(std::min(2 * most, sizeOf(values)));
  for (int first = 0; first < sizeOf(values); first += blockLength) {
    if (first + blockLength <= sizeOf(values) && !blockReaches(&values[first], bar)) continue;
    for (int i = first; i < std::min(first + blockLength, sizeOf(values)); ++i) {
      const float size = std::abs(values[i]);
      if (size >= bar) keys.push_back(std::uint64_t{~std::bit_cast<std::uint32_t>(size)} << 32 | i);
    }
  }
  if (sizeOf(keys) > 2 * most) {
    std::nth_element(keys.begin(), keys.begin() + most, keys.end());
    keys.resize(most);
  }
  std::sort(keys.begin(), keys.end());
  Indices best(std::min(most, sizeOf(keys)));
  for (int i = 0; i < sizeOf(best); ++i) best[i] = static_cast<int>(keys[i] & 0xffffffffU);
  return best;
}

}  // namespace exprism
