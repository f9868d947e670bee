#include "discover/partition/gradient_null.h"

#include <cmath>

#include "base/parallel.h"
#include "base/random.h"
#include "base/simd.h"
#include "base/summary.h"
#include "cluster/kmeans.h"
#include "cluster/mixture.h"
#include "cluster/views.h"
#include "discover/partition/ensemble.h"

namespace exprism::partition {
namespace {

/// Apart from the streams of the runs.
constexpr std::uint64_t nullStreams = 1ULL << 32;
/// Enough to soften the labels, and too few to drift to another partition.
constexpr int scoringSteps = 3;

/// The cohort's singular values, with random directions.
Svd randomFrame(const Svd& components, int dimensions, int samples, Random& random, Progress& progress) {
  Matrix<float> noise(dimensions, samples);
  for (float& value : noise.cells()) value = static_cast<float>(random.normal());
  standardiseRows(noise, progress);
  Svd frame = truncatedSvd(noise, dimensions, progress);
  frame.values = components.values;
  return frame;
}

double bestGain(const Svd& frame, int classes, const PartitionSettings& settings, Random& random, Progress& progress) {
  const Matrix<float> points = coordinatesOf(frame, frame.right.rows());
  const Indices all = allIndices(points.rows());
  double best = 0;
  for (int start = 0; start < settings.nullStarts; ++start) {
    const double power = settings.powers[start % sizeOf(settings.powers)];
    const KMeans means = kMeans(
        coordinatesOf(frame, frame.right.rows(), power),
        {.clusters = classes, .restarts = 1, .maxIterations = settings.steps, .seed = random.below(1 << 30)}, progress);
    best = std::max(best, fitMixture(points, all, means.labels, {classes, settings.steps, settings.ridge}).gain);
  }
  return best;
}

}  // namespace

GradientNull::GradientNull(const Svd& components, int fewest, int most, const PartitionSettings& settings, int seed,
                           Progress& progress)
    : settings_(settings),
      points_(coordinatesOf(components, std::clamp(components.right.columns() / settings.samplesPerComponent, 1,
                                                   settings.components.front()))),
      means_(most + 1) {
  const int samples = std::min(points_.rows(), std::max(settings.mostNullSamples, most));
  const Indices counts = indicesWhere(most + 1, [&](int classes) { return classes == 2 || classes >= fewest; });
  Matrix<double> gains(most + 1, settings.nullDraws);
  parallelFor(progress, settings.nullDraws, [&](int draw) {
    Random random(seed, nullStreams + draw);
    const Svd frame = randomFrame(components, points_.columns(), samples, random, progress);
    for (const int classes : counts) gains(classes, draw) = bestGain(frame, classes, settings, random, progress);
  });
  double variances = 0;
  for (const int classes : counts) {
    const Moments moments = momentsOf(gains.row(classes));
    means_[classes] = moments.mean;
    variances += moments.variance;
  }
  spread_ = std::sqrt(variances / sizeOf(counts));
}

double GradientNull::gainOf(const Indices& labels, int classes) const {
  return fitMixture(points_, allIndices(points_.rows()), labels, {classes, scoringSteps, settings_.ridge}).gain;
}

bool GradientNull::isBeatenBy(const Vote& vote, bool fewerMayBeReal, Progress& progress) const {
  const int classes = vote.classes;
  const double gain = gainOf(vote.labels, classes);
  if (gain <= limit(classes) || !hasNoSmallClass(vote.labels, classes, settings_)) return false;
  for (int from = 1; from < classes; ++from) {
    for (int into = 0; into < from; ++into) {
      progress.check();
      Indices merged = vote.labels;
      std::ranges::replace(merged, from, into);
      if (gain - gainOf(merged, classes) <= (fewerMayBeReal ? limit(2) : expected(2))) return false;
    }
  }
  return true;
}

bool GradientNull::addsTo(const Vote& vote, const Vote& other) const {
  Matrix<float> residuals = points_;
  Matrix<float> sums(other.classes, points_.columns());
  Indices sizes(other.classes);
  for (int j = 0; j < points_.rows(); ++j) {
    simd::addScaled(&sums(other.labels[j], 0), &points_(j, 0), 1.0F, points_.columns());
    ++sizes[other.labels[j]];
  }
  for (int j = 0; j < points_.rows(); ++j) {
    const int label = other.labels[j];
    simd::addScaled(&residuals(j, 0), &sums(label, 0), -1.0F / static_cast<float>(sizes[label]), points_.columns());
  }
  const MixtureSettings scoring{vote.classes, scoringSteps, settings_.ridge};
  return fitMixture(residuals, allIndices(points_.rows()), vote.labels, scoring).gain > limit(2);
}

}  // namespace exprism::partition
