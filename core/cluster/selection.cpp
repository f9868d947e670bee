#include "cluster/selection.h"

#include <bit>
#include <cmath>
#include <cstdint>

#include "base/simd.h"

namespace exprism {
namespace {

constexpr int blockLength = 16;

/// Of each whole block, the largest size.
std::vector<float> blockMaxima(std::span<const float> values) {
  std::vector<float> maxima(values.size() / blockLength);
  for (int block = 0; block < sizeOf(maxima); ++block) {
    simd::Vector<float> largest{};
    for (int i = 0; i < blockLength; i += simd::lanes<float>) {
      const auto some = simd::load(&values[block * blockLength + i]);
      largest = simd::max(largest, simd::max(some, -some));
    }
    maxima[block] = std::max(std::max(largest[0], largest[1]), std::max(largest[2], largest[3]));
  }
  return maxima;
}

}  // namespace

Indices strongest(std::span<const float> values, int most) {
  if (most < 1) return {};
  // If so many blocks each hold a value that reaches the bar, nothing below it is needed.
  const std::vector<float> maxima = blockMaxima(values);
  float bar = 0;
  if (most <= sizeOf(maxima)) {
    std::vector<float> ordered = maxima;
    std::ranges::nth_element(ordered, ordered.end() - most);
    bar = *(ordered.end() - most);
  }
  // As integers, these sort by falling size and then by position.
  std::vector<std::uint64_t> keys;
  keys.reserve(std::min(2 * most, sizeOf(values)));
  for (int block = 0; block * blockLength < sizeOf(values); ++block) {
    if (block < sizeOf(maxima) && maxima[block] < bar) continue;
    for (int i = block * blockLength; i < std::min((block + 1) * blockLength, sizeOf(values)); ++i) {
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
