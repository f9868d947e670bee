#include "discover/bicluster/consensus/gene_correlations.h"

#include <array>
#include <bit>
#include <cmath>

#include "base/parallel.h"
#include "base/simd.h"
#include "cluster/pair_products.h"
#include "cluster/row_sums.h"

namespace exprism::consensus {
namespace {

constexpr int fractionBits = 14;
constexpr float fixedOne = 1 << fractionBits;

/// Each lane holds one gene's values in two samples.
using SamplePairs = ShortPairs;

/// Genes are laid side by side in bands, and a tile of three genes by one band fills the registers.
constexpr int bandVectors = 3;
constexpr int bandGenes = bandVectors * simd::lanes<std::int32_t>;
constexpr int tileGenes = 3;
using Tile = std::array<std::array<SamplePairs, bandVectors>, tileGenes>;

/// One row for each band: pair after pair of samples, and within a pair gene after gene. The last is padded with 0.
Matrix<std::int32_t> bandsOf(const Matrix<float>& unit, Progress& progress) {
  const int pairs = (unit.columns() + 1) / 2;
  Matrix<std::int32_t> bands((unit.rows() + bandGenes - 1) / bandGenes, pairs * bandGenes);
  parallelRows(progress, unit.rows(), unit.columns(), [&](int gene) {
    const auto fixed = [&](int j) {
      return j < unit.columns() ? static_cast<std::int32_t>(std::nearbyint(unit(gene, j) * fixedOne)) : 0;
    };
    for (int pair = 0; pair < pairs; ++pair) {
      bands(gene / bandGenes, pair * bandGenes + gene % bandGenes) =
          fixed(2 * pair + 1) * 0x10000 + (fixed(2 * pair) & 0xffff);
    }
  });
  return bands;
}

/// `own` points at the tile's first gene within its band.
[[gnu::noinline]] Tile tileOf(const std::int32_t* own, std::span<const std::int32_t> band) {
  Tile sums{};
  for (const std::int32_t *other = band.data(), *end = other + band.size(); other != end;
       other += bandGenes, own += bandGenes) {
    for (int gene = 0; gene < tileGenes; ++gene) {
      const SamplePairs factor = simd::splat(own[gene]);
      for (int v = 0; v < bandVectors; ++v) {
        sums[gene][v] += pairProducts(factor, simd::load(other + v * simd::lanes<std::int32_t>));
      }
    }
  }
  for (auto& row : sums) {
    for (SamplePairs& sum : row) sum = (sum + (1 << (fractionBits - 1))) >> fractionBits;
  }
  return sums;
}

/// Fills the square where two bands meet, and its mirror image.
[[gnu::noinline]] void fillSquare(const Matrix<std::int32_t>& bands, int a, int b, Matrix<std::int16_t>& cells) {
  std::array<Tile, bandGenes / tileGenes> tiles;
  for (int t = 0; t < sizeOf(tiles); ++t) tiles[t] = tileOf(&bands(a, t * tileGenes), bands.row(b));
  const auto square = std::bit_cast<std::array<std::array<std::int32_t, bandGenes>, bandGenes>>(tiles);
  const int size = cells.rows();
  const int rows = std::min(bandGenes, size - a * bandGenes);
  const int columns = std::min(bandGenes, size - b * bandGenes);
  std::int16_t* lower = &cells(a * bandGenes, b * bandGenes);
  std::int16_t* upper = &cells(b * bandGenes, a * bandGenes);
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; j < columns; ++j)
      lower[i * size + j] = upper[j * size + i] = static_cast<std::int16_t>(square[i][j]);
  }
}

}  // namespace

GeneCorrelations::GeneCorrelations(const Matrix<float>& unit, Progress& progress)
    : cells_(Matrix<std::int16_t>::uninitialised(unit.rows(), unit.rows())) {
  constexpr int bandsPerTask = 8;
  const Matrix<std::int32_t> bands = bandsOf(unit, progress);
  parallelBlocks(progress, bands.rows(), bandsPerTask, [&](int begin, int end) {
    for (int b = 0; b < end; ++b) {
      progress.check();
      for (int a = std::max(begin, b); a < end; ++a) fillSquare(bands, a, b, cells_);
    }
  });
  for (int gene = 0; gene < genes(); ++gene) cells_(gene, gene) = 0;
}

std::vector<float> GeneCorrelations::of(int gene) const {
  std::vector<float> correlations(genes());
  std::ranges::transform(cells_.row(gene), correlations.begin(),
                         [](std::int16_t cell) { return static_cast<float>(cell) / fixedOne; });
  return correlations;
}

std::vector<float> GeneCorrelations::sumOf(std::span<const int> genes, std::vector<float> weights) const {
  for (float& weight : weights) weight /= fixedOne;
  std::vector<float> sums(cells_.columns());
  addWeightedRows(cells_, genes, weights, sums);
  return sums;
}

}  // namespace exprism::consensus
