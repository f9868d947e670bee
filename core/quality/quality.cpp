#include "quality/quality.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"
#include "io/repeats.h"
#include "prepare/join.h"
#include "prepare/provenance.h"

namespace exprism {

void QualityOptions::describe(OptionSheet& sheet) {
  pca.describe(sheet);
  sheet.add("outlierLimit", outlierLimit, "Outlier limit", "How many robust standard deviations make a sample unusual.")
      .atLeast(2);
}

namespace {

constexpr int fewestForOutliers = 8;
/// A sample is no less of an outlier for having been measured twice.
constexpr int neighbour = 3;

using Measure = std::vector<double>;

void describeSamples(const Matrix<float>& values, Quality& result, Progress& progress) {
  result.percentiles = Matrix<float>(values.columns(), sizeOf(boxProbabilities));
  result.missing.resize(values.columns());
  const Indices genes = allIndices(values.rows());
  const Indices samples = allIndices(values.columns());
  progress.stage("Describing samples", values.columns());
  // Sixteen samples fill a cache line.
  parallelBlocks(progress, values.columns(), 16, [&](int begin, int end) {
    const Matrix<float> block = values.select(genes, std::span(samples).subspan(begin, end - begin)).transposed();
    for (int sample = begin; sample < end; ++sample) {
      const auto row = block.row(sample - begin);
      std::ranges::copy(quantilesOf(row, boxProbabilities), result.percentiles.row(sample).data());
      result.missing[sample] = std::ranges::count_if(row, [](float value) { return std::isnan(value); });
    }
    progress.advance(end - begin);
  });
}

void describeGenes(const Matrix<float>& values, Quality& result, Progress& progress) {
  std::vector<Moments> genes(values.rows());
  parallelRows(progress, values.rows(), values.columns(), [&](int gene) { genes[gene] = momentsOf(values.row(gene)); });
  for (const Moments& gene : genes) {
    result.genesWithMissing += gene.count < values.columns() ? 1 : 0;
    result.constantGenes += gene.variance > 0 ? 0 : 1;
  }
}

/// The logarithm of each sample's distance from its third neighbour, plus what the components miss of it.
/// Unlike the distance from the centre, it does not make outliers of a small subtype.
Measure isolations(const CohortComponents& pca, const Neighbours& neighbours) {
  Measure isolations(neighbours.size());
  for (int sample = 0; sample < sizeOf(neighbours); ++sample)
    isolations[sample] = std::log(neighbours[sample][neighbour - 1].first + pca.residuals[sample]) / 2;
  return isolations;
}

Names patientsWithSeveralSamples(const Table& clinical) {
  Names patients;
  for (const Indices& rows : rowsByName(clinical.patients)) {
    if (rows.size() > 1) patients.push_back(clinical.patients[rows[0]]);
  }
  return patients;
}

/// In robust standard deviations. These are kept from shrinking to nothing where samples were normalised alike.
Measure deviations(Measure values, double leastSpread) {
  std::ranges::replace_if(values, [](double value) { return std::isinf(value); }, -50);
  const double median = quantileOf(values, 0.5);
  Measure distances;
  for (const double value : values) distances.push_back(std::abs(value - median));
  const double spread = std::max(1.4826 * quantileOf(distances, 0.5), leastSpread);
  for (double& value : values) value = (value - median) / spread;
  return values;
}

std::vector<Outlier> outliersOf(const Quality& quality, const Neighbours& neighbours, double limit) {
  Measure medians, ranges, logRanges, missingShares;
  for (int sample = 0; sample < sizeOf(quality.samples); ++sample) {
    const auto percentiles = quality.percentiles.row(sample);
    medians.push_back(percentiles[2]);
    ranges.push_back(percentiles[4] - percentiles[0]);
    logRanges.push_back(std::log(ranges.back()));
    missingShares.push_back(static_cast<double>(quality.missing[sample]) / quality.genes);
  }
  const Measure level = deviations(medians, std::max(0.02 * quantileOf(ranges, 0.5), 1e-9));
  const Measure spread = deviations(logRanges, 0.05);
  const Measure gaps = deviations(missingShares, 0.02);
  const Measure isolation = deviations(isolations(quality.pca, neighbours), 0.05);

  std::vector<Outlier> outliers;
  for (int sample = 0; sample < sizeOf(quality.samples); ++sample) {
    Names reasons;
    if (gaps[sample] > limit) reasons.emplace_back("many missing values");
    if (std::abs(level[sample]) > limit) reasons.emplace_back(level[sample] > 0 ? "high values" : "low values");
    if (std::abs(spread[sample]) > limit) reasons.emplace_back(spread[sample] > 0 ? "wide spread" : "narrow spread");
    if (isolation[sample] > limit) reasons.emplace_back("unlike any other sample");
    if (!reasons.empty()) outliers.push_back({quality.samples[sample], reasons});
  }
  return outliers;
}

}  // namespace

Quality assessQuality(const WholeCohort& inputs, const QualityOptions& options, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  Quality result{cohort.samples, sizeOf(cohort.genes)};
  describeSamples(cohort.values(), result, progress);
  describeGenes(cohort.values(), result, progress);
  result.pca = findComponents(inputs, options.pca, progress);
  result.notes = result.pca.notes;
  const Neighbours neighbours = neighboursAmong(result.pca, progress);
  result.duplicates =
      findDuplicates(cohort, mostVariableRows(cohort.values(), options.pca.top, progress), neighbours, progress);
  result.repeatedPatients = patientsWithSeveralSamples(*clinicalOf(cohort));
  if (const Provenance* provenance = provenanceOf(cohort)) {
    result.normalsSetAside = provenance->normalsSetAside;
    result.correction = provenance->correction;
  }
  if (const Handle<Cohort> before = beforeCorrection(cohort, progress))
    result.beforeCorrection = findComponents({before}, options.pca, progress);
  if (sizeOf(cohort.samples) < fewestForOutliers) {
    result.notes.push_back(message("With fewer than ", fewestForOutliers, " samples, none is judged an outlier."));
  } else {
    result.outliers = outliersOf(result, neighbours, options.outlierLimit);
  }
  return result;
}

}  // namespace exprism
