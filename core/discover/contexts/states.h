#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/bitset.h"
#include "base/data.h"
#include "base/error.h"
#include "base/progress.h"
#include "discover/contexts/options.h"

namespace exprism {

enum class GeneState : std::uint8_t { Low, Unchanged, High };
constexpr auto namesOf(GeneState) { return std::array{"low", "unchanged", "high"}; }

/// One gene in one state: what drivers and passengers are.
struct Trait {
  int gene = 0;
  GeneState state = GeneState::Unchanged;
  /// Where the gene is in this state, and how often.
  Bitset samples;
  int size = 0;
  /// Where the gene has a value, and how often it has none. The set is filled only if there are gaps.
  Bitset measured;
  int gaps = 0;
};

struct Traits {
  int samples = 0;
  Indices genesUsed;
  /// The fewest samples of a driver.
  int smallestDriver = 0;
  /// Those that could be a driver or a passenger, by rising size. Ties are settled by the values.
  std::vector<Trait> all;
  /// The samples, in an order that follows from their traits alone.
  Indices sampleOrder;
  /// Those large enough to drive, with some samples left to compare with.
  Indices drivers;
  Notes notes;
};

/// The whole number of samples within a share of them. It forgives the rounding that puts 0.3 * 10 beside 3.
inline int samplesWithin(double share, int samples) { return static_cast<int>(share * samples + 1e-9); }
/// The fewest samples that make up a share, and never fewer than two.
inline int samplesReaching(double share, int samples) {
  return std::max(2, samples - samplesWithin(1 - share, samples));
}

/// "2-fold", or "1 SD" on z-scores, which have no fold change.
std::string changeInWords(Scale scale, const ContextOptions& options);

/// Drops quiet genes, and cuts the values of the others into low, unchanged and high.
Traits traitsOf(const Cohort& cohort, const ContextOptions& options, Progress& progress);

}  // namespace exprism
