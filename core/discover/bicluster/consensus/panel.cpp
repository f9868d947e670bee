#include "discover/bicluster/consensus/panel.h"

#include <cmath>

#include "base/parallel.h"
#include "base/products.h"
#include "base/simd.h"
#include "base/summary.h"

namespace exprism::consensus {
namespace {

/// Among fewer genes, a sample's median is as much biology as brightness.
constexpr int fewestForLevels = 200;
/// Of a typical gene's variance. In normalised cohorts the medians vary by half of this or less, and that is biology.
constexpr double brightnessShare = 0.125;

std::vector<float> levelsOf(const Matrix<float>& values, const Indices& genes, Progress& progress) {
  std::vector<float> levels(values.columns());
  if (sizeOf(genes) < fewestForLevels) return levels;
  std::vector<float> means(genes.size());
  parallelRows(progress, sizeOf(genes), values.columns(),
               [&](int i) { means[i] = static_cast<float>(momentsOf(values.row(genes[i])).mean); });
  const Indices samples = allIndices(values.columns());
  parallelBlocks(progress, sizeOf(samples), 16, [&](int begin, int end) {
    Matrix<float> profiles = values.select(genes, std::span(samples).subspan(begin, end - begin)).transposed();
    for (int j = 0; j < profiles.rows(); ++j) {
      simd::addScaled(&profiles(j, 0), means.data(), -1.0F, sizeOf(genes));
      levels[begin + j] = static_cast<float>(quantileOf(profiles.row(j), 0.5));
    }
  });
  return levels;
}

}  // namespace

Panel::Panel(const Matrix<float>& cohortValues, int mostGenes, Progress& progress) : values(cohortValues) {
  const std::vector<double> variances = rowVariances(values, progress);
  for (const double variance : variances) lengths.push_back(static_cast<float>(std::sqrt(variance * (samples() - 1))));
  genes = strongest(lengths, mostGenes);
  levels = levelsOf(values, genes, progress);
  const double typicalVariance = variances[genes[genes.size() / 2]];
  if (momentsOf(levels).variance < brightnessShare * typicalVariance) std::ranges::fill(levels, 0);
  fillUnit(progress);
}

Panel::Panel(const Panel& other, Indices chosenGenes, Progress& progress)
    : values(other.values), lengths(other.lengths), genes(std::move(chosenGenes)), levels(other.levels) {
  fillUnit(progress);
}

void Panel::fillUnit(Progress& progress) {
  unit = values.selectRows(genes);
  const float scale = 1 / std::sqrt(static_cast<float>(samples() - 1));
  parallelRows(progress, unit.rows(), samples(), [&](int gene) {
    simd::addScaled(&unit(gene, 0), levels.data(), -1.0F, samples());
    standardise(unit.row(gene));
    for (float& value : unit.row(gene)) value *= scale;
  });
}

Matrix<float> Panel::correlations(const std::vector<Bitset>& groups, Progress& progress) const {
  Matrix<float> contrasts(sizeOf(groups), samples());
  for (int k = 0; k < contrasts.rows(); ++k) {
    const double share = static_cast<double>(groups[k].count()) / samples();
    const double length = std::sqrt(samples() * share * (1 - share));
    for (int j = 0; j < samples(); ++j) {
      contrasts(k, j) = static_cast<float>((groups[k].test(j) ? 1 - share : -share) / length);
    }
  }
  Matrix<float> result = rowProducts(values, contrasts, progress).transposed();
  for (int k = 0; k < result.rows(); ++k) {
    for (int gene = 0; gene < result.columns(); ++gene) {
      result(k, gene) = lengths[gene] > 0 ? std::clamp(result(k, gene) / lengths[gene], -1.0F, 1.0F) : 0;
    }
  }
  return result;
}

}  // namespace exprism::consensus
