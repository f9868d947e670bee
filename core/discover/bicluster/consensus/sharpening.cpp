#include "discover/bicluster/consensus/sharpening.h"

#include <cmath>

#include "base/parallel.h"
#include "base/simd.h"
#include "cluster/distances.h"
#include "cluster/svd.h"

namespace exprism::consensus {
namespace {

constexpr int sharpeningRounds = 3;
constexpr int sharpeningGenes = 60;
constexpr int mostFollowers = 300;
constexpr int fewestFollowers = 10;
constexpr int partingRounds = 2;
constexpr double sameBoundary = 0.9;

/// The boundaries of the followers at either end of the main way in which they differ from each other.
std::vector<Boundary> strandsOf(const Panel& panel, std::span<const float> correlations, Progress& progress) {
  Indices genes = strongest(correlations, mostFollowers);
  const double floor = std::max(std::abs(correlations[genes[0]]) / 3.0, 3.5 / std::sqrt(panel.samples()));
  std::erase_if(genes, [&](int gene) { return std::abs(correlations[gene]) < floor; });
  if (sizeOf(genes) < fewestFollowers) return {};
  Matrix<float> followers = Panel(panel, genes, progress).unit;
  for (int i = 0; i < followers.rows(); ++i) {
    if (correlations[genes[i]] < 0) std::ranges::transform(followers.row(i), &followers(i, 0), std::negate<>());
  }
  centreColumns(followers, progress);
  const Svd svd = truncatedSvd(followers, 1, progress);
  if (svd.values.empty()) return {};
  const auto loadings = svd.left.row(0);
  const auto [lowest, highest] = std::ranges::minmax(loadings);
  std::vector<Boundary> strands;
  for (const double end : {lowest, highest}) {
    const Indices part = pick(genes, indicesWhere(sizeOf(genes), [&](int i) { return loadings[i] / end > 0.6; }));
    strands.push_back(boundaryOfSum(panel, part, pick(correlations, part)));
  }
  return strands;
}

std::vector<Bitset> sidesOf(const std::vector<Boundary>& splits, const Indices& positions) {
  std::vector<Bitset> sides;
  for (const int i : positions) sides.push_back(splits[i].high);
  return sides;
}

}  // namespace

Indices coreOf(std::span<const float> correlations, int samples, int most) {
  Indices genes = strongest(correlations, most);
  const double top = std::abs(correlations[genes[std::min(2, sizeOf(genes) - 1)]]);
  const double floor = std::min(0.8 * top, top - 3 * (1 - top * top) / std::sqrt(samples));
  std::erase_if(genes, [&](int gene) { return std::abs(correlations[gene]) < floor; });
  return genes;
}

Boundary boundaryOfSum(const Panel& panel, const Indices& genes, std::span<const float> weights) {
  std::vector<float> scores(panel.samples());
  float total = 0;
  for (int i = 0; i < sizeOf(genes); ++i) {
    if (weights[i] == 0) continue;
    const float factor = weights[i] / panel.lengths[genes[i]];
    simd::addScaled(scores.data(), &panel.values(genes[i], 0), factor, panel.samples());
    total += factor;
  }
  simd::addScaled(scores.data(), panel.levels.data(), -total, panel.samples());
  return boundaryOf(scores, panel.smallestGroup());
}

void sharpen(const Panel& panel, std::vector<Boundary>& splits, Progress& progress) {
  Indices moving = allIndices(sizeOf(splits));
  for (int round = 0; round < sharpeningRounds && !moving.empty(); ++round) {
    const std::vector<Bitset> groups = sidesOf(splits, moving);
    const Matrix<float> correlations = panel.correlations(groups, progress);
    parallelFor(progress, sizeOf(moving), [&](int k) {
      const Indices genes = coreOf(correlations.row(k), panel.samples(), sharpeningGenes);
      Boundary next = boundaryOfSum(panel, genes, pick(correlations.row(k), genes));
      const bool better = panel.admits(next.high) && next.gap > std::max(splits[moving[k]].gap, 0.0);
      if (better) splits[moving[k]] = std::move(next);
      if (!better || splits[moving[k]].high == groups[k]) moving[k] = -1;
    });
    std::erase(moving, -1);
  }
}

void addStrands(const Panel& panel, std::vector<Boundary>& splits, Progress& progress) {
  Indices parents = indicesWhere(sizeOf(splits), [&](int i) { return splits[i].isDistinct(); });
  for (int round = 0; round < partingRounds && !parents.empty(); ++round) {
    const Matrix<float> correlations = panel.correlations(sidesOf(splits, parents), progress);
    std::vector<std::vector<Boundary>> strands(parents.size());
    parallelFor(progress, sizeOf(parents),
                [&](int k) { strands[k] = strandsOf(panel, correlations.row(k), progress); });
    std::vector<Boundary> children;
    std::ranges::copy_if(strands | std::views::join, std::back_inserter(children),
                         [&](const Boundary& strand) { return strand.gap > 0 && panel.admits(strand.high); });
    sharpen(panel, children, progress);
    parents.clear();
    for (const Boundary& child : children) {
      const auto asGood = [&](const Boundary& other) {
        return splitOverlap(child.high, other.high) > sameBoundary && other.gap >= child.gap;
      };
      if (!child.isDistinct() || std::ranges::any_of(splits, asGood)) continue;
      parents.push_back(sizeOf(splits));
      splits.push_back(child);
    }
  }
}

}  // namespace exprism::consensus
