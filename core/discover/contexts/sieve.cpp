#include "discover/contexts/sieve.h"

#include <array>
#include <bit>

#include "base/parallel.h"
#include "base/set_bits.h"

namespace exprism {
namespace {

using Lanes = simd::Vector<std::uint64_t>;
constexpr int blockSize = 128;

Lanes onlyLane(int lane) {
  const std::uint64_t bit = std::uint64_t{1} << (lane % 64);
  return lane < 64 ? Lanes{bit, 0} : Lanes{0, bit};
}

[[gnu::noinline]] void markMembers(const Bitset& set, int lane, Lanes* ofSamples) {
  forEachMember(set, [ofSamples, mark = onlyLane(lane)](int sample) { ofSamples[sample] |= mark; });
}

/// Adds two bits to a binary digit in every lane, and returns the carry.
Lanes addTo(Lanes& digit, Lanes a, Lanes b) {
  const Lanes differ = a ^ b;
  const Lanes carry = (a & b) | (digit & differ);
  digit ^= differ;
  return carry;
}

/// The lanes in which more than `allowed` of the listed samples have a bit that differs from `expected`.
/// Stops early once so few lanes are left that checking them one by one is cheaper.
Lanes exceeding(const Lanes* bits, std::span<const int> samples, Lanes expected, int allowed) {
  // The counters start so that they overflow just past the allowance.
  const int digits = std::max<int>(3, std::bit_width(static_cast<unsigned>(allowed)));
  const unsigned start = ~static_cast<unsigned>(allowed);
  const auto startOf = [start](int digit) { return Lanes{} - ((start >> digit) & 1); };
  Lanes ones = startOf(0), twos = startOf(1), fours = startOf(2);
  std::array<Lanes, 32> higher;
  for (int digit = 3; digit < digits; ++digit) higher[digit] = startOf(digit);

  Lanes over{};
  const auto addEight = [&](auto bitsAt) {
    const auto addFour = [&](int i) {
      const Lanes first = addTo(ones, bitsAt(i), bitsAt(i + 1));
      return addTo(twos, first, addTo(ones, bitsAt(i + 2), bitsAt(i + 3)));
    };
    const Lanes first = addFour(0);
    Lanes carry = addTo(fours, first, addFour(4));
    for (int digit = 3; digit < digits; ++digit) {
      higher[digit] ^= carry;
      carry &= ~higher[digit];
    }
    over |= carry;
  };
  const int* next = samples.data();
  int left = sizeOf(samples);
  for (; left >= 8; left -= 8, next += 8) {
    addEight([&](int i) { return bits[next[i]] ^ expected; });
    if (std::popcount(over[0]) + std::popcount(over[1]) >= blockSize - left / 64) return over;
  }
  addEight([&](int i) { return i < left ? bits[next[i]] ^ expected : Lanes{}; });
  return over;
}

}  // namespace

Sieve::Sieve(const Traits& traits, Progress& progress)
    : samples_(traits.samples), traits_(sizeOf(traits.all)), blocks_((traits_ + blockSize - 1) / blockSize) {
  parallelBlocks(progress, traits_, blockSize, [&](int begin, int end) {
    const auto members = std::span(traits.all).subspan(begin, end - begin);
    Block& block = blocks_[begin / blockSize];
    block.smallest = members.front().size;
    block.largest = members.back().size;
    for (const Trait& trait : members) block.mostGaps = std::max(block.mostGaps, trait.gaps);

    block.present.resize(samples_);
    for (int lane = 0; lane < sizeOf(members); ++lane) markMembers(members[lane].samples, lane, block.present.data());
    if (block.mostGaps == 0) return;
    block.possible = block.present;
    for (int lane = 0; lane < sizeOf(members); ++lane) {
      for (int sample = 0; sample < members[lane].measured.size(); ++sample) {
        if (!members[lane].measured.test(sample)) block.possible[sample] |= onlyLane(lane);
      }
    }
  });
}

void Sieve::sift(const Limits& limits, Indices& survivors) const {
  const int inside = sizeOf(limits.inside);
  const int needed = inside - limits.misses;
  const int unlisted = samples_ - inside - sizeOf(limits.outside);
  for (int index = 0; index < sizeOf(blocks_); ++index) {
    const Block& block = blocks_[index];
    if (block.largest + block.mostGaps < needed) continue;

    // A trait's size tightens both limits: what it has not inside, it has outside.
    const int hits = std::min(limits.hits, block.largest + block.mostGaps - needed);
    const int misses = std::min(limits.misses, inside + unlisted + limits.hits - block.smallest);
    if (misses < 0) break;
    // Count on the side where an unrelated trait breaks its limit sooner.
    const double share = static_cast<double>(block.largest) / samples_;
    const bool countHits = (hits + 1) * (1 - share) < (misses + 1) * share && hits < share * sizeOf(limits.outside);
    const Lanes* possible = (block.mostGaps > 0 ? block.possible : block.present).data();
    const Lanes out = countHits ? exceeding(block.present.data(), limits.outside, Lanes{}, hits)
                                : exceeding(possible, limits.inside, ~Lanes{}, misses);
    for (int half = 0; half < 2; ++half) {
      forEachBit(~(half == 0 ? out[0] : out[1]), index * blockSize + half * 64, [&](int trait) {
        if (trait < traits_) survivors.push_back(trait);
      });
    }
  }
}

}  // namespace exprism
