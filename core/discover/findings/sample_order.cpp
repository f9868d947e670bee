#include "discover/findings/sample_order.h"

#include <cmath>

#include "base/summary.h"

namespace exprism {
namespace {

/// The finding whose scores vary most among the samples. Earlier findings and true splits count for more.
const Finding& widestAmong(const std::vector<Finding>& findings, std::span<const int> samples) {
  std::vector<double> spreads;
  spreads.reserve(findings.size());
  for (const Finding& finding : findings) {
    const double weight = (finding.shape == FindingShape::Split ? 2 : 1) / std::sqrt(sizeOf(spreads) + 1);
    spreads.push_back(weight * momentsOf(pick(finding.scores, samples)).variance);
  }
  return findings[std::ranges::max_element(spreads) - spreads.begin()];
}

/// Every second part runs backwards, so that neighbouring parts meet at like samples.
void arrange(const std::vector<Finding>& findings, std::span<int> samples, int smallest, bool backwards) {
  if (samples.size() < 2) return;
  const std::vector<double>& scores = widestAmong(findings, samples).scores;
  std::ranges::stable_sort(samples, {}, [&](int sample) { return backwards ? scores[sample] : -scores[sample]; });
  if (sizeOf(samples) < 3 * smallest) return;
  const std::vector<double> sorted = pick(scores, samples);
  const int high = boundaryOf(std::vector<float>(sorted.begin(), sorted.end()), smallest).high.count();
  if (high == 0) return;
  const int first = backwards ? sizeOf(samples) - high : high;
  arrange(findings, samples.first(first), smallest, false);
  arrange(findings, samples.subspan(first), smallest, true);
}

}  // namespace

Indices sampleOrderOf(const Findings& result) {
  // No part is narrower than the eye can tell apart in a figure.
  constexpr int mostParts = 50;
  Indices order = allIndices(sizeOf(result.samples));
  if (!result.findings.empty()) arrange(result.findings, order, 1 + sizeOf(order) / mostParts, false);
  return order;
}

}  // namespace exprism
