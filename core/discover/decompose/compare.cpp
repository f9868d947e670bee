#include "discover/decompose/compare.h"

#include <atomic>

#include "discover/decompose/components.h"
#include "discover/decompose/design.h"

namespace exprism {
namespace {

constexpr std::array allVariants{Variant::U, Variant::P, Variant::S, Variant::L};
constexpr int curveStep = 10;
constexpr int curveEnd = 500;

using Labels = std::vector<std::optional<std::string>>;

Labels labelsOf(const Cohort& cohort, const std::string& by, const Names& components) {
  if (!cohort.clinical) refuse("Scoring against \"", by, "\" needs a clinical table.");
  const Column& column = cohort.clinical->column(by);
  Names lowered;
  for (const auto& name : components) lowered.push_back(lowerCase(name));
  const NameIndex exact(components);
  const NameIndex anyCase(lowered);
  Labels labels;
  for (const auto& label : column.text) {
    const int component = exact.find(label) != NameIndex::absent ? exact.find(label) : anyCase.find(lowerCase(label));
    labels.push_back(component == NameIndex::absent ? std::nullopt : std::optional(components[component]));
  }
  if (std::ranges::count(labels, std::optional<std::string>()) == sizeOf(labels)) {
    refuse("No level of \"", column.name, "\" (", listed(column.levels()), ") is the name of a component (",
           listed(components), "), so assignments cannot be scored against it.");
  }
  return labels;
}

Penalty penaltyOn(int genes, const DecomposeInputs& inputs, const PenaltyOptions& options) {
  return options.given() > 0 ? choosePenalty(options, inputs, genes) : Penalty{PenaltyKind::NonZero, 1};
}

/// Also clears `comparison.converged` if a fit did not.
std::vector<VariantOutcome> fitAll(const Design& design, Penalty penalty, VariantComparison& comparison,
                                   Progress& progress) {
  const int samples = sizeOf(comparison.samples);
  std::vector<Solver> solvers;
  std::vector<VariantOutcome> outcomes;
  for (const Variant variant : allVariants) {
    solvers.emplace_back(variant, penalty, design.gram(), progress);
    outcomes.push_back({variant, Matrix<double>(samples, sizeOf(comparison.components)), Labels(samples)});
  }
  std::atomic<bool> converged = comparison.converged;
  design.forEach(allIndices(samples), progress, [&](int sample, const SampleProblem& problem) {
    for (int v = 0; v < sizeOf(solvers); ++v) {
      const SampleFit fit = solvers[v].fit(problem, progress);
      std::ranges::copy(fit.weights, outcomes[v].weights.row(sample).data());
      if (const auto largest = largestWeight(fit.weights))
        outcomes[v].assigned[sample] = comparison.components[*largest];
      if (!fit.converged) converged = false;
    }
  });
  comparison.converged = converged;
  if (comparison.labelled == 0) return outcomes;
  for (VariantOutcome& outcome : outcomes) {
    const auto isRight = [&](int sample) {
      return outcome.assigned[sample] && outcome.assigned[sample] == comparison.labels[sample];
    };
    outcome.accuracy = static_cast<double>(indicesWhere(samples, isRight).size()) / comparison.labelled;
  }
  return outcomes;
}

void addCurves(VariantComparison& comparison, const DecomposeInputs& inputs, const CompareVariantsOptions& options,
               Normalisation normalisation, Progress& progress) {
  ComponentOptions widest = options.components;
  widest.topGenes = curveEnd;
  widest.normalise = normalisation;
  Notes repeated;
  const auto [bound, places] = modelFromPerturbations(inputs, widest, repeated, progress);
  progress.stage("Varying the number of genes", std::int64_t{curveEnd / curveStep} * sizeOf(comparison.samples));
  for (int topGenes = curveStep; topGenes <= curveEnd; topGenes += curveStep) {
    Indices used;
    for (const int place : places) used.push_back(place < topGenes ? 1 : 0);
    const Penalty penalty = penaltyOn(std::ranges::count(used, 1), inputs, options.penalty);
    const auto outcomes = fitAll(Design(bound, *inputs.cohort, progress, used), penalty, comparison, progress);
    comparison.topGenes.push_back(topGenes);
    for (int v = 0; v < sizeOf(outcomes); ++v) comparison.variants[v].accuracyCurve.push_back(*outcomes[v].accuracy);
  }
}

}  // namespace

void CompareVariantsOptions::describe(OptionSheet& sheet) {
  sheet.add("by", by, "Known labels", "A clinical column whose levels are names of components.").column();
  penalty.describe(sheet, false);
  components.describe(sheet);
}

VariantComparison compareVariants(const DecomposeInputs& inputs, const CompareVariantsOptions& options,
                                  Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  VariantComparison comparison{.samples = cohort.samples};
  const BoundModel bound = buildModel(inputs, options.components, comparison.notes, progress);
  comparison.components = componentNames(bound.model);
  comparison.penalty = penaltyOn(sizeOf(bound.rows), inputs, options.penalty);
  if (options.by) {
    comparison.labels = labelsOf(cohort, *options.by, comparison.components);
    comparison.labelled = std::ranges::count_if(comparison.labels, [](const auto& label) { return label.has_value(); });
    comparison.notes.push_back(message("Accuracy is over the ", counted(comparison.labelled, "sample"),
                                       " whose label is the name of a component."));
  }
  progress.stage("Fitting the four variants", sizeOf(cohort.samples));
  comparison.variants = fitAll(Design(bound, cohort, progress), comparison.penalty, comparison, progress);
  if (options.by && inputs.perturbations) addCurves(comparison, inputs, options, bound.model.normalise, progress);
  return comparison;
}

}  // namespace exprism
