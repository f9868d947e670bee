#include "discover/bicluster/consensus/partitions.h"

#include <array>
#include <cmath>

#include "base/parallel.h"
#include "base/random.h"
#include "base/simd.h"
#include "cluster/distances.h"
#include "cluster/kmeans.h"
#include "cluster/svd.h"

namespace exprism::consensus {
namespace {

/// Views take the first eighth, quarter and half of the genes, and all of them.
constexpr std::array viewDivisors{8, 4, 2, 1};
/// Components are scaled by these powers of their singular values: from nearly equal weights to their own.
constexpr std::array viewPowers{0.25, 0.5, 0.75, 1.0};
constexpr int components = 10;
constexpr int markersPerCluster = 40;
constexpr int refinements = 4;

/// Of the panel's first genes. Samples are centred as well, so that overall brightness is no component.
Svd componentsOf(const Panel& panel, int genes, bool keepVariances, Progress& progress) {
  Matrix<float> values = panel.unit.selectRows(allIndices(genes));
  for (int gene = 0; keepVariances && gene < genes; ++gene) {
    for (float& value : values.row(gene)) value *= panel.lengths[panel.genes[gene]];
  }
  centreColumns(values, progress);
  return truncatedSvd(values, components, progress);
}

/// Samples in rows, of unit length: subtypes differ in the direction of a profile, and purity changes its length.
Matrix<float> directionsOf(const Svd& svd, double power) {
  Matrix<float> points(svd.right.columns(), svd.right.rows());
  for (int k = 0; k < points.columns(); ++k) {
    const double scale = std::pow(svd.values[k] / svd.values[0], power);
    for (int j = 0; j < points.rows(); ++j) points(j, k) = static_cast<float>(svd.right(k, j) * scale);
  }
  for (int j = 0; j < points.rows(); ++j) scaleToUnitLength(points.row(j));
  return points;
}

/// Moves samples to the centroid that they correlate with best over the clusters' own markers, so that each cluster
/// has an equal say, however few genes set it apart.
class MarkerRefinement {
 public:
  MarkerRefinement(const Panel& panel, const Matrix<float>& bySample, const KMeans& start)
      : panel_(panel),
        bySample_(bySample),
        labels_(start.labels),
        sums_(start.centres.rows(), bySample.columns()),
        sizes_(start.centres.rows()) {
    for (int j = 0; j < sizeOf(labels_); ++j) count(j, 1);
  }

  /// Returns whether any sample moved.
  bool step() {
    Bitset chosen(sums_.columns());
    const int each = std::clamp(sums_.columns() / 4, 1, markersPerCluster);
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
      int best = labels_[j];
      for (int k = 0; k < fits.rows(); ++k) best = fits(k, j) > fits(best, j) ? k : best;
      if (best == labels_[j] || sizes_[labels_[j]] == 1) continue;
      count(j, -1);
      labels_[j] = best;
      count(j, 1);
      moved = true;
    }
    return moved;
  }

  [[nodiscard]] Partition clusters() const {
    Partition clusters(sizes_.size(), Bitset(panel_.samples()));
    for (int j = 0; j < panel_.samples(); ++j) clusters[labels_[j]].set(j);
    return clusters;
  }

 private:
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

}  // namespace

std::vector<Partition> partitionsOf(const Panel& panel, const PartitionPlan& plan, int seed, Progress& progress) {
  std::vector<Matrix<float>> views;
  int genes = 0;
  for (const int divisor : viewDivisors) {
    if (genes == panel.unit.rows()) break;
    genes = std::clamp(plan.genes / divisor, 1, panel.unit.rows());
    const Svd svd = componentsOf(panel, genes, plan.keepVariances, progress);
    if (svd.values.empty()) continue;
    for (const double power : viewPowers) views.push_back(directionsOf(svd, power));
  }
  const Matrix<float> bySample = panel.unit.selectRows(allIndices(genes)).transposed();
  const int sizes = std::clamp(panel.samples() / panel.smallestGroup(), 2, plan.mostClusters) - 1;
  std::vector<Partition> partitions(views.size() * sizes);
  parallelFor(progress, sizeOf(partitions), [&](int run) {
    const KMeansSettings settings{
        .clusters = 2 + run % sizes, .restarts = 3, .maxIterations = 25, .seed = Random(seed, run).below(1 << 30)};
    MarkerRefinement refinement(panel, bySample, kMeans(views[run / sizes], settings, progress));
    for (int step = 0; step < refinements && refinement.step(); ++step) progress.check();
    partitions[run] = refinement.clusters();
  });
  return partitions;
}

}  // namespace exprism::consensus
