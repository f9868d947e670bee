#include "replication/scoring.h"

#include <cmath>

#include "base/simd.h"
#include "base/summary.h"

namespace exprism {

std::optional<ModelGene> measureGene(const Cohort& cohort, int row) {
  const Moments moments = momentsOf(cohort.values().row(row));
  if (moments.variance > 0) return ModelGene{cohort.genes[row], moments.mean, std::sqrt(moments.variance)};
  return {};
}

std::vector<float> scoresOf(const BoundGenes& bound, const Cohort& cohort) {
  const int samples = sizeOf(cohort.samples);
  std::vector<double> sums(samples);
  std::vector<double> weights(samples);
  double whole = 0;
  for (int i = 0; i < sizeOf(bound.rows); ++i) {
    const ModelGene& gene = bound.genes[i];
    const auto values = cohort.values().row(bound.rows[i]);
    whole += gene.weight * gene.weight;
    for (int j = 0; j < samples; ++j) {
      if (std::isnan(values[j])) continue;
      sums[j] += gene.weight * (values[j] - gene.mean) / gene.sd;
      weights[j] += gene.weight * gene.weight;
    }
  }
  std::vector<float> scores(samples, missing);
  for (int j = 0; j < samples; ++j) {
    if (4 * weights[j] > whole) scores[j] = static_cast<float>(sums[j] / weights[j]);
  }
  return scores;
}

double coherenceOf(const Matrix<float>& standardised, std::span<const int> rows, const std::vector<ModelGene>& genes) {
  const int count = sizeOf(rows);
  const int samples = standardised.columns();
  if (count < 2) return 0;
  // The square of the sum holds every pair's product, once each row's own square is taken out.
  std::vector<float> sum(samples);
  double own = 0;
  for (int i = 0; i < count; ++i) {
    const float* row = &standardised(rows[i], 0);
    simd::addScaled(sum.data(), row, genes[i].weight < 0 ? -1.0F : 1.0F, samples);
    own += simd::dot(row, row, samples);
  }
  return own > 0 ? (simd::dot(sum.data(), sum.data(), samples) - own) / (own * (count - 1)) : 0;
}

double coherenceOf(const BoundGenes& bound, const Cohort& cohort, Progress& progress) {
  Matrix<float> rows = cohort.values().selectRows(bound.rows);
  standardiseRows(rows, progress);
  return coherenceOf(rows, allIndices(rows.rows()), bound.genes);
}

}  // namespace exprism
