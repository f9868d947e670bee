#include "replication/scale_check.h"

#include <cmath>

#include "base/summary.h"
#include "prepare/provenance.h"
#include "prepare/stored_scale.h"

namespace exprism {
namespace {

constexpr int fewestReferenceGenes = 10;

/// Each value less what the model expects of it, in the model's standard deviations. A signature's genes are expected
/// to follow its score, so that an unusual tumour is not taken for another platform.
Matrix<float> residualsFrom(const FrozenModel& model, const std::vector<BoundGenes>& found, const BoundGenes& reference,
                            const Cohort& cohort) {
  constexpr double leastUnexplained = 0.2;
  int rows = sizeOf(reference.rows);
  for (const BoundGenes& bound : found) rows += sizeOf(bound.rows);
  auto residuals = Matrix<float>::uninitialised(rows, sizeOf(cohort.samples));
  int next = 0;
  const auto add = [&](const ModelGene& gene, int row, std::span<const float> scores, double slope, double explained) {
    const double spread = std::sqrt(std::max(leastUnexplained, 1 - explained));
    for (int sample = 0; sample < residuals.columns(); ++sample) {
      const double value = (cohort.values()(row, sample) - gene.mean) / gene.sd;
      residuals(next, sample) = static_cast<float>((value - slope * scores[sample]) / spread);
    }
    ++next;
  };
  const std::vector<float> noScores(cohort.samples.size());
  for (int i = 0; i < sizeOf(reference.rows); ++i) add(reference.genes[i], reference.rows[i], noScores, 0, 0);
  for (int k = 0; k < sizeOf(found); ++k) {
    const std::vector<float> scores = scoresOf(found[k], cohort);
    for (int i = 0; i < sizeOf(found[k].rows); ++i) {
      const double slope = correlationOf(found[k].genes[i]);
      add(found[k].genes[i], found[k].rows[i], scores, slope, std::pow(slope * model.signatures[k].spread, 2));
    }
  }
  return residuals;
}

/// Whether the genes lie where they lay in the model's cohort, and spread as far, within sampling error.
/// The more samples there are, the smaller the difference that this finds.
bool liesAsInModel(const BoundGenes& bound, int modelSamples, const Cohort& cohort) {
  const int samples = sizeOf(cohort.samples);
  std::vector<double> shifts;
  std::vector<double> distances;
  std::vector<double> spreads;
  std::vector<double> weights;
  for (int i = 0; i < sizeOf(bound.rows); ++i) {
    const Moments moments = momentsOf(cohort.values().row(bound.rows[i]));
    shifts.push_back((moments.mean - bound.genes[i].mean) / bound.genes[i].sd);
    weights.push_back(std::abs(correlationOf(bound.genes[i])));
    distances.push_back(std::abs(shifts.back()));
    spreads.push_back(std::sqrt(moments.variance) / bound.genes[i].sd);
  }
  // Another mix of patients moves single genes a little either way, which a score averages out. A common shift stays.
  // In a panel made to tell subtypes apart, even the reference genes follow the mix.
  const double slack = std::max(quantileOf(weights, 0.5) - 0.25, 0.0);
  const double error = std::sqrt(1.0 / samples + 1.0 / modelSamples) + slack;
  return quantileOf(distances, 0.5) < 0.5 + error + slack && std::abs(quantileOf(shifts, 0.5)) < 0.2 + error &&
         (samples < fewestToCentre || std::abs(std::log(quantileOf(spreads, 0.5))) < 0.25 + error);
}

/// Genes' usual levels differ from one platform to the next, which is what lets a few samples show theirs. Ratios and
/// centred values lie near zero on every platform.
bool hasTellingBaselines(const BoundGenes& bound) {
  std::vector<double> baselines;
  baselines.reserve(bound.genes.size());
  for (const ModelGene& gene : bound.genes) baselines.push_back(std::abs(gene.mean) / gene.sd);
  return quantileOf(baselines, 0.5) > 1;
}

/// No two platforms or pipelines list the same genes, so a file with the rows of the model's own speaks for its origin.
bool listsModelsGenes(const FrozenModel& model, const BoundGenes& bound, const Cohort& cohort) {
  // A sample may lack a few values.
  constexpr double leastFound = 0.9;
  int genes = sizeOf(model.reference);
  for (const FrozenSignature& signature : model.signatures) genes += sizeOf(signature.genes);
  return model.rowsInFile == rowsInFileOf(cohort) && sizeOf(bound.rows) >= leastFound * genes;
}

/// Means and standard deviations from few samples make the residuals of new ones larger.
double allowanceFor(const FrozenModel& model) { return std::sqrt(1 + 4.0 / model.sampleCount); }

}  // namespace

int rowsInFileOf(const Cohort& cohort) {
  const Provenance* provenance = provenanceOf(cohort);
  return sizeOf(provenance != nullptr && provenance->inputs.cohort ? provenance->inputs.cohort->genes : cohort.genes);
}

bool isOnModelScale(const FrozenModel& model, const std::vector<BoundGenes>& found, const BoundGenes& reference,
                    const Cohort& cohort) {
  const BoundGenes all = joined(reference, found);
  if (sizeOf(cohort.samples) < fewestToCentre && !hasTellingBaselines(all) && !listsModelsGenes(model, all, cohort))
    return false;
  StoredScaleLimits limits;
  limits.most *= allowanceFor(model);
  if (!fitsStoredScale(residualSizes(residualsFrom(model, found, reference, cohort), limits), limits)) return false;
  if (sizeOf(reference.rows) >= fewestReferenceGenes) return liesAsInModel(reference, model.sampleCount, cohort);
  // The signatures' genes follow the kind of tumour, so they can stand in only for a cohort.
  return sizeOf(cohort.samples) >= fewestToCentre && liesAsInModel(all, model.sampleCount, cohort);
}

Indices samplesOffScale(const FrozenModel& model, const std::vector<BoundGenes>& found, const BoundGenes& reference,
                        const Cohort& cohort) {
  // Wider than for a sample alone, since the others speak for the platform.
  constexpr StoredScaleLimits limits{.least = 0.4, .most = 2.2};
  const std::vector<double> sizes = residualSizes(residualsFrom(model, found, reference, cohort));
  return indicesWhere(sizeOf(sizes), [&](int sample) {
    return sizes[sample] < limits.least || sizes[sample] > limits.most * allowanceFor(model);
  });
}

bool isCentredOnItself(const BoundGenes& genes, const Cohort& cohort) {
  // By chance alone, the typical gene's mean lies two thirds of a standard error from zero.
  constexpr double mostStandardErrors = 0.15;
  std::vector<double> distances;
  distances.reserve(genes.rows.size());
  for (const int row : genes.rows) {
    const auto values = cohort.values().row(row);
    const Moments moments = momentsOf(values);
    distances.push_back(std::min(std::abs(moments.mean), std::abs(quantileOf(values, 0.5))) /
                        std::sqrt(moments.variance / moments.count));
  }
  return quantileOf(distances, 0.5) < mostStandardErrors;
}

}  // namespace exprism
