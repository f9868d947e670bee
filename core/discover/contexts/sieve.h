#pragma once

#include <span>
#include <vector>

#include "base/simd.h"
#include "discover/contexts/states.h"

namespace exprism {

/// Rules out passengers 128 at a time. It holds one bit for each trait and sample, and adds these up across samples
/// in bit-sliced counters until nearly every trait of a block has broken a limit.
class Sieve {
 public:
  Sieve(const Traits& traits, Progress& progress);

  /// What a passenger must keep within.
  struct Limits {
    /// The driver's samples, and in how many it may be in another state.
    std::span<const int> inside;
    int misses = 0;
    /// The driver's other samples, and in how many it may be in its state. Listing fewer only sifts less.
    std::span<const int> outside;
    int hits = 0;
  };

  /// Appends every trait that keeps within the limits, and a few that do not.
  void sift(const Limits& limits, Indices& survivors) const;

 private:
  using Lanes = simd::Vector<std::uint64_t>;

  struct Block {
    /// For each sample: the traits that it has, and those that it has or lacks a value for, if any lacks one.
    std::vector<Lanes> present;
    std::vector<Lanes> possible;
    int smallest = 0;
    int largest = 0;
    int mostGaps = 0;
  };

  int samples_;
  int traits_;
  std::vector<Block> blocks_;
};

}  // namespace exprism
