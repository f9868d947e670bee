#include "quality/duplicates.h"

#include <cmath>
#include <ranges>

#include "base/parallel.h"
#include "base/summary.h"

namespace exprism {
namespace {

/// The standard deviation of the differences, which a change of depth or brightness leaves as it is.
double profileDistance(std::span<const float> a, std::span<const float> b) {
  std::vector<float> differences(a.size());
  std::ranges::transform(a, b, differences.begin(), std::minus<>());
  const double variance = momentsOf(differences).variance;
  return std::isnan(variance) ? HUGE_VAL : std::sqrt(std::max(variance, 0.0));
}

bool equalInEveryGene(const Matrix<float>& values, int a, int b) {
  for (int gene = 0; gene < values.rows(); ++gene) {
    if (values(gene, a) != values(gene, b) && !(std::isnan(values(gene, a)) && std::isnan(values(gene, b))))
      return false;
  }
  return true;
}

}  // namespace

Neighbours neighboursAmong(const CohortComponents& pca, Progress& progress) {
  constexpr int count = 5;
  const int samples = sizeOf(pca.samples);
  const Matrix<float> scores = pca.scores.cast<float>();
  Neighbours nearest(samples);
  parallelRows(progress, samples, samples, [&](int sample) {
    std::vector<float> squares(samples);
    for (int k = 0; k < scores.rows(); ++k) {
      const float* row = scores.row(k).data();
      const float own = row[sample];
      for (int j = 0; j < samples; ++j) squares[j] += (row[j] - own) * (row[j] - own);
    }
    nearest[sample].resize(std::min(count, samples - 1));
    squares[sample] = HUGE_VALF;
    const auto others =
        std::views::iota(0, samples) | std::views::transform([&](int j) { return std::pair(squares[j], j); });
    std::ranges::partial_sort_copy(others, nearest[sample]);
  });
  return nearest;
}

std::vector<Duplicate> findDuplicates(const Cohort& cohort, const Indices& genes, Neighbours neighbours,
                                      Progress& progress, const DuplicateLimits& limits) {
  const int samples = sizeOf(cohort.samples);
  if (samples < 2 || sizeOf(genes) < limits.fewestGenes) return {};
  const Matrix<float> profiles = cohort.values().selectRows(genes).transposed();
  std::vector<double> third(samples);
  parallelRows(progress, samples, sizeOf(genes), [&](int sample) {
    auto& own = neighbours[sample];
    for (auto& [distance, other] : own)
      distance = static_cast<float>(profileDistance(profiles.row(sample), profiles.row(other)));
    std::ranges::sort(own);
    third[sample] = own[std::min(2, sizeOf(own) - 1)].first;
  });
  const double usual = quantileOf(third, 0.5);
  // In a handful of samples, the third neighbour is one of another condition.
  constexpr int fewestSamplesForCloseness = 12;
  const bool judgesCloseness = sizeOf(genes) >= limits.fewestGenesForCloseness && samples >= fewestSamplesForCloseness;
  std::vector<Duplicate> duplicates;
  for (int sample = 0; sample < samples; ++sample) {
    for (const auto& [distance, other] : neighbours[sample]) {
      if (other > sample) continue;
      const bool identical = distance == 0 && equalInEveryGene(cohort.values(), sample, other);
      const bool isClose = judgesCloseness && distance < limits.closeness * usual;
      if (!identical && !isClose) continue;
      duplicates.push_back(
          {cohort.samples[sample], cohort.samples[other], identical, identical ? 0 : distance / usual});
      break;
    }
  }
  return duplicates;
}

}  // namespace exprism
