#include "discover/decompose/labels.h"

#include <cmath>
#include <numbers>

#include "base/parallel.h"
#include "stats/distributions.h"

namespace exprism {
namespace {

/// Fewer samples say nothing of how a component's genes vary together.
constexpr int fewestForSpread = 10;

/// Each sample's clipped changes, standardised over its background.
Matrix<float> clippedChanges(const Changes& changes, float clip, Progress& progress) {
  const Background& all = changes.background;
  const int samples = changes.values.columns();
  std::vector<float> scales(samples);
  for (int i = 0; i < samples; ++i) scales[i] = all.clippedSpread[i] > 0 ? 1 / all.clippedSpread[i] : 0;
  auto result = Matrix<float>::uninitialised(changes.values.rows(), samples);
  parallelRows(progress, result.rows(), samples, [&](int gene) {
    const float* values = changes.values.row(gene).data();
    float* __restrict row = result.row(gene).data();
    for (int i = 0; i < samples; ++i)
      row[i] = (clipped(values[i] - all.mean[i], clip * all.spread[i]) - all.clippedMean[i]) * scales[i];
    for (const int sample : changes.gaps[gene]) row[sample] = 0;
  });
  return result;
}

/// The standard deviation of a normal sample with the same first quartile of distances between pairs. Genes that vary
/// together widen it; a class of samples that stands apart does so little, even if it is half of them.
double typicalSpread(std::span<const float> values) {
  std::vector<float> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  const std::int64_t pairs = std::ssize(sorted) * (std::ssize(sorted) - 1) / 2;
  float low = 0;
  float high = sorted.back() - sorted.front();
  for (int halvings = 0; halvings < 14; ++halvings) {
    const float distance = (low + high) / 2;
    std::int64_t within = 0;
    for (int last = 0, first = 0; last < sizeOf(sorted); ++last) {
      while (sorted[last] - sorted[first] > distance) ++first;
      within += last - first;
    }
    (4 * within < pairs ? low : high) = distance;
  }
  return high / (std::numbers::sqrt2 * normalTailQuantile(3.0 / 8));
}

}  // namespace

std::vector<std::optional<int>> labelSamples(const Changes& changes, const std::vector<ComponentProfile>& profiles,
                                             const std::vector<OverlapCorrection>& corrections,
                                             const ActivitySettings& settings, Progress& progress) {
  const int count = sizeOf(profiles);
  const int samples = changes.values.columns();
  if (changes.areLevels) return std::vector<std::optional<int>>(samples);
  const Matrix<float> values = clippedChanges(changes, static_cast<float>(settings.clip), progress);
  Matrix<float> scores(count, samples);
  std::vector<double> weightSums(count);
  parallelFor(progress, count, [&](int j) {
    const ComponentProfile& profile = profiles[j];
    weightedSum(values, profile.genes, profile.values, scores.row(j));
    for (const double weight : profile.values) weightSums[j] += weight;
    if (weightSums[j] != 0) weightSums[j] /= lengthOf(profile.values);
  });

  const double againstRandomGenes = normalTailQuantile(settings.labelRate / count);
  const double againstCorrelation = normalTailQuantile(settings.correlatedRate);
  const std::vector<double> ones(count, 1);
  // Components by samples: standard deviations above random genes where both tests are passed, else 0.
  Matrix<float> passed(count, samples);
  parallelRows(progress, count, samples, [&](int j) {
    const OverlapCorrection& correction = corrections[j];
    const double sum = simd::dot(correction.coefficients.data(), pick(weightSums, correction.components).data(),
                                 sizeOf(correction.components));
    // The exact variance when genes are dealt to the weights at random, without replacement.
    const double squares = std::pow(correction.deviation(ones), 2);
    const double variance = squares - sum * sum / changes.background.genes;
    if (sizeOf(profiles[j].genes) < settings.fewestGenes || variance <= 1e-6 * squares) return;
    const std::span<float> row = passed.row(j);
    correction.apply(scores, row);
    const auto scale = static_cast<float>(1 / std::sqrt(variance));
    for (float& score : row) score *= scale;
    double least = againstRandomGenes;
    if (samples >= fewestForSpread && std::ranges::max(row) > least)
      least = std::max(least, againstCorrelation * typicalSpread(row));
    std::ranges::replace_if(row, [least](float score) { return score <= least; }, 0.0F);
  });

  std::vector<std::optional<int>> labels(samples);
  std::vector<float> best(samples);
  for (int j = 0; j < count; ++j) {
    for (int i = 0; i < samples; ++i) {
      if (passed(j, i) <= best[i]) continue;
      best[i] = passed(j, i);
      labels[i] = j;
    }
  }
  return labels;
}

}  // namespace exprism
