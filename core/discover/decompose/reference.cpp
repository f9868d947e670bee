#include "discover/decompose/reference.h"

#include "base/parallel.h"
#include "base/summary.h"
#include "discover/decompose/classes.h"
#include "discover/decompose/normalise.h"
#include "prepare/gene_match.h"

namespace exprism {
namespace {

LinearScale linearScaleOf(const Cohort& cohort) {
  if (cohort.scale == Scale::ZScore)
    refuse("Mixtures need expression levels, and these values have been standardised gene by gene.");
  return {cohort.scale == Scale::Log, pseudocountOf(cohort.values())};
}

struct TypeMarkers {
  /// Positions among the rows that were offered.
  Indices chosen;
  Matrix<double> profiles;
};

TypeMarkers typeMarkers(const Cohort& pure, const Indices& rows, const SampleClasses& classes, int markers,
                        Progress& progress) {
  const LinearScale scale = linearScaleOf(pure);
  Matrix<double> means(sizeOf(rows), sizeOf(classes.names));
  Matrix<double> errors(sizeOf(rows), sizeOf(classes.names));
  parallelRows(progress, sizeOf(rows), sizeOf(classes.samples), [&](int gene) {
    const auto sums = classSums(pick(pure.values().row(rows[gene]), classes.samples), classes,
                                [&](float value) { return std::max(scale.toLinear(value), 0.0F); });
    for (int type = 0; type < sizeOf(sums); ++type) {
      means(gene, type) = sums[type].mean();
      errors(gene, type) = sums[type].deviation() / std::sqrt(sums[type].count);
    }
  });
  Indices chosen = markerGenes(means, errors, pick(pure.genes, rows), markers, progress);
  if (chosen.empty()) refuse("No gene is clearly higher in one type than in the others.");
  Matrix<double> profiles = means.selectRows(chosen);
  return {std::move(chosen), std::move(profiles)};
}

}  // namespace

Indices markerGenes(const Matrix<double>& profiles, const Matrix<double>& errors, const Names& genes, int count,
                    Progress& progress) {
  const int types = profiles.columns();
  if (types == 1) return allIndices(profiles.rows());
  // A ratio between two values that are both low says little.
  const double offset = std::max(quantileOf(profiles.cells(), 0.5), 0.02 * momentsOf(profiles.cells()).mean);
  Matrix<double> contrasts(types, profiles.rows());
  parallelRows(progress, profiles.rows(), types, [&](int gene) {
    const auto values = profiles.row(gene);
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    if (std::isnan(sum)) return;
    const Indices order = orderOf(values, std::greater<>());
    for (int type = 0; type < types; ++type) {
      const double own = std::max(values[type] - (errors.rows() > 0 ? errors(gene, type) : 0), 0.0) + offset;
      const double typical = std::max((sum - values[type]) / (types - 1), 0.0) + offset;
      const double highest = std::max(values[order[order[0] == type ? 1 : 0]], 0.0) + offset;
      if (own > typical) contrasts(type, gene) = own / typical * own / highest;
    }
  });
  const Indices byName = orderOf(genes);
  std::vector<bool> isMarker(genes.size());
  for (int type = 0; type < types; ++type) {
    progress.check();
    const Indices order = pick(byName, orderOf(pick(contrasts.row(type), byName), std::greater<>()));
    for (const int gene : order | std::views::take(count)) {
      if (contrasts(type, gene) > 0) isMarker[gene] = true;
    }
  }
  return indicesWhere(sizeOf(genes), [&](int gene) { return isMarker[gene]; });
}

Mixture mixtureOf(const BoundModel& bound, const Cohort& cohort) {
  const FrozenDecomposition& model = bound.model;
  const bool cohortIsLog = model.normalise == Normalisation::Linear ? cohort.scale == Scale::Log : bound.bothAreLogs;
  Mixture mixture{componentNames(model),
                  bound.rows,
                  Matrix<double>(sizeOf(bound.rows), sizeOf(model.components)),
                  {cohortIsLog, model.pseudocount}};
  for (int type = 0; type < sizeOf(model.components); ++type) {
    const ComponentProfile& profile = model.components[type];
    for (int i = 0; i < sizeOf(profile.genes); ++i) mixture.profiles(profile.genes[i], type) = profile.values[i];
  }
  if (bound.bothAreLogs) {
    for (double& value : mixture.profiles.cells()) value = std::exp2(value) - model.pseudocount;
  }
  return mixture;
}

Mixture mixtureOf(const Cohort& pure, const SampleClasses& classes, const Cohort& cohort, int markers,
                  Progress& progress) {
  const GeneMatch match = GeneIndex(cohort).match(pure.genes);
  auto [chosen, profiles] = typeMarkers(pure, match.others, classes, markers, progress);
  return {classes.names, pick(match.rows, chosen), std::move(profiles), linearScaleOf(cohort)};
}

void ReferenceOptions::describe(OptionSheet& sheet) {
  sheet.add("by", by, "Types", "The column that names each sample's or cell's type.").column();
  sheet.add("markers", markers, "Markers for each type", "How many of each type's most telling genes are kept.")
      .atLeast(1);
}

Reference buildReference(const ReferenceInputs& inputs, const ReferenceOptions& options, Progress& progress) {
  const Cohort& pure = *inputs.cohort;
  Reference reference;
  const SampleClasses classes = classesOf(pure, pure.clinical, options.by, {}, reference.notes);
  progress.stage("Choosing the markers");
  auto [chosen, profiles] = typeMarkers(pure, allIndices(sizeOf(pure.genes)), classes, options.markers, progress);
  reference.genes = pick(pure.genes, chosen);
  reference.types = classes.names;
  reference.sizes.resize(classes.names.size());
  for (const int label : classes.labels) ++reference.sizes[label];
  reference.profiles = std::move(profiles);
  return reference;
}

}  // namespace exprism
