#include "discover/subtype/subtypes.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"
#include "discover/subtype/stored_centres.h"
#include "io/columns.h"
#include "io/numbers.h"
#include "prepare/sample_match.h"

namespace exprism {
namespace {

/// Samples by signature genes are held a few times over, in doubles.
constexpr std::int64_t mostCells = 25'000'000;
constexpr double narrowMargin = 0.1;

/// One for each training sample; empty where it has none.
Names trainingLabels(const Cohort& training, const SubtypeInputs& inputs, const SubtypeOptions& options) {
  const Handle<Table> table = inputs.labels.value_or(training.clinical);
  if (!table || table->columns.empty() || (!options.label && table->columns.size() > 1)) {
    refuse("Training needs each sample's class: give a table of labels, and name its column with \"Train on\".");
  }
  const Column& column = options.label ? table->column(*options.label) : table->columns[0];
  const SampleMatch match = matchSamples(training.samples, table->ids);
  if (!match.collision.empty()) refuse(match.collision);
  if (match.matched == 0) {
    refuse("None of the training samples (", listed(training.samples, 3), ") is in the table of labels (",
           listed(table->ids, 3), ").");
  }
  return pickRows(column, match.rows).text;
}

Centroids centroidsFor(const SubtypeInputs& inputs, const SubtypeOptions& options, Notes& notes, Progress& progress) {
  const bool trains = inputs.training || options.label;
  if (inputs.centroids.has_value() == trains) {
    refuse(
        "Give either a centroid file, such as PAM50, or labelled samples to train on: a training cohort, or a "
        "clinical column named with \"Train on\".");
  }
  if (inputs.centroids) return matchCentroids(**inputs.centroids, *inputs.cohort, notes);
  const Cohort& training = *inputs.training.value_or(inputs.cohort);
  return trainCentroids(training, trainingLabels(training, inputs, options), *inputs.cohort, options.genesPerClass,
                        notes, progress);
}

GeneCentres ownCentres(const SubtypeInputs& inputs, const SubtypeOptions& options, const Matrix<double>& samples,
                       const Centroids& centroids, Notes& notes, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  if (options.label && !inputs.training && options.centring == CentringRule::Auto) {
    notes.emplace_back("The labelled samples helped to make the centroids, so their calls flatter the method.");
    return {CentringUsed::ClassBalanced, centroids.origin};
  }
  if (options.er && !cohort.clinical) refuse("\"ER status\" names a column, but there is no clinical table.");
  const Column* receptor = nullptr;
  if (cohort.clinical)
    receptor = options.er ? &cohort.clinical->column(*options.er) : findReceptorColumn(*cohort.clinical);
  return centreOnCohort(samples, centroids, options.centring, receptor, notes, progress);
}

void addCentroids(SubtypeResult& result, const Centroids& centroids) {
  for (const std::string& name : centroids.classes) result.groups.push_back({.name = name});
  const Matrix<double> byGene = centroids.values.transposed();
  for (int gene = 0; gene < byGene.rows(); ++gene) {
    const auto values = byGene.row(gene);
    result.centroids.emplace_back(values.begin(), values.end());
    result.groups[std::ranges::max_element(values) - values.begin()].genes.push_back(result.genes[gene]);
  }
}

void addCalls(SubtypeResult& result, const Matrix<double>& correlations, const SubtypeOptions& options) {
  const int count = correlations.rows();
  result.calls.resize(count);
  result.runnersUp.resize(count);
  result.margins.resize(count);
  result.correlations.assign(count, std::vector<std::optional<double>>(correlations.columns()));
  Names incomplete;
  Names weak;
  std::vector<double> best;
  int narrow = 0;
  for (int sample = 0; sample < count; ++sample) {
    const auto row = correlations.row(sample);
    if (std::isnan(row[0])) {
      incomplete.push_back(result.samples[sample]);
      continue;
    }
    result.correlations[sample].assign(row.begin(), row.end());
    const Indices order = orderOf(row, std::greater());
    if (best.emplace_back(row[order[0]]) < options.minCorrelation.value_or(-1)) {
      weak.push_back(result.samples[sample]);
      continue;
    }
    result.calls[sample] = result.classes[order[0]];
    result.runnersUp[sample] = result.classes[order[1]];
    result.margins[sample] = row[order[0]] - row[order[1]];
    result.groups[order[0]].samples.push_back(result.samples[sample]);
    narrow += *result.margins[sample] < narrowMargin ? 1 : 0;
  }
  Notes& notes = result.notes;
  if (!incomplete.empty())
    notes.push_back(
        message("No call for ", listed(incomplete), ": under half of the genes have values, or all are equal."));
  if (!weak.empty())
    notes.push_back(
        message("No call for ", listed(weak), ": every correlation is below ", *options.minCorrelation, "."));
  if (narrow > 0)
    notes.push_back(message("The runner-up is within ", narrowMargin, " for ", counted(narrow, "sample"), "."));
  if (const double typical = quantileOf(best, 0.5); typical < 0.25) {
    notes.push_back(message("The typical best correlation is only ", typical,
                            ", so the centroids or centres may not suit this cohort."));
  }
}

}  // namespace

void SubtypeOptions::describe(OptionSheet& sheet) {
  sheet.add("centring", centring, "Centring",
            "What each gene is measured from; auto corrects for the cohort's mix and asks about a one-sided one.");
  sheet.add("label", label, "Train on", "With no centroid file: the column of known classes to train centroids on.")
      .column();
  sheet
      .add("er", er, "ER status",
           "The column that shows whether the cohort is one-sided, or balances the centring; found by its name if left "
           "out.")
      .column()
      .advanced();
  sheet
      .add("minCorrelation", minCorrelation, "Least correlation",
           "A sample whose best correlation is lower gets no call.")
      .between(-1, 1)
      .advanced();
  sheet
      .add("genesPerClass", genesPerClass, "Genes for each class",
           "In training, how many of each class's most telling genes are kept.")
      .between(4, 2000)
      .advanced();
}

SubtypeResult callSubtypes(const SubtypeInputs& given, const SubtypeOptions& options, Progress& progress) {
  SubtypeInputs inputs = given;
  std::optional<StoredCentres> stored;
  if (given.centres) inputs.cohort = hold(stored.emplace(matchStoredCentres(*given.cohort, **given.centres)).cohort);
  const Cohort& cohort = *inputs.cohort;
  SubtypeResult result{.samples = cohort.samples, .trained = !inputs.centroids};
  progress.stage("Calling subtypes");
  const Centroids centroids = centroidsFor(inputs, options, result.notes, progress);
  const int count = sizeOf(cohort.samples);
  if (sizeOf(centroids.rows) > mostCells / count) {
    refuse("With ", counted(count, "sample"), ", centroids may have at most ", withCommas(mostCells / count),
           " genes.");
  }
  // Centred values that tie but for rounding then rank as they do in programs that read the file into doubles.
  auto samples = Matrix<double>::uninitialised(count, sizeOf(centroids.rows));
  parallelRows(progress, count, samples.columns(), [&](int sample) {
    for (int gene = 0; gene < samples.columns(); ++gene)
      samples(sample, gene) = asWritten(cohort.values()(centroids.rows[gene], sample));
  });
  const GeneCentres centres = stored ? GeneCentres{CentringUsed::Stored, pick(stored->centres, centroids.rows)}
                                     : ownCentres(inputs, options, samples, centroids, result.notes, progress);
  const Matrix<double> correlations = correlateWithCentroids(samples, centres.values, centroids, progress);
  if (stored) {
    if (!stored->spreads.empty()) result.spreads = pick(stored->spreads, centroids.rows);
    requireSamePlatform(samples, centres.values, result.spreads, centroids, correlations);
    result.notes.emplace_back(
        "Centred on the stored reference centres, using only the genes that have one, so no call depends on the other "
        "samples.");
  } else {
    result.spreads = spreadsAround(samples, centres.values, centroids, correlations);
  }

  result.classes = centroids.classes;
  result.centring = centres.method;
  result.genes = pick(cohort.genes, centroids.rows);
  result.centres = centres.values;
  result.missingGenes = centroids.missingGenes;
  addCentroids(result, centroids);
  addCalls(result, correlations, options);
  const SharedNames called =
      pick(result.samples, indicesWhere(count, [&](int sample) { return result.calls[sample].has_value(); }));
  const SharedNames universe = result.genes;
  for (Group& group : result.groups) {
    group.population = called;
    group.universe = universe;
  }
  return result;
}

}  // namespace exprism
