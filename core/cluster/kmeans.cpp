#include "cluster/kmeans.h"

#include <vector>

#include "base/error.h"
#include "base/parallel.h"
#include "base/products.h"
#include "base/random.h"
#include "base/simd.h"
#include "cluster/distances.h"
#include "cluster/row_sums.h"
#include "cluster/selection.h"

namespace exprism {
namespace {

/// The points, centred, and how close each is to given centres.
class Points {
 public:
  Points(Matrix<float> points, Progress& progress) : rows(std::move(points)), means(centreColumns(rows, progress)) {
    if (rows.columns() <= fewDimensions) byDimension_ = rows.transposed();
  }

  /// Centres by points: half of what the point's squared length exceeds its squared distance from the centre by.
  [[nodiscard]] Matrix<float> closenessTo(const Matrix<float>& centres, Progress& progress) const {
    const bool few = rows.columns() <= fewDimensions;
    Matrix<float> closeness =
        few ? Matrix<float>(centres.rows(), rows.rows()) : rowProducts(rows, centres, progress).transposed();
    const Indices dimensions = allIndices(byDimension_.rows());
    for (int c = 0; c < centres.rows(); ++c) {
      if (few) addWeightedRows(byDimension_, dimensions, centres.row(c), closeness.row(c));
      const float half = simd::dot(&centres(c, 0), &centres(c, 0), centres.columns()) / 2;
      for (float& value : closeness.row(c)) value -= half;
    }
    return closeness;
  }

  Matrix<float> rows;
  std::vector<float> means;

 private:
  /// In so few, loops over the points beat loops over the dimensions.
  static constexpr int fewDimensions = 32;

  Matrix<float> byDimension_;
};

/// Each next centre is drawn in proportion to its squared distance from the nearest one so far.
Matrix<float> spreadCentres(const Matrix<float>& points, int clusters, Random& random, Progress& progress) {
  Indices chosen{random.below(points.rows())};
  std::vector<double> nearest(points.rows(), std::numeric_limits<double>::infinity());
  std::vector<double> cumulative(points.rows());
  while (sizeOf(chosen) < clusters) {
    parallelRows(progress, points.rows(), points.columns(), [&](int i) {
      nearest[i] = std::min<double>(nearest[i], squaredDistance(points.row(i), points.row(chosen.back())));
    });
    std::partial_sum(nearest.begin(), nearest.end(), cumulative.begin());
    if (cumulative.back() == 0) break;
    chosen.push_back(std::ranges::upper_bound(cumulative, random.uniform() * cumulative.back()) - cumulative.begin());
  }
  return points.selectRows(chosen);
}

/// One run. Cluster sums are kept, so that an iteration costs one product plus the points that moved.
class Lloyd {
 public:
  Lloyd(const Points& points, Matrix<float> centres)
      : space_(points),
        points_(points.rows),
        centres_(std::move(centres)),
        sums_(centres_.rows(), points_.columns()),
        sizes_(centres_.rows()),
        labels_(points_.rows(), unassigned) {}

  /// Returns whether any point moved.
  bool step(Progress& progress) {
    const Matrix<float> closeness = space_.closenessTo(centres_, progress);
    const Indices nearest = highestRows(closeness);
    bool moved = false;
    for (int i = 0; i < points_.rows(); ++i) {
      const int best = nearest[i];
      const int own = labels_[i];
      // The last member stays, so that no cluster empties.
      if (best == own || (own != unassigned && (sizes_[own] == 1 || closeness(best, i) == closeness(own, i)))) continue;
      if (own != unassigned) count(i, own, -1);
      count(i, best, 1);
      labels_[i] = best;
      moved = true;
    }
    for (int cluster = 0; cluster < centres_.rows(); ++cluster) {
      if (sizes_[cluster] == 0) continue;
      for (int j = 0; j < centres_.columns(); ++j) centres_(cluster, j) = sums_(cluster, j) / sizes_[cluster];
    }
    return moved;
  }

  [[nodiscard]] KMeans result(bool converged) const {
    KMeans result{.labels = labels_, .converged = converged};
    for (int i = 0; i < points_.rows(); ++i) {
      result.sumOfSquares += squaredDistance(points_.row(i), centres_.row(labels_[i]));
    }
    result.centres = centres_.selectRows(numberByAppearance(result.labels));
    return result;
  }

 private:
  static constexpr int unassigned = -1;

  void count(int point, int cluster, int sign) {
    sizes_[cluster] += sign;
    const float* values = points_.row(point).data();
    double* sums = sums_.row(cluster).data();
    for (int j = 0; j < points_.columns(); ++j) sums[j] += sign * static_cast<double>(values[j]);
  }

  const Points& space_;
  const Matrix<float>& points_;
  Matrix<float> centres_;
  Matrix<double> sums_;
  Indices sizes_;
  Indices labels_;
};

}  // namespace

KMeans kMeans(const Matrix<float>& points, const KMeansSettings& settings, Progress& progress) {
  if (points.rows() == 0) refuse("There is nothing to cluster.");
  const Points centred(points, progress);
  std::vector<KMeans> runs(settings.restarts);
  parallelFor(progress, settings.restarts, [&](int run) {
    Random random(settings.seed, run);
    Lloyd lloyd(centred, spreadCentres(centred.rows, settings.clusters, random, progress));
    bool moving = true;
    for (int i = 0; moving && i < settings.maxIterations; ++i) moving = lloyd.step(progress);
    runs[run] = lloyd.result(!moving);
  });
  KMeans best = std::move(*std::ranges::min_element(runs, {}, &KMeans::sumOfSquares));
  for (int cluster = 0; cluster < best.centres.rows(); ++cluster) {
    simd::addScaled(best.centres.row(cluster).data(), centred.means.data(), 1.0F, points.columns());
  }
  return best;
}

}  // namespace exprism
