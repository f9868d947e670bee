#include "cluster/selection.h"

#include <bit>
#include <cmath>
#include <cstdint>

#include "base/lane_bits.h"
#include "base/set_bits.h"

namespace exprism {
namespace {

constexpr int floatLanes = simd::lanes<float>;

/// The length is a multiple of the lanes.
int countAbove(std::span<const float> values, float bar) {
  simd::Vector<std::int32_t> counts{};
  for (int i = 0; i < sizeOf(values); i += floatLanes) counts -= simd::load(&values[i]) > bar;
  return simd::sum(counts);
}

/// A size that `most` of the values reach. They are dealt into a few times as many hands, and so many hands hold one.
[[gnu::noinline]] float barFor(std::span<const float> values, int most) {
  const int hands = (most / 8 + 1) * 32;
  if (2 * hands > sizeOf(values)) return 0;
  std::vector<float> maxima(hands);
  simd::Vector<float> highest{};
  for (int i = 0; i < hands; i += 2 * floatLanes) {
    simd::Vector<float> even{}, odd{};
    for (int at = i; at + 2 * floatLanes <= sizeOf(values); at += hands) {
      const auto some = simd::load(&values[at]), more = simd::load(&values[at + floatLanes]);
      even = simd::max(even, simd::max(some, -some));
      odd = simd::max(odd, simd::max(more, -more));
    }
    simd::store(&maxima[i], even);
    simd::store(&maxima[i + floatLanes], odd);
    highest = simd::max(highest, simd::max(even, odd));
  }
  // Bisection by counting has none of the unpredictable branches of a selection.
  float bar = 0;
  float step = std::max({highest[0], highest[1], highest[2], highest[3]});
  for (int round = 0; round < 8; ++round) {
    step /= 2;
    bar = countAbove(maxima, bar + step) >= most ? bar + step : bar;
  }
  return bar;
}

/// The positions of the values whose size reaches a bar.
[[gnu::noinline]] Indices reaching(std::span<const float> values, float bar, int expected) {
  Indices found;
  found.reserve(expected);
  const auto reaches = [bar](auto value) { return simd::max(value, -value) >= bar; };
  for (int first = 0; first < sizeOf(values); first += 64)
    forEachBit(simd::bitsWhere(values.subspan(first), reaches), first, [&](int i) { found.push_back(i); });
  return found;
}

/// By falling size and then by position. Among few, counting those that are larger beats comparing pairs.
[[gnu::noinline]] Indices sortedByCounting(std::span<const float> values, const Indices& positions) {
  constexpr int vacant = -1;
  std::vector<float> sizes((positions.size() / floatLanes + 1) * floatLanes);
  std::ranges::transform(positions, sizes.begin(), [values](int i) { return std::abs(values[i]); });
  Indices sorted(positions.size(), vacant);
  for (int k = 0; k < sizeOf(positions); ++k) {
    int place = countAbove(sizes, sizes[k]);
    while (sorted[place] != vacant) ++place;
    sorted[place] = positions[k];
  }
  return sorted;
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
  constexpr int few = 128;
  const Indices found = reaching(values, barFor(values, most), 2 * most);
  if (sizeOf(found) <= few) {
    Indices best = sortedByCounting(values, found);
    best.resize(std::min(most, sizeOf(best)));
    return best;
  }
  // As integers, these sort in the same order.
  std::vector<std::uint64_t> keys;
  keys.reserve(found.size());
  for (const int i : found) keys.push_back(std::uint64_t{~std::bit_cast<std::uint32_t>(std::abs(values[i]))} << 32 | i);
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
