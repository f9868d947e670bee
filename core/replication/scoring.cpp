#include "replication/scoring.h"

#include <cmath>

#include "base/simd.h"

namespace exprism {

Names namesIn(const std::vector<ModelGene>& genes) {
  Names names;
  names.reserve(genes.size());
  for (const ModelGene& gene : genes) names.push_back(gene.name);
  return names;
}

BoundGenes bindGenes(const std::vector<ModelGene>& genes, const Cohort& cohort, const GeneIndex& index) {
  const GeneMatch match = index.match(namesIn(genes));
  BoundGenes bound;
  for (int i = 0; i < sizeOf(match.rows); ++i) {
    if (momentsOf(cohort.values().row(match.rows[i])).count == 0) continue;
    bound.genes.push_back(genes[match.others[i]]);
    bound.rows.push_back(match.rows[i]);
  }
  return bound;
}

BoundGenes joined(BoundGenes first, const std::vector<BoundGenes>& others) {
  for (const auto& [genes, rows] : others) {
    first.genes.insert(first.genes.end(), genes.begin(), genes.end());
    first.rows.insert(first.rows.end(), rows.begin(), rows.end());
  }
  return first;
}

bool isMarker(double correlation, double best) { return std::abs(correlation) > std::abs(best) / 2; }

BoundGenes markersAmong(const BoundGenes& bound, const std::vector<ModelGene>& signature) {
  const Indices kept = indicesWhere(sizeOf(bound.rows), [&](int i) {
    const ModelGene& gene = bound.genes[i];
    return !gene.correlation || isMarker(*gene.correlation, correlationOf(signature[0]));
  });
  return {pick(bound.genes, kept), pick(bound.rows, kept)};
}

Moments weightedMoments(std::span<const float> values, std::span<const double> weights) {
  int count = 0;
  double total = 0;
  double mean = 0;
  double squares = 0;
  for (int i = 0; i < sizeOf(values); ++i) {
    if (std::isnan(values[i])) continue;
    const double step = values[i] - mean;
    total += weights[i];
    mean = ++count == 1 ? values[i] : mean + step * weights[i] / total;
    squares += weights[i] * step * (values[i] - mean);
  }
  return count < 2 ? Moments{count} : Moments{count, mean, squares / total * count / (count - 1)};
}

BoundGenes recentred(const BoundGenes& bound, const Cohort& cohort, std::span<const double> weights) {
  BoundGenes result;
  for (int i = 0; i < sizeOf(bound.rows); ++i) {
    const Moments moments = weightedMoments(cohort.values().row(bound.rows[i]), weights);
    if (moments.count < 2 || moments.variance <= 0) continue;
    ModelGene& gene = result.genes.emplace_back(bound.genes[i]);
    gene.mean = moments.mean;
    gene.sd = std::sqrt(moments.variance);
    result.rows.push_back(bound.rows[i]);
  }
  return result;
}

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
    const double share = gene.weight * correlationOf(gene);
    whole += share;
    for (int j = 0; j < samples; ++j) {
      if (std::isnan(values[j])) continue;
      sums[j] += gene.weight * (values[j] - gene.mean) / gene.sd;
      weights[j] += share;
    }
  }
  std::vector<float> scores(samples, missing);
  for (int j = 0; j < samples; ++j) {
    if (4 * weights[j] > std::abs(whole)) scores[j] = static_cast<float>(sums[j] / weights[j]);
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
    simd::addScaled(sum.data(), row, correlationOf(genes[i]) < 0 ? -1.0F : 1.0F, samples);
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
