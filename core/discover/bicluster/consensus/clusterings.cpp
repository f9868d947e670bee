#include "discover/bicluster/consensus/clusterings.h"

#include <cmath>
#include <optional>

#include "base/parallel.h"
#include "base/random.h"
#include "base/simd.h"
#include "cluster/distances.h"
#include "cluster/kmeans.h"
#include "cluster/mixture.h"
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

  [[nodiscard]] const Indices& labels() const { return labels_; }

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

/// One way to cluster the samples, for any number of clusters.
struct View {
  /// For k-means.
  Matrix<float> points;
  /// For the mixture that follows it. Without them, markers refine the clusters.
  std::optional<Matrix<float>> mixturePoints;
};

std::vector<View> viewsOf(const Panel& panel, Progress& progress) {
  const ConsensusSettings& settings = panel.settings;
  const int mostComponents = std::max(2, panel.samples() / settings.samplesPerComponent);
  std::vector<View> views;
  for (int g = 0; g < sizeOf(settings.viewShares); ++g) {
    const int genes = std::clamp(static_cast<int>(settings.viewShares[g] * settings.viewGenes), 1, sizeOf(panel.genes));
    const Svd svd =
        componentsOfRows(panel.values, std::span(panel.genes).first(genes), true, settings.wideComponents, progress);
    if (svd.values.empty()) continue;
    for (int p = 0; p < sizeOf(settings.powers); ++p) {
      View plain{coordinatesOf(svd, settings.components, settings.powers[p])};
      View directions{directionsOf(svd, settings.components, settings.powers[p])};
      // The choices alternate, so that each meets every other without all their combinations being run.
      if (settings.markerSteps == 0 || (settings.mixtureSteps > 0 && (g / 2 + g + p) % 2 == 0)) {
        plain.mixturePoints = coordinatesOf(svd, std::min(settings.components, mostComponents));
        directions.mixturePoints = coordinatesOf(svd, std::min(settings.wideComponents, mostComponents));
        if (p % 2 == 1) std::swap(plain.mixturePoints, directions.mixturePoints);
      }
      views.push_back(std::move(plain));
      views.push_back(std::move(directions));
    }
  }
  return views;
}

}  // namespace

std::vector<Clustering> clusteringsOf(const Panel& panel, int seed, Progress& progress) {
  const ConsensusSettings& settings = panel.settings;
  const std::vector<View> views = viewsOf(panel, progress);
  const Matrix<float> bySample =
      panel.unit.selectRows(allIndices(std::min(settings.viewGenes, panel.unit.rows()))).transposed();
  const int counts = std::clamp(panel.samples() / panel.smallestGroup(), 2, settings.mostClasses) - 1;
  std::vector<Clustering> clusterings(views.size() * counts);
  parallelFor(progress, sizeOf(clusterings), [&](int run) {
    const View& view = views[run / counts];
    const int classes = 2 + run % counts;
    Random random(seed, run);
    const Indices fitted = random.sample(panel.samples(), std::min(panel.samples(), settings.mostFitted));
    const KMeans start =
        kMeans(view.points.selectRows(fitted),
               {.clusters = classes, .restarts = settings.restarts, .maxIterations = 25, .seed = random.below(1 << 30)},
               progress);
    Indices labels;
    if (view.mixturePoints) {
      labels = fitMixture(*view.mixturePoints, fitted, start.labels, {classes, settings.mixtureSteps, settings.ridge})
                   .labels;
    } else {
      MarkerRefinement refinement(panel, bySample, fitted, start);
      for (int step = 0; step < settings.markerSteps && refinement.step(); ++step) progress.check();
      labels = refinement.labels();
    }
    clusterings[run].assign(classes, Bitset(panel.samples()));
    for (int j = 0; j < panel.samples(); ++j) clusterings[run][labels[j]].set(j);
  });
  return clusterings;
}

}  // namespace exprism::consensus
