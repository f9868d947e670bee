#include "discover/bicluster/residue.h"

#include <array>
#include <cmath>

#include "base/parallel.h"

namespace exprism {

ShrinkingBlock::ShrinkingBlock(const Matrix<float>& byGene, const Matrix<float>& bySample, Indices genes,
                               Progress& progress)
    : genes_{byGene, std::move(genes)}, samples_{bySample, allIndices(bySample.rows())}, progress_(progress) {
  samples_.sums.resize(samples_.members.size());
  for (const int gene : genes_.members) {
    const auto row = byGene.row(gene);
    genes_.sums.push_back(std::accumulate(row.begin(), row.end(), 0.0));
    total_ += genes_.sums.back();
    for (int sample = 0; sample < sizeOf(row); ++sample) samples_.sums[sample] += row[sample];
  }
  measure(samples_, genes_);
  measure(genes_, samples_);
}

/// Each member's mean less the block's.
std::vector<double> ShrinkingBlock::effectsOf(const Side& side, const Side& other) const {
  const double meanSum = total_ / sizeOf(side.members);
  const double share = 1.0 / sizeOf(other.members);
  std::vector<double> effects = side.sums;
  for (double& effect : effects) effect = (effect - meanSum) * share;
  return effects;
}

double ShrinkingBlock::squaresOf(const Side& side, int position, const Side& other,
                                 const std::vector<double>& effects) {
  const float* line = &side.lines(side.members[position], 0);
  const int* members = other.members.data();
  const int count = sizeOf(other.members);
  const double mean = side.sums[position] / count;
  const auto squareAt = [&](int k) {
    const double residue = line[members[k]] - mean - effects[k];
    return residue * residue;
  };
  std::array<double, 2> sums{count % 2 == 1 ? squareAt(count - 1) : 0, 0};
  for (int k = 0; k + 1 < count; k += 2) sums = {sums[0] + squareAt(k), sums[1] + squareAt(k + 1)};
  return sums[0] + sums[1];
}

void ShrinkingBlock::measure(Side& side, const Side& other) {
  const std::vector<double> effects = effectsOf(other, side);
  side.bounds.resize(side.members.size());
  parallelRows(progress_, sizeOf(side.members), sizeOf(other.members),
               [&](int position) { side.bounds[position] = squaresOf(side, position, other, effects); });
  squares_ = std::accumulate(side.bounds.begin(), side.bounds.end(), 0.0);
}

void ShrinkingBlock::subtract(const Side& side, int position, Side& other) {
  const float* line = &side.lines(side.members[position], 0);
  for (int k = 0; k < sizeOf(other.members); ++k) other.sums[k] -= line[other.members[k]];
  total_ -= side.sums[position];
}

bool ShrinkingBlock::dropMany(Side& side, Side& other, double alpha) {
  constexpr int fewest = 100;
  const int count = sizeOf(side.members);
  if (count <= fewest) return false;
  measure(side, other);
  const double limit = alpha * squares_ / count;
  const Indices kept = indicesWhere(count, [&](int position) { return side.bounds[position] <= limit; });
  if (sizeOf(kept) == count || kept.size() < 2) return false;
  for (int position = 0; position < count; ++position) {
    if (side.bounds[position] > limit) subtract(side, position, other);
  }
  side.members = pick(side.members, kept);
  side.sums = pick(side.sums, kept);
  // Unknown until they are next needed.
  side.bounds.assign(kept.size(), HUGE_VAL);
  measure(other, side);
  return true;
}

bool ShrinkingBlock::dropMany(double alpha) {
  const bool droppedGenes = dropMany(genes_, samples_, alpha);
  return dropMany(samples_, genes_, alpha) || droppedGenes;
}

void ShrinkingBlock::drop(Side& side, int position, Side& other) {
  const std::vector<double> effects = effectsOf(other, side);
  const float* line = &side.lines(side.members[position], 0);
  const double mean = side.sums[position] / sizeOf(other.members);
  const double remaining = sizeOf(side.members) - 1;
  const double weight = (remaining + 1) / remaining;
  // The other side's squares fall exactly as a variance does when one value leaves it.
  double squares = 0;
  for (int k = 0; k < sizeOf(other.members); ++k) {
    const double residue = line[other.members[k]] - mean - effects[k];
    other.bounds[k] = std::max(0.0, other.bounds[k] - weight * residue * residue);
    squares += residue * residue;
  }
  squares_ -= weight * squares;
  subtract(side, position, other);
  side.members.erase(side.members.begin() + position);
  side.sums.erase(side.sums.begin() + position);
  side.bounds.erase(side.bounds.begin() + position);
  // This side's residues all move by one short vector, so their lengths grow by no more than its length.
  const double shift = std::sqrt(squares) / remaining;
  for (double& bound : side.bounds) bound += shift * (shift + 2 * std::sqrt(bound));
}

void ShrinkingBlock::dropWorst() {
  struct Worst {
    int position = -1;
    double residue = -1;
  };
  const auto worstOf = [&](Side& side, const Side& other, double atLeast) {
    const std::vector<double> effects = effectsOf(other, side);
    const double length = sizeOf(other.members);
    Worst worst{.residue = atLeast};
    const auto tryOne = [&](int position) {
      if (side.bounds[position] < worst.residue * length) return;
      side.bounds[position] = squaresOf(side, position, other, effects);
      if (side.bounds[position] / length > worst.residue) worst = {position, side.bounds[position] / length};
    };
    tryOne(static_cast<int>(std::ranges::max_element(side.bounds) - side.bounds.begin()));
    for (int position = 0; position < sizeOf(side.members); ++position) {
      if (position != worst.position) tryOne(position);
    }
    return worst;
  };
  const Worst sample = worstOf(samples_, genes_, -1);
  const Worst gene = worstOf(genes_, samples_, sample.residue);
  if (gene.position >= 0) {
    drop(genes_, gene.position, samples_);
  } else {
    drop(samples_, sample.position, genes_);
  }
}

}  // namespace exprism
