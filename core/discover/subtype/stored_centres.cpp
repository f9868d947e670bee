#include "discover/subtype/stored_centres.h"

#include <cmath>

#include "base/summary.h"
#include "io/numbers.h"
#include "prepare/gene_match.h"
#include "prepare/stored_scale.h"

namespace exprism {
namespace {

/// Genes by samples: what remains of each centred sample after regression on its closest centroid.
Matrix<float> residualsAround(const Matrix<double>& samples, std::span<const double> centres,
                              const Centroids& centroids, const Matrix<double>& correlations) {
  Matrix<float> residuals(samples.columns(), samples.rows(), missing);
  std::vector<double> centred(samples.columns());
  for (int sample = 0; sample < samples.rows(); ++sample) {
    const std::optional<int> closest = closestClass(correlations, sample);
    if (!closest) continue;
    std::ranges::transform(samples.row(sample), centres, centred.begin(), std::minus());
    const auto centroid = centroids.values.row(*closest);
    const Moments own = momentsOf(centred);
    const Moments target = momentsOf(centroid);
    const double slope = pearson(centred, centroid) * std::sqrt(own.variance / target.variance);
    for (int gene = 0; gene < sizeOf(centred); ++gene) {
      residuals(gene, sample) = static_cast<float>(centred[gene] - own.mean - slope * (centroid[gene] - target.mean));
    }
  }
  return residuals;
}

/// Without spreads. Centres of the same platform take out the genes' baselines, or at least leave the values near zero.
bool centresFit(const Matrix<double>& samples, std::span<const double> centres) {
  const Matrix<double> byGene = samples.transposed();
  std::vector<double> means(centres.size());
  std::vector<double> shifted(centres.size());
  for (int gene = 0; gene < byGene.rows(); ++gene) {
    means[gene] = momentsOf(byGene.row(gene)).mean;
    shifted[gene] = means[gene] - centres[gene];
  }
  const double before = momentsOf(means).variance;
  const Moments after = momentsOf(shifted);
  return after.variance <= before / 4 ||
         (after.variance <= 2 * before + 1 && after.mean * after.mean <= std::max(after.variance, 0.25));
}

}  // namespace

StoredCentres matchStoredCentres(const Cohort& cohort, const Cohort& file) {
  const bool hasSpreads = file.samples.size() == 2 && lowerCase(file.samples[1]) == "spread";
  if (file.samples.size() != 1 && !hasSpreads) {
    refuse(
        "Reference centres have a row for each gene, with one column of numbers and optionally a second, \"spread\".");
  }
  const GeneMatch match = GeneIndex(cohort).match(file.genes);
  StoredCentres stored{cohort};
  Indices rows;
  for (int i = 0; i < sizeOf(match.rows); ++i) {
    const auto values = file.values().row(match.others[i]);
    if (std::isnan(values[0])) continue;
    rows.push_back(match.rows[i]);
    stored.centres.push_back(asWritten(values[0]));
    if (hasSpreads) stored.spreads.push_back(asWritten(values[1]));
  }
  if (rows.empty()) refuse("The cohort has none of the reference centres' genes (", listed(file.genes, 3), ").");
  stored.cohort.genes = pick(cohort.genes, rows);
  stored.cohort.matrix = hold(cohort.values().selectRows(rows));
  return stored;
}

std::vector<double> spreadsAround(const Matrix<double>& samples, std::span<const double> centres,
                                  const Centroids& centroids, const Matrix<double>& correlations) {
  const Matrix<float> residuals = residualsAround(samples, centres, centroids, correlations);
  std::vector<double> spreads(residuals.rows());
  for (int gene = 0; gene < residuals.rows(); ++gene) {
    const Moments moments = momentsOf(residuals.row(gene));
    if (moments.count > 1) spreads[gene] = std::sqrt(moments.variance + moments.mean * moments.mean);
  }
  return spreads;
}

void requireSamePlatform(const Matrix<double>& samples, std::span<const double> centres,
                         std::span<const double> spreads, const Centroids& centroids,
                         const Matrix<double>& correlations) {
  // A signature has few genes, so one sample's residuals vary more than a model's do.
  constexpr StoredScaleLimits limits{.least = 0.45, .most = 1.6};
  std::vector<double> sizes;
  if (!spreads.empty()) {
    Matrix<float> residuals = residualsAround(samples, centres, centroids, correlations);
    for (int gene = 0; gene < residuals.rows(); ++gene) {
      for (float& residual : residuals.row(gene))
        residual = spreads[gene] > 0 ? static_cast<float>(residual / spreads[gene]) : missing;
    }
    sizes = residualSizes(residuals, limits);
  }
  if (centresFit(samples, centres) && (momentsOf(sizes).count == 0 || fitsStoredScale(sizes, limits))) return;
  refuse(
      "The reference centres do not fit these values: they seem to be of another platform or scale. Use centres"
      " saved from a mixed cohort that was measured and normalised as these samples were.");
}

}  // namespace exprism
