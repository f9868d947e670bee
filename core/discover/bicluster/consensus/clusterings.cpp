#include "discover/bicluster/consensus/clusterings.h"

#include <cmath>

#include "base/parallel.h"
#include "base/random.h"
#include "base/simd.h"
#include "cluster/distances.h"
#include "cluster/kmeans.h"
#include "cluster/views.h"

namespace exprism::consensus {
namespace {

/// Moves samples to the centroid that they correlate with best over the clusters' own markers, so that each cluster
/// has an equal say, however few genes set it apart.
class MarkerRefinement {
 public:
  /// Only the fitted samples have a cluster to begin with.
  MarkerRefinement(const Panel& panel, const Matrix<float>& bySample, const Indices& fitted, const KMeans& start)
      : panel_(panel),
        bySample_(bySample),
        labels_(panel.samples(), unassigned),
        sums_(start.centres.rows(), bySample.columns()),
        sizes_(start.centres.rows()) {
    for (int i = 0; i < sizeOf(fitted); ++i) {
      labels_[fitted[i]] = start.labels[i];
      count(fitted[i], 1);
    }
  }

  /// Returns whether any sample moved.
  bool step() {
    Bitset chosen(sums_.columns());
    const int each = std::clamp(sums_.columns() / 4, 1, panel_.settings.markersPerCluster);
    for (int k = 0; k < sums_.rows(); ++k) {
      for (const int gene : strongest(sums_.row(k), each)) chosen.set(gene);
    }
    const Indices markers = chosen.members();
    Matrix<float> centroids = sums_.select(allIndices(sums_.rows()), markers);
    for (int k = 0; k < centroids.rows(); ++k) scaleToUnitLength(centroids.row(k));
    Matrix<float> fits(sums_.rows(), panel_.samples());
    for (int i = 0; i < sizeOf(markers); ++i) {
      for (int k = 0; k < fits.rows(); ++k) {
        simd::addScaled(&fits(k, 0), &panel_.unit(markers[i], 0), centroids(k, i), panel_.samples());
      }
    }
    bool moved = false;
    for (int j = 0; j < panel_.samples(); ++j) {
      int best = std::max(labels_[j], 0);
      for (int k = 0; k < fits.rows(); ++k) best = fits(k, j) > fits(best, j) ? k : best;
      if (best == labels_[j] || (labels_[j] != unassigned && sizes_[labels_[j]] == 1)) continue;
      if (labels_[j] != unassigned) count(j, -1);
      labels_[j] = best;
      count(j, 1);
      moved = true;
    }
    return moved;
  }

  [[nodiscard]] Clustering clusters() const {
    Clustering clusters(sizes_.size(), Bitset(panel_.samples()));
    for (int j = 0; j < panel_.samples(); ++j) {
      if (labels_[j] != unassigned) clusters[labels_[j]].set(j);
    }
    return clusters;
  }

 private:
  static constexpr int unassigned = -1;

  void count(int sample, int sign) {
    sizes_[labels_[sample]] += sign;
    simd::addScaled(&sums_(labels_[sample], 0), &bySample_(sample, 0), static_cast<float>(sign), sums_.columns());
  }

  const Panel& panel_;
  const Matrix<float>& bySample_;
  Indices labels_;
  Matrix<float> sums_;
  Indices sizes_;
};

/// The samples as points for k-means, in each of several ways.
std::vector<Matrix<float>> viewsOf(const Panel& panel, Progress& progress) {
  const ConsensusSettings& settings = panel.settings;
  std::vector<Matrix<float>> views;
  for (const double share : settings.viewShares) {
    const int genes = std::clamp(static_cast<int>(share * settings.viewGenes), 1, sizeOf(panel.genes));
    const Svd svd =
        componentsOfRows(panel.values, std::span(panel.genes).first(genes), true, settings.components, progress);
    if (svd.values.empty()) continue;
    for (const double power : settings.powers) {
      views.push_back(coordinatesOf(svd, settings.components, power));
      views.push_back(directionsOf(svd, settings.components, power));
    }
  }
  return views;
}

}  // namespace

std::vector<Clustering> clusteringsOf(const Panel& panel, int seed, Progress& progress) {
  const ConsensusSettings& settings = panel.settings;
  const std::vector<Matrix<float>> views = viewsOf(panel, progress);
  const Matrix<float> bySample =
      panel.unit.selectRows(allIndices(std::min(settings.viewGenes, panel.unit.rows()))).transposed();
  const int counts = std::clamp(panel.samples() / panel.smallestGroup(), 2, settings.mostClasses) - 1;
  std::vector<Clustering> clusterings(views.size() * counts);
  parallelFor(progress, sizeOf(clusterings), [&](int run) {
    const int classes = 2 + run % counts;
    Random random(seed, run);
    const Indices fitted = random.sample(panel.samples(), std::min(panel.samples(), settings.mostFitted));
    const KMeans start =
        kMeans(views[run / counts].selectRows(fitted),
               {.clusters = classes, .restarts = settings.restarts, .maxIterations = 25, .seed = random.below(1 << 30)},
               progress);
    MarkerRefinement refinement(panel, bySample, fitted, start);
    for (int step = 0; step < settings.markerSteps && refinement.step(); ++step) progress.check();
    clusterings[run] = refinement.clusters();
  });
  return clusterings;
}

}  // namespace exprism::consensus
