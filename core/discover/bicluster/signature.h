#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/indices.h"

// The sparse score vectors that the iterative signature algorithm passes between genes and samples.
namespace exprism {

enum class ScoreDirection : std::uint8_t { Up, Down, Both };
constexpr auto namesOf(ScoreDirection) { return std::array{"up", "down", "both"}; }

/// Scores for all genes or all samples, of which only those that are not zero are stored.
struct Signature {
  /// Ascending.
  Indices members;
  std::vector<float> scores;

  /// A score of 1 for each member.
  static Signature of(Indices members);
  [[nodiscard]] double norm() const;
  /// The norm once the mean over all `length` entries is subtracted.
  [[nodiscard]] double spread(int length) const;
  [[nodiscard]] double dot(std::span<const float> dense) const;
  [[nodiscard]] Indices strongestFirst() const;
};

/// Pearson's, over all `length` entries; 0 if either is constant.
double correlationOf(const Signature& a, const Signature& b, int length);

/// Scores outside these limits are kept. A side that the direction leaves out is infinite.
struct ScoreLimits {
  float low;
  float high;
};

/// So many standard deviations from the mean.
ScoreLimits limitsOf(std::span<const float> scores, double threshold, ScoreDirection direction);

/// Keeps the scores beyond the threshold, scaled as R's isa2 scales them. Reuses the memory of `kept`, since
/// threads that allocate at every step queue for the allocator's lock.
void keepExtremes(std::span<const float> scores, double threshold, ScoreDirection direction, Signature& kept);

}  // namespace exprism
