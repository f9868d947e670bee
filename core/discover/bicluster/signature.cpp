#include "discover/bicluster/signature.h"

#include <cmath>
#include <limits>

#include "base/lane_bits.h"
#include "base/set_bits.h"
#include "base/simd.h"

namespace exprism {
namespace {

double totalOf(const Signature& signature) {
  return std::accumulate(signature.scores.begin(), signature.scores.end(), 0.0);
}

/// In single precision, several times quicker than momentsOf: this runs at every step of every seed.
template <class Term>
float sumOf(std::span<const float> values, Term&& term) {
  constexpr int lanes = simd::lanes<float>;
  std::array<simd::Vector<float>, 4> sums{};
  int i = 0;
  for (; i + 4 * lanes <= sizeOf(values); i += 4 * lanes) {
    for (int part = 0; part < 4; ++part) sums[part] += term(simd::load(&values[i + part * lanes]));
  }
  float total = simd::sum((sums[0] + sums[1]) + (sums[2] + sums[3]));
  for (; i < sizeOf(values); ++i) total += term(values[i]);
  return total;
}

template <class Predicate>
void keepWhere(std::span<const float> scores, Signature& kept, Predicate&& keeps) {
  thread_local Indices found;
  if (found.size() < scores.size()) found.resize(scores.size());
  int* next = found.data();
  // Few are kept, so it pays to test a word's worth at a time and visit only the bits that are set.
  for (int first = 0; first < sizeOf(scores); first += 64)
    forEachBit(simd::bitsWhere(scores.subspan(first), keeps), first, [&](int member) { *next++ = member; });
  kept.members.assign(found.data(), next);
  kept.scores.resize(kept.members.size());
  std::ranges::transform(kept.members, kept.scores.begin(), [scores](int member) { return scores[member]; });
}

float largestMagnitude(std::span<const float> values) {
  float largest = 0;
  for (const float value : values) largest = std::max(largest, std::abs(value));
  return largest;
}

}  // namespace

Signature Signature::of(Indices members) {
  std::ranges::sort(members);
  std::vector<float> ones(members.size(), 1.0F);
  return {std::move(members), std::move(ones)};
}

double Signature::norm() const { return std::sqrt(simd::dot(scores.data(), scores.data(), sizeOf(scores))); }

double Signature::spread(int length) const {
  const double total = totalOf(*this);
  const double size = norm();
  return std::sqrt(std::max(0.0, size * size - total * total / length));
}

double Signature::dot(std::span<const float> dense) const {
  double total = 0;
  for (int i = 0; i < sizeOf(members); ++i) total += scores[i] * dense[members[i]];
  return total;
}

Indices Signature::strongestFirst() const {
  return pick(members, orderOf(scores, [](float a, float b) { return std::abs(a) > std::abs(b); }));
}

double correlationOf(const Signature& a, const Signature& b, int length) {
  double products = 0;
  for (int i = 0, j = 0; i < sizeOf(a.members) && j < sizeOf(b.members);) {
    const int left = a.members[i];
    const int right = b.members[j];
    products += a.scores[i] * b.scores[j] * static_cast<float>(left == right);
    i += static_cast<int>(left <= right);
    j += static_cast<int>(right <= left);
  }
  const double spreads = a.spread(length) * b.spread(length);
  return spreads > 0 ? (products - totalOf(a) * totalOf(b) / length) / spreads : 0;
}

ScoreLimits limitsOf(std::span<const float> scores, double threshold, ScoreDirection direction) {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  const auto count = static_cast<float>(scores.size());
  const float mean = sumOf(scores, [](auto value) { return value; }) / count;
  const float squares = sumOf(scores, [mean](auto value) { return (value - mean) * (value - mean); });
  const auto reach = static_cast<float>(threshold * std::sqrt(squares / (count - 1)));
  return {direction == ScoreDirection::Up ? -infinity : mean - reach,
          direction == ScoreDirection::Down ? infinity : mean + reach};
}

void keepExtremes(std::span<const float> scores, double threshold, ScoreDirection direction, Signature& kept) {
  const ScoreLimits limits = limitsOf(scores, threshold, direction);
  if (direction == ScoreDirection::Up) {
    keepWhere(scores, kept, [limits](auto score) { return score > limits.high; });
  } else {
    keepWhere(scores, kept, [limits](auto score) { return (score < limits.low) != (score > limits.high); });
  }
  if (kept.members.empty()) return;
  const float scale = direction == ScoreDirection::Up     ? std::ranges::max(kept.scores)
                      : direction == ScoreDirection::Down ? largestMagnitude(scores)
                                                          : largestMagnitude(kept.scores);
  if (scale == 0) kept = {};
  for (float& score : kept.scores) score /= scale;
}

}  // namespace exprism
