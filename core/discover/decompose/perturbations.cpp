// Components from a perturbation experiment: class means, over the genes that best tell each class from the rest.
#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"
#include "discover/decompose/classes.h"
#include "discover/decompose/components.h"
#include "discover/decompose/normalise.h"
#include "prepare/gene_match.h"

namespace exprism {
namespace {

/// Classes by genes: the absolute signal-to-noise ratio against the other classes.
/// It is -1 throughout for a gene that is constant, or that a class has no value for.
Matrix<double> signalToNoise(const Matrix<float>& panel, const SampleClasses& classes, Progress& progress) {
  Matrix<double> ratios(sizeOf(classes.names), panel.rows(), -1);
  parallelRows(progress, panel.rows(), panel.columns(), [&](int gene) {
    const Moments moments = momentsOf(panel.row(gene));
    if (!(moments.variance > 0)) return;
    const double spread = std::sqrt(moments.variance);
    const auto sums =
        classSums(panel.row(gene), classes, [&](double value) { return (value - moments.mean) / spread; });
    if (std::ranges::any_of(sums, [](const ClassSums& own) { return own.count == 0; })) return;
    const ClassSums all{.count = static_cast<double>(moments.count), .squares = moments.count - 1.0};
    for (int j = 0; j < sizeOf(sums); ++j) {
      const ClassSums rest = all.less(sums[j]);
      ratios(j, gene) = std::abs(sums[j].mean() - rest.mean()) / std::max(sums[j].deviation() + rest.deviation(), 1e-6);
    }
  });
  return ratios;
}

/// Each gene's best place in any class's ranking. Ties go by name.
Indices bestPlaces(const Matrix<double>& ratios, const Names& genes, Progress& progress) {
  Indices places(genes.size(), std::numeric_limits<int>::max());
  const Indices byName = orderOf(genes);
  for (int j = 0; j < ratios.rows(); ++j) {
    progress.check();
    const Indices order = pick(byName, orderOf(pick(ratios.row(j), byName), std::greater<>()));
    for (int place = 0; place < sizeOf(order) && ratios(j, order[place]) >= 0; ++place) {
      places[order[place]] = std::min(places[order[place]], place);
    }
  }
  return places;
}

/// Whether the cohort's values lie where the experiment's do, as they would on one platform and in like cells.
bool sharesScale(const BoundModel& bound, const Cohort& cohort, const Matrix<float>& panel) {
  std::vector<double> distances;
  for (int gene = 0; gene < panel.rows(); ++gene) {
    const GeneScale scale = geneScaleOf(panel.row(gene), Normalisation::ZScore);
    for (const float value : cohort.values().row(bound.rows[gene]))
      distances.push_back(std::abs(value - scale.centre) / scale.spread);
  }
  return quantileOf(distances, 0.5) < 2;
}

Normalisation usualNormalisation(const BoundModel& bound, const Cohort& cohort, const Matrix<float>& panel) {
  // A handful of samples may all be of one class, whose signal standardising among them would remove.
  constexpr int handful = 15;
  const int samples = sizeOf(cohort.samples);
  if (samples <= handful && sharesScale(bound, cohort, panel)) return Normalisation::Panel;
  if (samples >= fewestToCentre) return Normalisation::ZScore;
  refuse("With ", counted(samples, "sample"),
         " the cohort cannot be standardised on its own, and its values are not on "
         "the scale of the perturbation experiment. Decompose a whole cohort, or apply a model frozen on one.");
}

}  // namespace

PerturbationModel modelFromPerturbations(const DecomposeInputs& inputs, const ComponentOptions& options, Notes& notes,
                                         Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  const Cohort& experiment = **inputs.perturbations;
  const SampleClasses classes = classesOf(inputs, options, notes);
  const GeneMatch match = GeneIndex(cohort).match(experiment.genes);
  const Matrix<float> shared = experiment.values().select(match.others, classes.samples);
  const Indices places =
      bestPlaces(signalToNoise(shared, classes, progress), pick(experiment.genes, match.others), progress);
  const Indices selected = indicesWhere(sizeOf(places), [&](int gene) { return places[gene] < options.topGenes; });
  BoundModel bound = modelOnRows(cohort, pick(match.rows, selected), experiment.genes, sizeOf(classes.names));
  notes.push_back(message("The cohort has ", withCommas(sizeOf(match.rows)), " of the perturbation experiment's ",
                          counted(sizeOf(experiment.genes), "gene"), "; among these, each class's top ",
                          options.topGenes, " by signal-to-noise ratio were kept."));
  bound.genesOffered = sizeOf(selected);

  const Matrix<float> panel = shared.selectRows(selected);
  const Normalisation normalisation = options.normalise ? *options.normalise : usualNormalisation(bound, cohort, panel);
  const bool byPanel = normalisation == Normalisation::Panel;
  const Normalisation ofPanel = byPanel                                        ? Normalisation::ZScore
                                : normalisation == Normalisation::WithinSample ? Normalisation::Median
                                                                               : normalisation;
  const bool unlog = normalisation == Normalisation::Linear && experiment.scale == Scale::Log;
  if (unlog) bound.model.pseudocount = std::max(pseudocountOf(experiment.values()), pseudocountOf(cohort.values()));
  Matrix<double> means(panel.rows(), sizeOf(classes.names));
  for (int gene = 0; gene < panel.rows(); ++gene) {
    const GeneScale scale = geneScaleOf(panel.row(gene), ofPanel);
    const auto sums = classSums(panel.row(gene), classes, [&](double value) {
      return unlog ? std::exp2(value) - bound.model.pseudocount : (value - scale.centre) / scale.spread;
    });
    std::ranges::transform(sums, means.row(gene).data(), &ClassSums::mean);
    if (!byPanel) continue;
    bound.model.normalise = Normalisation::Panel;
    bound.model.centres[gene] = scale.centre;
    bound.model.spreads[gene] = scale.spread;
  }
  setComponents(bound.model, classes.names, means);
  bound.isMixture = normalisation == Normalisation::Linear;
  normalise(bound, cohort, normalisation, notes, progress);
  return {std::move(bound), pick(places, selected)};
}

}  // namespace exprism
