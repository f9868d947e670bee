#include "discover/bicluster/consensus/panel.h"

#include <cmath>

#include "base/parallel.h"
#include "base/simd.h"
#include "base/summary.h"
#include "cluster/distances.h"
#include "cluster/views.h"

namespace exprism::consensus {
namespace {

std::vector<float> levelsOf(const Matrix<float>& values, const Indices& genes, Progress& progress) {
  std::vector<float> levels(values.columns());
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

Panel::Panel(const Matrix<float>& cohortValues, const ConsensusSettings& chosenSettings, Progress& progress)
    : values(cohortValues),
      settings(chosenSettings),
      correlations(values, progress),
      genes(strongest(correlations.lengths(), settings.panelGenes)),
      levels(samples()) {
  if (sizeOf(genes) >= settings.fewestGenesForLevels) {
    std::vector<float> medians = levelsOf(values, genes, progress);
    const double typicalVariance = momentsOf(values.row(genes[genes.size() / 2])).variance;
    if (momentsOf(medians).variance >= settings.levelVariance * typicalVariance) levels = std::move(medians);
  }
  unit = values.selectRows(genes);
  parallelRows(progress, unit.rows(), samples(), [this](int gene) {
    simd::addScaled(&unit(gene, 0), levels.data(), -1.0F, samples());
    centreToUnitLength(unit.row(gene));
  });
  components = componentsOfRows(values, std::span(genes).first(std::min(settings.viewGenes, sizeOf(genes))), true,
                                std::max(settings.components, settings.redraw.componentsFor(samples())), progress);
}

Boundary Panel::boundaryOfSum(const Indices& rows, std::span<const float> weights) const {
  std::vector<float> scores(samples());
  float total = 0;
  for (int i = 0; i < sizeOf(rows); ++i) {
    if (weights[i] == 0) continue;
    const float factor = weights[i] / correlations.lengths()[rows[i]];
    simd::addScaled(scores.data(), &values(rows[i], 0), factor, samples());
    total += factor;
  }
  simd::addScaled(scores.data(), levels.data(), -total, samples());
  return boundaryOf(scores, smallestGroup());
}

}  // namespace exprism::consensus
