#include "discover/decompose/design.h"

#include <array>
#include <cmath>
#include <cstring>

#include "base/parallel.h"
#include "base/simd.h"
#include "discover/decompose/changes.h"

namespace exprism {
namespace {

/// Samples are taken a cache line at a time.
constexpr int blockWidth = 16;
constexpr int pairs = blockWidth / 2;
using Pair = simd::Vector<double>;
using Lanes = std::array<Pair, pairs>;

void mirrorLowerTriangle(Matrix<double>& matrix) {
  for (int i = 0; i < matrix.rows(); ++i) {
    for (int j = 0; j < i; ++j) matrix(j, i) = matrix(i, j);
  }
}

}  // namespace

struct Design::Block {
  /// One entry for each component.
  std::vector<Lanes> products;
  Lanes squares{};
  /// Subtracted from all of a sample's values.
  Lanes levels{};
  std::array<Indices, blockWidth> missingGenes;
};

Design::Design(const BoundModel& bound, const Cohort& cohort, Progress& progress, Indices copies)
    : bound_(bound), cohort_(cohort), copies_(std::move(copies)), starts_(bound.rows.size() + 1) {
  const auto& profiles = bound.model.components;
  copies_.resize(bound.rows.size(), 1);
  for (const auto& profile : profiles) {
    for (const int gene : profile.genes) ++starts_[gene + 1];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  components_.resize(starts_.back());
  values_.resize(starts_.back());
  Indices next = starts_;
  for (int component = 0; component < sizeOf(profiles); ++component) {
    for (int i = 0; i < sizeOf(profiles[component].genes); ++i) {
      const int entry = next[profiles[component].genes[i]]++;
      components_[entry] = component;
      values_[entry] = profiles[component].values[i];
    }
  }

  gram_ = {Matrix<double>(sizeOf(profiles), sizeOf(profiles)),
           std::ranges::none_of(values_, [](double value) { return value < 0; })};
  parallelBlocks(progress, sizeOf(profiles), 64, [&](int first, int last) {
    for (int gene = 0; gene < sizeOf(copies_); ++gene) {
      if (gene % 256 == 0) progress.check();
      if (copies_[gene] > 0) addGene(gram_.products, gene, copies_[gene], first, last);
    }
  });
  mirrorLowerTriangle(gram_.products);
}

void Design::addGene(Matrix<double>& products, int gene, double times, int first, int last) const {
  const int* components = components_.data() + starts_[gene];
  const double* values = values_.data() + starts_[gene];
  const int count = starts_[gene + 1] - starts_[gene];
  for (int a = 0; a < count && components[a] < last; ++a) {
    if (components[a] < first) continue;
    double* row = products.row(components[a]).data();
    const double factor = times * values[a];
    for (int b = 0; b <= a; ++b) row[components[b]] += factor * values[b];
  }
}

Gram Design::gramWithout(const Indices& genes) const {
  Gram gram = gram_;
  const int count = gram.products.rows();
  for (const int gene : genes) addGene(gram.products, gene, -copies_[gene], 0, count);
  for (int i = 0; i < count; ++i) {
    // A component that has lost all its genes must be exactly 0, not what rounding has left.
    if (gram.products(i, i) > 1e-12 * gram_.products(i, i)) continue;
    for (int j = 0; j < count; ++j) gram.products(i, j) = gram.products(j, i) = 0;
  }
  mirrorLowerTriangle(gram.products);
  return gram;
}

void Design::addValues(Block& block, int gene, const float* values) const {
  const FrozenDecomposition& model = bound_.model;
  std::array<double, blockWidth> wide{};
  std::copy_n(values, blockWidth, wide.data());
  if (model.normalise == Normalisation::Linear && cohort_.scale == Scale::Log) {
    for (double& value : wide) value = std::exp2(value) - model.pseudocount;
  }
  const double centre = model.centres[gene];
  const double scale = 1 / model.spreads[gene];
  const double copies = copies_[gene];
  Lanes y;
  Pair total{};
  for (int v = 0; v < pairs; ++v) {
    y[v] = (simd::load(&wide[2 * v]) - block.levels[v] - centre) * scale;
    total += y[v];
  }
  if (std::isnan(simd::sum(total))) {
    for (int lane = 0; lane < blockWidth; ++lane) {
      if (std::isnan(wide[lane])) block.missingGenes[lane].push_back(gene);
    }
    // NOLINTNEXTLINE(misc-redundant-expression): only NaN differs from itself.
    for (Pair& pair : y) pair = pair == pair ? pair : Pair{};
  }
  for (int v = 0; v < pairs; ++v) block.squares[v] += copies * y[v] * y[v];
  for (int entry = starts_[gene], end = starts_[gene + 1]; entry < end; ++entry) {
    Lanes& target = block.products[components_[entry]];
    const Pair factor = simd::splat(copies * values_[entry]);
    for (int v = 0; v < pairs; ++v) target[v] += factor * y[v];
  }
}

void Design::fill(Block& block, std::span<const int> samples) const {
  if (bound_.model.normalise == Normalisation::WithinSample) {
    for (int lane = 0; lane < sizeOf(samples); ++lane)
      block.levels[lane / 2][lane % 2] = medianOfSample(cohort_, samples[lane]);
  }
  // Spare lanes repeat the last sample, so that every loop has a fixed length.
  Indices columns(samples.begin(), samples.end());
  columns.resize(blockWidth, samples.back());
  // Each gene's values are far from the last one's. Copying many at once lets their cache misses overlap.
  constexpr int tileGenes = 256;
  std::vector<std::array<float, blockWidth>> tile(tileGenes);
  const bool isRun = std::ranges::equal(columns, std::views::iota(columns.front(), columns.front() + blockWidth));
  for (int first = 0; first < sizeOf(copies_); first += tileGenes) {
    const int count = std::min(tileGenes, sizeOf(copies_) - first);
    for (int i = 0; i < count; ++i) {
      const float* source = cohort_.values().row(bound_.rows[first + i]).data();
      if (isRun) {
        std::memcpy(tile[i].data(), source + columns.front(), sizeof tile[i]);
      } else {
        std::ranges::transform(columns, tile[i].begin(), [source](int column) { return source[column]; });
      }
    }
    for (int i = 0; i < count; ++i) {
      if (copies_[first + i] > 0) addValues(block, first + i, tile[i].data());
    }
  }
}

void Design::forEach(std::span<const int> samples, Progress& progress,
                     const std::function<void(int, const SampleProblem&)>& visit) const {
  const int components = gram_.products.rows();
  const int allGenes = std::accumulate(copies_.begin(), copies_.end(), 0);
  parallelBlocks(progress, sizeOf(samples), blockWidth, [&](int begin, int end) {
    Block block{std::vector<Lanes>(components)};
    fill(block, samples.subspan(begin, end - begin));
    std::vector<double> products(components);
    for (int lane = 0; lane < end - begin; ++lane) {
      for (int j = 0; j < components; ++j) products[j] = block.products[j][lane / 2][lane % 2];
      const Indices& missingGenes = block.missingGenes[lane];
      int genes = allGenes;
      for (const int gene : missingGenes) genes -= copies_[gene];
      const Gram own = missingGenes.empty() ? Gram() : gramWithout(missingGenes);
      visit(begin + lane, {missingGenes.empty() ? gram_ : own, products, block.squares[lane / 2][lane % 2], genes});
      progress.advance();
    }
  });
}

}  // namespace exprism
