#include "discover/partition/starts.h"

#include <cmath>

#include "base/simd.h"
#include "base/summary.h"
#include "cluster/boundary.h"
#include "cluster/kmeans.h"
#include "cluster/views.h"
#include "discover/findings/specificity.h"

namespace exprism::partition {
namespace {

Indices kMeansLabels(const Matrix<float>& points, int classes, const PartitionSettings& settings, Random& random,
                     Progress& progress) {
  return kMeans(points,
                {.clusters = classes, .restarts = 1, .maxIterations = settings.steps, .seed = random.below(1 << 30)},
                progress)
      .labels;
}

/// Samples by biclusters, standardised.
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

/// Without replacement, in proportion to the weights (Efraimidis and Spirakis).
Indices weightedSample(std::vector<double> weights, int count, Random& random) {
  for (double& weight : weights) weight = -std::log(1 - random.uniform()) / weight;
  Indices order = orderOf(weights);
  order.resize(std::min(count, sizeOf(order)));
  return order;
}

/// The share of variance that a group explains in the genes that are highest in it.
double higherMarkerStrength(std::span<const float> correlations, int genes) {
  std::vector<float> highest(std::min(genes, sizeOf(correlations)));
  std::ranges::partial_sort_copy(correlations, highest, std::greater<>());
  return std::pow(std::max(momentsOf(highest).mean, 0.0), 2);
}

}  // namespace

Start startInViews(std::vector<Svd> views, const PartitionSettings& settings) {
  return [views = std::move(views), &settings](int run, int classes, const Indices& fitted, Random& random,
                                               Progress& progress) {
    // Consecutive runs differ in their mixtures' dimensions.
    const int turn = run / sizeOf(settings.components);
    const auto pointsOf = turn % 2 == 0 ? coordinatesOf : directionsOf;
    const double power = settings.powers[turn / 2 % sizeOf(settings.powers)];
    const Svd& view = views[turn / 2 / sizeOf(settings.powers) % sizeOf(views)];
    const int components = componentsFor(settings.components.front(), view.right.columns(), classes, settings);
    return kMeansLabels(pointsOf(view, components, power).selectRows(fitted), classes, settings, random, progress);
  };
}

Start startFromScores(const Matrix<float>& values, const std::vector<Block>& biclusters,
                      const PartitionSettings& settings) {
  std::vector<double> weights;
  weights.reserve(biclusters.size());
  for (const Block& bicluster : biclusters) weights.push_back(std::pow(bicluster.score, settings.strengthPower));
  return [scores = biclusterScores(values, biclusters, settings.scoreGenes), weights, &settings](
             int, int classes, const Indices& fitted, Random& random, Progress& progress) {
    const Indices drawn = weightedSample(weights, classes - 1 + random.below(3), random);
    return kMeansLabels(scores.select(fitted, drawn), classes, settings, random, progress);
  };
}

Start startFromTiling(const GroupCorrelations& correlations, const std::vector<Block>& biclusters, int samples,
                      const PartitionSettings& settings, Progress& progress) {
  std::vector<Bitset> tiles;
  tiles.reserve(biclusters.size());
  for (const Block& bicluster : biclusters) tiles.push_back(smallerSide(Bitset(samples, bicluster.samples)));
  const Matrix<float> markers = correlations.of(tiles, progress);
  std::vector<double> merits(tiles.size());
  for (int t = 0; t < sizeOf(tiles); ++t) {
    const double strength = higherMarkerStrength(markers.row(t), settings.tileGenes);
    merits[t] = std::pow(specificityOf(markers.row(t)) * strength, settings.tilePower);
  }
  return [tiles, merits, samples, &settings](int, int classes, const Indices& fitted, Random& random, Progress&) {
    Indices labels(samples, classes - 1);
    Bitset free = complementOf(Bitset(samples));
    for (int label = 0; label < classes - 1; ++label) {
      const int room = free.count() - settings.smallestClass * (classes - 1 - label);
      std::vector<double> weights = merits;
      for (int t = 0; t < sizeOf(tiles); ++t) {
        const double gained = tiles[t].common(free);
        const bool fits = gained >= settings.smallestClass && gained <= room;
        weights[t] *= fits ? std::pow(gained / tiles[t].count(), settings.overlapPower) : 0;
      }
      if (std::ranges::max(weights) <= 0) break;
      for (const int sample : tiles[weightedSample(weights, 1, random)[0]].members()) {
        if (free.test(sample)) labels[sample] = label;
        free.reset(sample);
      }
    }
    return pick(labels, fitted);
  };
}

}  // namespace exprism::partition
