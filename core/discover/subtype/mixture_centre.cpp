#include "discover/subtype/mixture_centre.h"

#include <cmath>

#include "base/products.h"
#include "base/simd.h"
#include "base/summary.h"
#include "cluster/svd.h"
#include "discover/subtype/main_contrast.h"

namespace exprism {
namespace {

/// Platforms stretch genes unequally. Divides each gene (a row, with mean zero) by its stretch, and returns those.
std::vector<double> removeStretches(Matrix<double>& byGene, const Matrix<double>& classesByGene, double noiseFloor) {
  std::vector<double> expected(byGene.rows());
  for (int gene = 0; gene < byGene.rows(); ++gene) expected[gene] = momentsOf(classesByGene.row(gene)).variance;
  const double noise = noiseFloor * momentsOf(expected).mean;
  std::vector<double> stretches(byGene.rows());
  for (int gene = 0; gene < byGene.rows(); ++gene) {
    stretches[gene] =
        std::sqrt(momentsOf(std::span<const double>(byGene.row(gene))).variance / (expected[gene] + noise));
    for (double& value : byGene.row(gene)) value = stretches[gene] > 0 ? value / stretches[gene] : 0;
  }
  return stretches;
}

/// Weights for the classes that lead from those low in ESR1, which add up to -1, to those high in it, which add up
/// to 1.
std::vector<double> towardsReceptor(std::span<const double> receptor) {
  const double mean = momentsOf(receptor).mean;
  double total = 0;
  for (const double value : receptor) total += std::abs(value - mean);
  std::vector<double> weights(receptor.size());
  std::ranges::transform(receptor, weights.begin(), [&](double value) { return 2 * (value - mean) / total; });
  return weights;
}

}  // namespace

bool areRelativeToMedians(const Centroids& centroids, Progress& progress) {
  // The last singular value of PAM50's centroids, and of Hu's, is about a fifth of the first.
  constexpr double negligible = 0.05;
  const Matrix<double>& classes = centroids.values;
  const std::vector<double> sizes =
      truncatedSvd(classes.cast<float>(), std::min(classes.rows(), classes.columns()), progress).values;
  return sizeOf(sizes) == classes.rows() && sizes.back() > negligible * sizes.front();
}

std::vector<double> mixtureCentres(const Matrix<double>& samples, const Centroids& centroids, Progress& progress,
                                   const MixtureCentreSettings& settings) {
  // A correlation takes no notice of a profile's own mean.
  Matrix<double> classes = centroids.values;
  centreRows(classes);
  Matrix<double> byGene = residualsByGene(samples);
  const std::vector<double> stretches = removeStretches(byGene, classes.transposed(), settings.noiseFloor);

  const Matrix<double> axes = axesAmongClasses(centroids, progress);
  Matrix<double> positions = rowProducts(byGene.transposed(), axes, progress);
  const double spread =
      std::sqrt(simd::dot(positions.data(), positions.data(), sizeOf(positions.cells())) / positions.rows());
  for (double& position : positions.cells()) position /= spread;

  // How much of each centroid the mean of the samples holds.
  std::vector<double> contributions(classes.rows());
  for (const LikelyMix& mix : likelyMixes(positions, rowProducts(classes, axes, progress), settings.mixes, progress))
    simd::addScaled(contributions.data(), mix.shares.data(), mix.weight * mix.scale, classes.rows());
  if (centroids.receptor && areRelativeToMedians(centroids, progress)) {
    const double scale = std::reduce(contributions.begin(), contributions.end());
    const std::vector<double> shift = towardsReceptor(centroids.values.transposed().row(*centroids.receptor));
    simd::addScaled(contributions.data(), shift.data(), -settings.medianShift * scale, sizeOf(shift));
  }
  std::vector<double> centres = blendOf(classes, contributions);
  const Matrix<double> values = samples.transposed();
  for (int gene = 0; gene < values.rows(); ++gene)
    centres[gene] = momentsOf(values.row(gene)).mean - spread * stretches[gene] * centres[gene];
  return centres;
}

}  // namespace exprism
