#include "stats/likely_mixes.h"

#include <algorithm>
#include <cmath>

#include "base/indices.h"
#include "base/parallel.h"
#include "base/simd.h"

namespace exprism {
namespace {

/// Every way to deal a number of points to the classes, with as many points as the limit allows. Squaring them favours
/// uneven mixes, and the half point leaves no class out.
std::vector<LikelyMix> candidateMixes(int classes, int most) {
  int points = 1;
  for (int ways = classes; (ways = ways * (classes + points) / (points + 1)) <= most;) ++points;
  Indices isPoint(points + classes - 1);
  std::fill_n(isPoint.begin(), points, 1);
  std::vector<LikelyMix> mixes;
  do {
    std::vector<double>& mix = mixes.emplace_back(std::vector(classes, 0.5)).shares;
    for (int k = 0; const int point : isPoint) {
      mix[k] += point;
      k += 1 - point;
    }
    const double total = simd::dot(mix.data(), mix.data(), classes);
    for (double& share : mix) share *= share / total;
  } while (std::ranges::prev_permutation(isPoint).found);
  return mixes;
}

/// Sets the mix's scale, and returns its log-likelihood for the average sample, less a constant.
double fitMix(LikelyMix& mix, const Matrix<double>& samples, Matrix<double> classes, double betweenClasses) {
  const int axes = classes.columns();
  const int count = classes.rows();
  const std::vector<double> mean = blendOf(classes, mix.shares);
  std::vector<double> squares(count);
  for (int k = 0; k < count; ++k) {
    simd::addScaled(&classes(k, 0), mean.data(), -1.0, axes);
    squares[k] = simd::dot(&classes(k, 0), &classes(k, 0), axes);
  }
  mix.scale = std::sqrt(betweenClasses / simd::dot(squares.data(), mix.shares.data(), count));
  const double slope = mix.scale * axes / (1 - betweenClasses);
  std::vector<double> offsets(count);
  for (int k = 0; k < count; ++k) offsets[k] = std::log(mix.shares[k]) - slope * mix.scale * squares[k] / 2;
  std::vector<double> terms(count);
  double logLikelihood = 0;
  for (int sample = 0; sample < samples.rows(); ++sample) {
    for (int k = 0; k < count; ++k)
      terms[k] = offsets[k] + slope * simd::dot(&samples(sample, 0), &classes(k, 0), axes);
    const double largest = std::ranges::max(terms);
    double total = 0;
    for (const double term : terms) total += std::exp(term - largest);
    logLikelihood += largest + std::log(total);
  }
  return logLikelihood / samples.rows();
}

}  // namespace

std::vector<double> blendOf(const Matrix<double>& rows, std::span<const double> weights) {
  std::vector<double> blend(rows.columns());
  for (int k = 0; k < rows.rows(); ++k) simd::addScaled(blend.data(), &rows(k, 0), weights[k], sizeOf(blend));
  return blend;
}

std::vector<LikelyMix> likelyMixes(const Matrix<double>& samples, const Matrix<double>& classes,
                                   const LikelyMixSettings& settings, Progress& progress) {
  std::vector<LikelyMix> mixes = candidateMixes(classes.rows(), settings.mostMixes);
  std::vector<double> fits(mixes.size());
  parallelFor(progress, sizeOf(mixes),
              [&](int m) { fits[m] = fitMix(mixes[m], samples, classes, settings.betweenClasses); });
  const double best = std::ranges::max(fits);
  double total = 0;
  for (int m = 0; m < sizeOf(mixes); ++m) total += mixes[m].weight = std::exp(settings.evidence * (fits[m] - best));
  for (LikelyMix& mix : mixes) mix.weight /= total;
  return mixes;
}

}  // namespace exprism
