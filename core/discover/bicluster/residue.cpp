#include "discover/bicluster/residue.h"

#include <array>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

#include "base/parallel.h"
#include "base/precision.h"

namespace exprism {
namespace {

constexpr int slotsPerPeak = 16;

double highestOf(std::span<const double> values) {
  auto even = simd::splat(values.front());
  auto odd = even;
  int i = 0;
  for (; i + 4 <= sizeOf(values); i += 4) {
    even = simd::max(even, simd::load(&values[i]));
    odd = simd::max(odd, simd::load(&values[i + 2]));
  }
  even = simd::max(even, odd);
  double highest = simd::max(even[0], even[1]);
  for (; i < sizeOf(values); ++i) highest = simd::max(highest, values[i]);
  return highest;
}

std::span<double> runUnder(int peak, std::span<double> bounds) {
  return bounds.subspan(peak * slotsPerPeak, std::min(slotsPerPeak, sizeOf(bounds) - peak * slotsPerPeak));
}

}  // namespace

ShrinkingBlock::Side::Side(const Matrix<float>& whole, const Indices& chosen)
    : whole(whole),
      count(sizeOf(chosen)),
      members(allIndices(whole.rows())),
      rows(members),
      filled(whole.rows()),
      sums(whole.rows()),
      bounds(whole.rows()) {
  for (const int member : chosen) filled[member] = 1;
}

Indices ShrinkingBlock::Side::filledSlots() const {
  return indicesWhere(sizeOf(filled), [&](int slot) { return filled[slot] != 0; });
}

void ShrinkingBlock::Side::vacate(int slot) {
  filled[slot] = 0;
  bounds[slot] = 0;
  --count;
}

void ShrinkingBlock::Side::updatePeaks() {
  peaks.resize((bounds.size() + slotsPerPeak - 1) / slotsPerPeak);
  for (int peak = 0; peak < sizeOf(peaks); ++peak) peaks[peak] = highestOf(runUnder(peak, bounds));
}

ShrinkingBlock::ShrinkingBlock(const Matrix<float>& byGene, const Matrix<float>& bySample, const Indices& genes,
                               Progress& progress)
    : genes_(byGene, genes), samples_(bySample, allIndices(bySample.rows())), progress_(progress) {
  measureAll();
}

void ShrinkingBlock::measureAll() {
  addUp(genes_, samples_);
  addUp(samples_, genes_);
  total_ = 0;
  for (const int slot : genes_.filledSlots()) total_ += genes_.sums[slot];
  measure(samples_, genes_, -HUGE_VAL);
  measure(genes_, samples_, -HUGE_VAL);
  squares_ = measuredSquares_ = simd::dot(genes_.bounds.data(), genes_.bounds.data(), sizeOf(genes_.bounds));
}

void ShrinkingBlock::addUp(Side& side, const Side& other) {
  const int length = sizeOf(other.filled);
  parallelRows(progress_, sizeOf(side.filled), length, [&](int slot) {
    if (side.filled[slot] == 0) return;
    const float* line = side.line(slot);
    const float* filled = other.filled.data();
    simd::Vector<double> even{}, odd{};
    int k = 0;
    for (; k + 4 <= length; k += 4) {
      even += simd::loadWide(line + k) * simd::loadWide(filled + k);
      odd += simd::loadWide(line + k + 2) * simd::loadWide(filled + k + 2);
    }
    side.sums[slot] = simd::sum(even + odd);
    for (; k < length; ++k) side.sums[slot] += line[k] * filled[k];
  });
}

template <class T>
std::vector<T> ShrinkingBlock::effectsOf(const Side& side, const Side& other) const {
  const double meanSum = total_ / side.count;
  const double share = 1.0 / other.count;
  std::vector<T> effects(side.sums.size());
  std::ranges::transform(side.sums, side.filled, effects.begin(),
                         [=](double sum, float filled) { return static_cast<T>((sum - meanSum) * share) * filled; });
  return effects;
}

template <class T>
[[gnu::noinline]] double ShrinkingBlock::squaresOf(const Side& side, int slot, const Side& other,
                                                   const std::vector<T>& effects) {
  constexpr int lanes = simd::lanes<T>;
  const float* line = side.line(slot);
  const float* filled = other.filled.data();
  const T* effect = effects.data();
  const int length = sizeOf(effects);
  const auto mean = static_cast<T>(side.sums[slot] / other.count);
  std::array<simd::Vector<T>, 4> sums{};
  int k = 0;
  for (; k + 4 * lanes <= length; k += 4 * lanes) {
    for (int part = 0; part < 4; ++part) {
      const int at = k + part * lanes;
      const auto residue = (simd::loadAs<T>(line + at) - mean) * simd::loadAs<T>(filled + at) - simd::load(effect + at);
      sums[part] += residue * residue;
    }
  }
  double total = simd::sum((sums[0] + sums[1]) + (sums[2] + sums[3]));
  for (; k < length; ++k) {
    const T residue = (line[k] - mean) * filled[k] - effect[k];
    total += residue * residue;
  }
  return total;
}

/// Takes the drift into the bounds, but not the peaks. The moves mostly cancel, so their sum is far shorter than it.
[[gnu::noinline]] void ShrinkingBlock::settle(Side& side, const Side& other) const {
  if (side.drops == 0) return;
  std::vector<double> move = effectsOf<double>(other, side);
  simd::addScaled(move.data(), side.earlierEffects.data(), -1.0, sizeOf(move));
  const double distance = std::sqrt(simd::dot(move.data(), move.data(), sizeOf(move)));
  const double drift = side.drift;
  const float* filled = side.filled.data();
  const double* earlier = side.earlierBounds.data();
  double* __restrict bounds = side.bounds.data();
  for (int k = 0, count = sizeOf(side.bounds); k < count; ++k)
    bounds[k] = simd::min(bounds[k] + drift, earlier[k] + distance) * filled[k];
  side.drift = 0;
  side.drops = 0;
}

void ShrinkingBlock::measure(Side& side, const Side& other, double least) {
  const std::vector<double> effects = effectsOf<double>(other, side);
  settle(side, other);
  parallelRows(progress_, sizeOf(side.filled), sizeOf(effects), [&](int slot) {
    if (side.filled[slot] == 0) return;
    double& bound = side.bounds[slot];
    if (bound >= least) bound = std::sqrt(squaresOf(side, slot, other, effects));
  });
  side.updatePeaks();
}

/// Closes the empty slots once they are half of all, since every line of the other side runs over them.
void ShrinkingBlock::packIfSparse(Side& side, Side& other) {
  if (2 * side.count > sizeOf(side.filled)) return;
  settle(side, other);
  const Indices kept = side.filledSlots();
  const Indices lines = other.filledSlots();
  auto packed = Matrix<float>::uninitialised(sizeOf(lines), sizeOf(kept));
  parallelRows(progress_, packed.rows(), packed.columns(), [&](int row) {
    std::ranges::transform(kept, packed.row(row).data(), [line = other.line(lines[row])](int k) { return line[k]; });
  });
  other.packed = std::move(packed);
  for (int row = 0; row < sizeOf(lines); ++row) other.rows[lines[row]] = row;
  side.members = pick(side.members, kept);
  side.rows = pick(side.rows, kept);
  side.sums = pick(side.sums, kept);
  side.bounds = pick(side.bounds, kept);
  side.filled.assign(kept.size(), 1);
  side.updatePeaks();
}

/// After members of this side were dropped.
void ShrinkingBlock::tidyUp(Side& side, Side& other) {
  // Often enough to keep the bounds tight, and seldom enough to cost each drop little.
  if (side.drops > std::max(16, side.count / 512)) {
    settle(side, other);
    side.updatePeaks();
  }
  packIfSparse(side, other);
  // Once outliers have gone, what is left of the running sums may be mostly their rounding.
  if (squares_ < 1e-4 * measuredSquares_) measureAll();
}

bool ShrinkingBlock::dropMany(Side& side, Side& other, double alpha) {
  constexpr int fewest = 100;
  if (side.count <= fewest) return false;
  const double limit = std::sqrt(alpha * squares_ / side.count);
  measure(side, other, limit);
  const Indices dropped = indicesWhere(sizeOf(side.bounds), [&](int slot) { return side.bounds[slot] > limit; });
  if (dropped.empty() || side.count - sizeOf(dropped) < 2) return false;
  for (const int slot : dropped) {
    drop(side, slot, other);
    progress_.check();
  }
  tidyUp(side, other);
  return true;
}

bool ShrinkingBlock::dropMany(double alpha) {
  const bool droppedGenes = dropMany(genes_, samples_, alpha);
  return dropMany(samples_, genes_, alpha) || droppedGenes;
}

[[gnu::noinline]] void ShrinkingBlock::drop(Side& side, int slot, Side& other) {
  settle(other, side);
  std::vector<double> residues = effectsOf<double>(other, side);
  if (side.drops++ == 0) {
    side.earlierBounds = side.bounds;
    side.earlierEffects = residues;
  }
  const int length = sizeOf(residues);
  const double mean = side.sums[slot] / other.count;
  const double remaining = side.count - 1;
  const double weight = (remaining + 1) / remaining;
  const float* line = side.line(slot);
  const float* filled = other.filled.data();
  double* __restrict residue = residues.data();
  double* __restrict bounds = other.bounds.data();
  double* __restrict sums = other.sums.data();
  // The other side's squares fall exactly as a variance does when one value leaves it.
  for (int k = 0; k < length; ++k) {
    residue[k] = (line[k] - mean) * filled[k] - residue[k];
    sums[k] -= line[k];
    bounds[k] = std::sqrt(simd::max(bounds[k] * bounds[k] - weight * residue[k] * residue[k], 0.0));
  }
  other.updatePeaks();
  const double squares = simd::dot(residue, residue, length);
  squares_ -= weight * squares;
  // This side's residues all move by one short vector, so their lengths grow by no more than its length.
  side.drift += std::sqrt(squares) / remaining;
  total_ -= side.sums[slot];
  side.vacate(slot);
}

void ShrinkingBlock::findContenders(Side& side, const Side& other, double& least,
                                    std::vector<Contender>& contenders) const {
  const double root = std::sqrt(other.count);
  const double perRoot = 1 / root;
  double bar = least * root - side.drift;
  const double highest = highestOf(side.peaks);
  if (highest < bar) return;

  // Single precision is twice as quick, and its error is bounded by the sizes of the terms. The last one is underflow.
  constexpr double epsilon = std::numeric_limits<float>::epsilon();
  const std::vector<float> effects = effectsOf<float>(other, side);
  const double ofEffects = std::sqrt(simd::dot(effects.data(), effects.data(), sizeOf(effects)));
  const double ofSum = 4 + sizeOf(effects) / 32.0;
  const auto estimate = [&](int slot) {
    const double length = std::sqrt(squaresOf(side, slot, other, effects));
    const double error = epsilon * (ofSum * length + 2 * ofEffects + std::abs(side.sums[slot]) * perRoot) + 1e-15;
    side.bounds[slot] = length + error - side.drift;
    least = std::max(least, (length - error) * perRoot);
    bar = least * root - side.drift;
    if (const double most = (length + error) * perRoot; most >= least)
      contenders.push_back({&side == &genes_, slot, most});
  };
  const auto search = [&](int peak) {
    const std::span<double> run = runUnder(peak, side.bounds);
    for (int i = 0; i < sizeOf(run); ++i) {
      if (const int slot = peak * slotsPerPeak + i; run[i] >= bar && side.filled[slot] != 0) estimate(slot);
    }
    side.peaks[peak] = highestOf(run);
  };
  // The worst is often among the highest bounds, and the sooner it is met, the fewer others need be measured.
  const auto first = static_cast<int>(std::ranges::find(side.peaks, highest) - side.peaks.begin());
  search(first);
  const double* peaks = side.peaks.data();
  for (int peak = 0, count = sizeOf(side.peaks); peak < count; ++peak) {
    if (peaks[peak] >= bar && peak != first) search(peak);
  }
}

ShrinkingBlock::Contender ShrinkingBlock::worstOf(std::vector<Contender> contenders) const {
  if (contenders.size() == 1) return contenders.front();
  std::vector<double> ofGenes, ofSamples;
  for (auto& [isGene, slot, most] : contenders) {
    const Side& side = isGene ? genes_ : samples_;
    const Side& other = isGene ? samples_ : genes_;
    std::vector<double>& effects = isGene ? ofSamples : ofGenes;
    if (effects.empty()) effects = effectsOf<double>(other, side);
    most = std::sqrt(squaresOf(side, slot, other, effects) / other.count);
  }
  return std::ranges::min(contenders, {},
                          [](const Contender& one) { return std::tuple(-one.most, one.isGene, one.slot); });
}

void ShrinkingBlock::dropWorst() {
  double least = 0;
  std::vector<Contender> contenders;
  // The side with more members has the shorter lines, which are the quicker to measure.
  Side& longer = genes_.count > samples_.count ? genes_ : samples_;
  Side& shorter = genes_.count > samples_.count ? samples_ : genes_;
  findContenders(longer, shorter, least, contenders);
  findContenders(shorter, longer, least, contenders);
  std::erase_if(contenders, [least](const Contender& one) { return one.most < least; });
  const Contender worst = worstOf(std::move(contenders));
  Side& side = worst.isGene ? genes_ : samples_;
  Side& other = worst.isGene ? samples_ : genes_;
  drop(side, worst.slot, other);
  tidyUp(side, other);
}

}  // namespace exprism
