#include "discover/subtype/subtypes.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"
#include "discover/subtype/poles.h"
#include "io/columns.h"
#include "io/numbers.h"
#include "prepare/gene_match.h"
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
    refuse("Training needs each sample's class: give a table of labels, and name its column in the option label.");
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
        "clinical column in the option label.");
  }
  if (inputs.centroids) return matchCentroids(**inputs.centroids, *inputs.cohort, notes);
  const Cohort& training = *inputs.training.value_or(inputs.cohort);
  return trainCentroids(training, trainingLabels(training, inputs, options), *inputs.cohort, options.genesPerClass,
                        notes, progress);
}

/// The cohort's genes that have a stored centre, with those centres.
std::pair<Cohort, std::vector<double>> withStoredCentres(Cohort cohort, const Cohort& stored) {
  if (stored.samples.size() != 1) refuse("Reference centres are one column of numbers, with one row for each gene.");
  const GeneMatch match = GeneIndex(cohort).match(stored.genes);
  Indices rows;
  std::vector<double> centres;
  for (int i = 0; i < sizeOf(match.rows); ++i) {
    const float centre = stored.values()(match.others[i], 0);
    if (std::isnan(centre)) continue;
    rows.push_back(match.rows[i]);
    centres.push_back(asWritten(centre));
  }
  if (rows.empty()) refuse("The cohort has none of the reference centres' genes (", listed(stored.genes, 3), ").");
  cohort.genes = pick(cohort.genes, rows);
  cohort.matrix = hold(cohort.values().selectRows(rows));
  return {std::move(cohort), std::move(centres)};
}

GeneCentres checkedCentres(std::span<const double> stored, const Cohort& cohort, const Indices& rows, Notes& notes) {
  GeneCentres centres{CentringUsed::Stored, pick(stored, rows)};
  // Subtracting centres of the same platform takes out the genes' baselines; those of another put new ones in.
  std::vector<double> means;
  std::vector<double> shifted;
  for (int gene = 0; gene < sizeOf(rows); ++gene) {
    means.push_back(momentsOf(cohort.values().row(rows[gene])).mean);
    shifted.push_back(means.back() - centres.values[gene]);
  }
  if (const double before = momentsOf(means).variance; momentsOf(shifted).variance > 2 * before + 1) {
    refuse("The reference centres do not fit this cohort's values: they seem to be of another platform or scale.");
  }
  notes.emplace_back(
      "Centred on the stored reference centres, using only the genes that have one, so no call depends on the other "
      "samples.");
  return centres;
}

GeneCentres ownCentres(const SubtypeInputs& inputs, const SubtypeOptions& options, const Matrix<double>& samples,
                       const Centroids& centroids, Notes& notes, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  if (options.label && !inputs.training && options.centring == CentringRule::Auto) {
    notes.emplace_back("The labelled samples helped to make the centroids, so their calls flatter the method.");
    return {CentringUsed::ClassBalanced, centroids.origin};
  }
  if (options.er && !cohort.clinical) refuse("The option er names a column, but there is no clinical table.");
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
            "What each gene is measured from; auto corrects for the cohort's mix and refuses a one-sided one.");
  sheet.add("label", label, "Train on", "With no centroid file: the column of known classes to train centroids on.")
      .column();
  sheet.add("er", er, "ER status", "The column used to balance the centring; found by its name if left out.")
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
  std::vector<double> stored;
  if (given.centres) {
    auto [covered, centres] = withStoredCentres(*given.cohort, **given.centres);
    inputs.cohort = hold(std::move(covered));
    stored = std::move(centres);
  }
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
  const GeneCentres centres = inputs.centres ? checkedCentres(stored, cohort, centroids.rows, result.notes)
                                             : ownCentres(inputs, options, samples, centroids, result.notes, progress);

  result.classes = centroids.classes;
  result.centring = centres.method;
  result.genes = pick(cohort.genes, centroids.rows);
  result.centres = centres.values;
  result.missingGenes = centroids.missingGenes;
  addCentroids(result, centroids);
  addCalls(result, correlateWithCentroids(samples, result.centres, centroids, progress), options);
  return result;
}

}  // namespace exprism
