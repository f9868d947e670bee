#include "cluster/boundary.h"

#include <cmath>
#include <numbers>
#include <vector>

#include "base/summary.h"

namespace exprism {
namespace {

/// In nats, in all and for each sample. A few stragglers in a long tail gain less.
constexpr double rareGroupEvidence = 10;
constexpr double rareGroupGap = 0.025;

struct Cut {
  int below = 0;
  /// The share of the variance that lies between the sides.
  double explained = 0;
  double gap = -std::numeric_limits<double>::infinity();
};

double gapOf(double explained, double share) {
  const double entropy = -share * std::log(share) - (1 - share) * std::log(1 - share);
  return -std::log(std::max(1 - explained, 1e-9)) / 2 - entropy;
}

/// Spares most cuts their logarithms: -log(1 - e) is at most e / sqrt(1 - e), and the entropy at least 4 f (1 - f)
/// log 2.
bool mayHaveGap(double explained, double share) {
  const double bound = 8 * std::numbers::ln2 * share * (1 - share);
  return explained * explained > bound * bound * (1 - explained);
}

}  // namespace

Boundary boundaryOf(std::span<const float> scores, int smallest) {
  const int count = sizeOf(scores);
  std::vector<float> sorted(scores.begin(), scores.end());
  std::sort(sorted.begin(), sorted.end());
  const Moments moments = momentsOf(scores);

  Cut twoMeans;
  Cut widest;
  double sum = 0;
  for (int below = 1; below <= count - smallest && below < count; ++below) {
    sum += sorted[below - 1] - moments.mean;
    if (below < smallest || sorted[below - 1] == sorted[below]) continue;
    const double share = static_cast<double>(below) / count;
    const double explained = sum * sum / (below * (1 - share) * moments.variance * (count - 1));
    if (explained > twoMeans.explained) twoMeans = {below, explained};
    if (!mayHaveGap(explained, share)) continue;
    if (const double gap = gapOf(explained, share); gap > widest.gap) widest = {below, explained, gap};
  }
  if (twoMeans.below == 0) return {.high = Bitset(count)};
  twoMeans.gap = gapOf(twoMeans.explained, static_cast<double>(twoMeans.below) / count);
  const Cut& cut =
      twoMeans.gap <= 0 && widest.gap > std::max(rareGroupEvidence / count, rareGroupGap) ? widest : twoMeans;
  const double threshold = (static_cast<double>(sorted[cut.below - 1]) + sorted[cut.below]) / 2;
  return {Bitset::where(count, [&](int j) { return scores[j] > threshold; }), threshold, cut.gap};
}

Bitset complementOf(const Bitset& group) {
  return Bitset::where(group.size(), [&](int j) { return !group.test(j); });
}

Bitset smallerSide(const Bitset& group) { return 2 * group.count() > group.size() ? complementOf(group) : group; }

double correlationOf(const Bitset& a, const Bitset& b) {
  const double n = a.size();
  const double inA = a.count();
  const double inB = b.count();
  const double spread = std::sqrt(inA * (n - inA) * inB * (n - inB));
  return spread == 0 ? 0 : (n * a.common(b) - inA * inB) / spread;
}

double splitOverlap(const Bitset& a, const Bitset& b) {
  const int both = a.common(b);
  const int onlyA = a.count() - both;
  const int onlyB = b.count() - both;
  const int neither = a.size() - both - onlyA - onlyB;
  const auto overlap = [](int shared, int differing) { return shared / std::max<double>(shared + differing, 1); };
  return std::max(overlap(std::min(both, neither), onlyA + onlyB), overlap(std::min(onlyA, onlyB), both + neither));
}

}  // namespace exprism
