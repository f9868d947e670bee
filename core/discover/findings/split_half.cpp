#include "discover/findings/split_half.h"

#include "base/products.h"
#include "base/random.h"

namespace exprism {
namespace {

/// Pairs of halves. Each has half of the members and half of the rest, drawn in order of score, not of name.
std::vector<Indices> halvesOf(const FindingCandidate& candidate, int halvings, int seed) {
  std::vector<Indices> halves;
  halves.reserve(2 * static_cast<std::size_t>(halvings));
  for (int halving = 0; halving < halvings; ++halving) {
    Indices order = orderOf(candidate.scores);
    Random(seed, halving).shuffle(order);
    std::ranges::stable_partition(order, [&](int sample) { return candidate.members.test(sample); });
    for (const int parity : {0, 1}) {
      halves.push_back(pick(order, indicesWhere(sizeOf(order), [&](int i) { return i % 2 == parity; })));
    }
  }
  return halves;
}

Bitset membersAmong(const FindingCandidate& candidate, const Indices& samples) {
  return Bitset::where(sizeOf(samples), [&](int i) { return candidate.members.test(samples[i]); });
}

}  // namespace

double splitHalfStability(const FindingCandidate& candidate, const StandardGenes& data, const FindingRules& rules,
                          int seed, Progress& progress) {
  const std::vector<Indices> halves = halvesOf(candidate, rules.halvings, seed);
  Matrix<float> contrasts(sizeOf(halves), data.unit.columns());
  for (int h = 0; h < sizeOf(halves); ++h) {
    const float share = static_cast<float>(membersAmong(candidate, halves[h]).count()) / sizeOf(halves[h]);
    for (const int sample : halves[h]) contrasts(h, sample) = (candidate.members.test(sample) ? 1.0F : 0.0F) - share;
  }
  const Matrix<float> differences = rowProducts(data.unit, contrasts, progress).transposed();
  const int genes = std::min(rules.scoreGenes, sizeOf(candidate.markers));
  double total = 0;
  for (int h = 0; h < sizeOf(halves); ++h) {
    const Indices& heldOut = halves[h ^ 1];
    const std::vector<float> scores = pick(markerScores(data, strongestMarkers(differences.row(h), genes)), heldOut);
    const Bitset members = membersAmong(candidate, heldOut);
    const Bitset cut = boundaryOf(scores, 1).high;
    if (correlationOf(cut, members) > 0) total += splitOverlap(cut, members);
  }
  return total / sizeOf(halves);
}

}  // namespace exprism
