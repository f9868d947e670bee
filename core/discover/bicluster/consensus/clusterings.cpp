#include "discover/bicluster/consensus/clusterings.h"

#include <cmath>

#include "base/parallel.h"
#include "base/random.h"
#include "base/simd.h"
#include "cluster/distances.h"
#include "cluster/kmeans.h"
#include "cluster/row_sums.h"
#include "cluster/views.h"

namespace exprism::consensus {
namespace {

/// Moves samples to the centroid that they correlate with best over the clusters' own markers, so that each cluster
/// has an equal say, however few genes set it apart.
class MarkerRefinement {
 public:
  /// `bySample` has a row of unit genes for each sample that k-means labelled.
  MarkerRefinement(const Matrix<float>& bySample, const KMeans& start, int markersPerCluster)
      : bySample_(bySample),
        markersPerCluster_(std::clamp(bySample.columns() / 4, 1, markersPerCluster)),
        labels_(start.labels),
        sums_(start.centres.rows(), bySample.columns()),
        sizes_(start.centres.rows()) {
    const std::vector<float> ones(labels_.size(), 1);
    for (int k = 0; k < sums_.rows(); ++k) {
      const Indices members = indicesWhere(sizeOf(labels_), [&](int j) { return labels_[j] == k; });
      addWeightedRows(bySample, members, ones, sums_.row(k));
      sizes_[k] = sizeOf(members);
    }
  }

  /// The best cluster for each column of the same genes.
  [[nodiscard]] Indices classify(const Matrix<float>& byGene) const {
    Bitset chosen(sums_.columns());
    for (int k = 0; k < sums_.rows(); ++k) {
      for (const int gene : strongest(sums_.row(k), markersPerCluster_)) chosen.set(gene);
    }
    const Indices markers = chosen.members();
    Matrix<float> fits(sums_.rows(), byGene.columns());
    for (int k = 0; k < fits.rows(); ++k) {
      std::vector<float> centroid = pick(sums_.row(k), markers);
      scaleToUnitLength(centroid);
      addWeightedRows(byGene, markers, centroid, fits.row(k));
    }
    return highestRows(fits);
  }

  /// A cluster's last sample stays. Returns whether any moved.
  bool moveTo(const Indices& labels) {
    bool moved = false;
    for (int j = 0; j < sizeOf(labels); ++j) {
      if (labels[j] == labels_[j] || sizes_[labels_[j]] == 1) continue;
      count(j, -1);
      labels_[j] = labels[j];
      count(j, 1);
      moved = true;
    }
    return moved;
  }

  [[nodiscard]] const Indices& labels() const { return labels_; }

 private:
  void count(int sample, int sign) {
    sizes_[labels_[sample]] += sign;
    simd::addScaled(&sums_(labels_[sample], 0), &bySample_(sample, 0), static_cast<float>(sign), sums_.columns());
  }

  const Matrix<float>& bySample_;
  int markersPerCluster_;
  Indices labels_;
  Matrix<float> sums_;
  Indices sizes_;
};

/// The fitted samples as points for k-means, in each of several ways.
std::vector<Matrix<float>> viewsOf(const Panel& panel, const Indices& fitted, Progress& progress) {
  const ConsensusSettings& settings = panel.settings;
  const Svd& largest = panel.components;
  std::vector<Svd> components(
      settings.viewShares.size(),
      {.values = largest.values, .right = largest.right.select(allIndices(largest.right.rows()), fitted)});
  parallelFor(progress, sizeOf(components), [&](int i) {
    const auto genes = static_cast<int>(settings.viewShares[i] * settings.viewGenes);
    if (genes >= std::min(settings.viewGenes, sizeOf(panel.genes))) return;
    components[i] = componentsOfRows(panel.values.select(std::span(panel.genes).first(genes), fitted),
                                     allIndices(genes), true, settings.components, progress);
  });
  std::vector<Matrix<float>> views;
  for (const Svd& svd : components) {
    if (svd.values.empty()) continue;
    for (const double power : settings.powers) {
      views.push_back(coordinatesOf(svd, settings.components, power));
      views.push_back(directionsOf(svd, settings.components, power));
    }
  }
  return views;
}

Clustering clustersOf(const Indices& labels) {
  Clustering clusters(std::ranges::max(labels) + 1, Bitset(sizeOf(labels)));
  for (int j = 0; j < sizeOf(labels); ++j) clusters[labels[j]].set(j);
  std::erase_if(clusters, [](const Bitset& cluster) { return cluster.count() == 0; });
  return clusters;
}

}  // namespace

std::vector<Clustering> clusteringsOf(const Panel& panel, int seed, Progress& progress) {
  const ConsensusSettings& settings = panel.settings;
  Indices fitted = Random(seed).sample(panel.samples(), std::min(panel.samples(), settings.mostFitted));
  std::ranges::sort(fitted);
  const Matrix<float> byGene = panel.unit.select(allIndices(std::min(settings.viewGenes, panel.unit.rows())), fitted);
  const Matrix<float> bySample = byGene.transposed();
  const std::vector<Matrix<float>> views = viewsOf(panel, fitted, progress);
  const int counts = std::clamp(panel.samples() / panel.smallestGroup(), 2, settings.mostClasses) - 1;
  std::vector<Clustering> clusterings(views.size() * counts);
  parallelFor(progress, sizeOf(clusterings), [&](int run) {
    const KMeansSettings start{.clusters = 2 + run % counts,
                               .restarts = settings.restarts,
                               .maxIterations = 25,
                               .seed = Random(seed, run).below(1 << 30)};
    MarkerRefinement refinement(bySample, kMeans(views[run / counts], start, progress), settings.markersPerCluster);
    for (int step = 0; step < settings.markerSteps && refinement.moveTo(refinement.classify(byGene)); ++step) {
      progress.check();
    }
    clusterings[run] =
        clustersOf(sizeOf(fitted) == panel.samples() ? refinement.labels() : refinement.classify(panel.unit));
  });
  return clusterings;
}

}  // namespace exprism::consensus
