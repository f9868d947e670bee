#include "discover/partition/ensemble.h"

#include <cmath>

#include "base/parallel.h"
#include "base/random.h"
#include "base/simd.h"
#include "base/summary.h"
#include "cluster/kmeans.h"
#include "cluster/mixture.h"

namespace exprism::partition {
namespace {

Matrix<float> biclusterScores(const Matrix<float>& values, const std::vector<Block>& biclusters, int genes) {
  Matrix<float> scores(sizeOf(biclusters), values.columns());
  for (int b = 0; b < scores.rows(); ++b) {
    for (const int gene : biclusters[b].genes | std::views::take(genes)) {
      std::vector<float> row(values.row(gene).begin(), values.row(gene).end());
      standardise(row);
      const float sign = std::ranges::count(biclusters[b].down, gene) > 0 ? -1 : 1;
      simd::addScaled(&scores(b, 0), row.data(), sign, scores.columns());
    }
    standardise(scores.row(b));
  }
  return scores.transposed();
}

/// The most variable first.
Matrix<float> cappedVariableGenes(const Matrix<float>& values, const PartitionSettings& settings, Progress& progress) {
  const std::vector<double> variances = rowVariances(values, progress);
  Indices order = orderOf(variances, std::greater<>());
  const int capped =
      sizeOf(order) < settings.fewestGenesToCap ? 0 : static_cast<int>(settings.cappedShare * sizeOf(order));
  const double cap = variances[order[capped]];
  order.resize(std::min(sizeOf(order), settings.geneCounts.back()));
  Matrix<float> rows = values.selectRows(order);
  for (int i = 0; i < rows.rows() && variances[order[i]] > cap; ++i) {
    const auto scale = static_cast<float>(std::sqrt(cap / variances[order[i]]));
    for (float& value : rows.row(i)) value *= scale;
  }
  return rows;
}

/// Without replacement, in proportion to the weights (Efraimidis and Spirakis).
Indices weightedSample(std::vector<double> weights, int count, Random& random) {
  for (double& weight : weights) weight = -std::log(1 - random.uniform()) / weight;
  Indices order = orderOf(weights);
  order.resize(std::min(count, sizeOf(order)));
  return order;
}

}  // namespace

bool hasNoSmallClass(const Indices& labels, int classes, const PartitionSettings& settings) {
  Indices sizes(classes);
  for (const int label : labels) ++sizes[label];
  return std::ranges::min(sizes) >= std::max<double>(settings.smallestClass, settings.smallestShare * sizeOf(labels));
}

Ensemble::Ensemble(const Matrix<float>& values, const std::vector<Block>& biclusters, const PartitionSettings& settings,
                   Progress& progress)
    : settings_(settings), scores_(biclusterScores(values, biclusters, settings.scoreGenes)) {
  for (const Block& bicluster : biclusters) strengths_.push_back(std::pow(bicluster.score, settings.strengthPower));
  const Matrix<float> variable = cappedVariableGenes(values, settings, progress);
  const bool centred = values.rows() >= settings.fewestGenesToCentre;
  for (const int genes : settings.geneCounts) {
    const Indices rows = allIndices(std::min(genes, variable.rows()));
    const int components =
        genes == settings.geneCounts.back() ? std::ranges::max(settings.components) : settings.components.front();
    Svd view = componentsOfRows(variable, rows, centred, components, progress);
    // Genes that all move as one leave nothing once the samples are centred.
    views_.push_back(view.values.empty() ? componentsOfRows(variable, rows, false, components, progress)
                                         : std::move(view));
  }
}

std::vector<Indices> Ensemble::run(int classes, int seed, Progress& progress) const {
  const int samples = scores_.rows();
  const auto limited = [&](int components) {
    return std::max(classes, std::min(components, samples / settings_.samplesPerComponent));
  };
  std::vector<Matrix<float>> starts;
  for (const Svd& view : views_) {
    for (const double power : settings_.powers) {
      starts.push_back(coordinatesOf(view, limited(settings_.components.front()), power));
      starts.push_back(directionsOf(view, limited(settings_.components.front()), power));
    }
  }
  std::vector<Matrix<float>> spaces;
  spaces.reserve(settings_.components.size());
  for (const int count : settings_.components) spaces.push_back(coordinatesOf(components(), limited(count)));

  const int size =
      std::max(classes, std::min(static_cast<int>(std::ceil(settings_.sampleShare * samples)), settings_.mostFitted));
  const int fromViews =
      strengths_.empty() ? settings_.runs : static_cast<int>(settings_.runs * (1 - settings_.biclusterShare));
  std::vector<Indices> runs(settings_.runs);
  parallelFor(progress, settings_.runs, [&](int run) {
    Random random(seed, classes * settings_.runs + run);
    const Indices fitted = random.sample(samples, size);
    const Matrix<float> points =
        run < fromViews ? starts[run / sizeOf(spaces) % sizeOf(starts)].selectRows(fitted)
                        : scores_.select(fitted, weightedSample(strengths_, classes - 1 + random.below(3), random));
    const KMeans start = kMeans(
        points, {.clusters = classes, .restarts = 1, .maxIterations = settings_.steps, .seed = random.below(1 << 30)},
        progress);
    runs[run] =
        fitMixture(spaces[run % sizeOf(spaces)], fitted, start.labels, {classes, settings_.steps, settings_.ridge})
            .labels;
    progress.advance();
  });
  const auto hasSmallClass = [&](const Indices& labels) { return !hasNoSmallClass(labels, classes, settings_); };
  if (!std::ranges::all_of(runs, hasSmallClass)) std::erase_if(runs, hasSmallClass);
  return runs;
}

}  // namespace exprism::partition
