#include "discover/decompose/decompose.h"

#include <atomic>
#include <cmath>

#include "base/bitset.h"
#include "discover/decompose/components.h"
#include "discover/decompose/design.h"
#include "discover/decompose/grouping.h"
#include "discover/decompose/normalise.h"
#include "prepare/gene_match.h"

namespace exprism {
namespace {

/// 800 MB.
constexpr std::int64_t mostCells = 100'000'000;

/// How long a path is shows only once it is traced, so the first few stand for all.
class PathBudget {
 public:
  explicit PathBudget(int samples) : samples_(samples) {}

  void spend(const LassoPath& path) {
    const std::int64_t cells = cells_ += sizeOf(path.weights.cells());
    const int traced = ++traced_;
    if (cells <= mostCells && (traced < 64 || cells / traced * samples_ <= 2 * mostCells)) return;
    refuse("The paths of ", counted(samples_, "sample"), " would take over 800 MB; those of about ",
           withCommas(mostCells / (cells / traced)),
           " would fit. Use fewer samples or components, or leave out \"paths\".");
  }

 private:
  int samples_;
  std::atomic<std::int64_t> cells_ = 0;
  std::atomic<int> traced_ = 0;
};

void noteDependence(const Gram& gram, Variant variant, Notes& notes, Progress& progress) {
  if (variant != Variant::U && variant != Variant::P) return;
  const int rank = rankOf(gram.products, progress);
  if (rank == gram.products.rows()) return;
  notes.push_back(message("The ", gram.products.rows(), " components span only ", counted(rank, "dimension"),
                          ", so many sets of weights fit equally well. The one with the smallest ",
                          variant == Variant::U ? "sum of squares" : "sum", " is given."));
}

void noteMissing(const Names& samples, const Indices& genes, int allGenes, Notes& notes) {
  const auto incomplete = std::ranges::count_if(genes, [&](int count) { return count > 0 && count < allGenes; });
  if (incomplete > 0) {
    notes.push_back(message("Missing values were left out of the fit of ", counted(incomplete, "sample"), "."));
  }
  const Indices empty = indicesWhere(sizeOf(genes), [&](int sample) { return genes[sample] == 0; });
  if (sizeOf(empty) == sizeOf(samples)) refuse("The cohort has no value for any of the components' genes.");
  if (!empty.empty()) {
    notes.push_back(message("There is no value for any of the components' genes in ", listed(pick(samples, empty)),
                            ", whose weights are given as 0."));
  }
}

void addGroups(Decomposition& result, const FrozenDecomposition& model, std::optional<Grouping> grouping) {
  const Units units = unitsOf(model);
  if (units.areHallmarks) result.hallmarks = {units.names, gather(result.weights, units)};
  WeightGroups grouped = groupByWeights(result.hallmarks ? result.hallmarks->weights : result.weights, units.names,
                                        result.samples, grouping);
  result.grouping = grouped.grouping;
  result.groups = std::move(grouped.groups);
}

Decomposition fitSamples(const BoundModel& bound, const Cohort& cohort, const Indices& samples,
                         const DecomposeOptions& options, Notes notes, Progress& progress) {
  const FrozenDecomposition& model = bound.model;
  const int count = sizeOf(samples);
  const bool isLasso = model.variant == Variant::L;
  if (std::int64_t{count} * sizeOf(model.components) > mostCells) {
    refuse("At most ", withCommas(mostCells / count), " components can be fitted to ", counted(count, "sample"), ".");
  }
  Decomposition result{.components = componentNames(model),
                       .samples = pick(cohort.samples, samples),
                       .weights = Matrix<double>(count, sizeOf(model.components)),
                       .assigned = std::vector<std::optional<std::string>>(count),
                       .explained = std::vector<double>(count),
                       .mu = std::vector<double>(isLasso ? count : 0),
                       .paths = std::vector<LassoPath>(options.paths ? count : 0),
                       .variant = model.variant,
                       .penalty = isLasso ? std::optional(model.penalty) : std::nullopt,
                       .normalise = model.normalise,
                       .genesUsed = sizeOf(bound.rows),
                       .genesOffered = bound.genesOffered,
                       .notes = std::move(notes)};
  result.notes.push_back(message("The fit used ", withCommas(result.genesUsed), " of the components' ",
                                 counted(result.genesOffered, "gene"), "."));

  progress.stage("Fitting the samples", count);
  const Design design(bound, cohort, progress);
  const Solver solver(model.variant, model.penalty, design.gram(), progress);
  noteDependence(design.gram(), model.variant, result.notes, progress);
  PathBudget budget(count);
  Indices genes(count);
  std::atomic<bool> converged = true;
  design.forEach(samples, progress, [&](int sample, const SampleProblem& problem) {
    const SampleFit fit = solver.fit(problem, progress, options.paths ? &result.paths[sample] : nullptr);
    if (options.paths) budget.spend(result.paths[sample]);
    std::ranges::copy(fit.weights, result.weights.row(sample).data());
    if (const auto largest = largestWeight(fit.weights)) result.assigned[sample] = result.components[*largest];
    result.explained[sample] = fit.explained;
    if (isLasso) result.mu[sample] = fit.mu;
    genes[sample] = problem.genes;
    if (!fit.converged) converged = false;
  });
  result.converged = converged;
  if (!converged)
    result.notes.emplace_back("Rounding kept some paths from their end: the components are too nearly alike.");
  noteMissing(result.samples, genes, result.genesUsed, result.notes);
  addGroups(result, model, options.grouping);
  return result;
}

/// A model may come from a file that someone has edited.
void requireSound(const FrozenDecomposition& model) {
  const auto isGene = [&](int gene) { return gene >= 0 && gene < sizeOf(model.genes); };
  const auto isSound = [&](const ComponentProfile& component) {
    return component.genes.size() == component.values.size() && std::ranges::all_of(component.genes, isGene) &&
           Bitset(sizeOf(model.genes), component.genes).count() == sizeOf(component.genes);
  };
  if (model.components.empty() || model.centres.size() != model.genes.size() ||
      model.spreads.size() != model.genes.size() || !std::ranges::all_of(model.components, isSound) ||
      model.penalty.value < 0 || std::ranges::any_of(model.spreads, [](double spread) { return spread <= 0; })) {
    refuse("The model is damaged: its genes, components and centres do not fit together.");
  }
}

BoundModel bind(const FrozenDecomposition& model, const Cohort& cohort) {
  const GeneMatch match = GeneIndex(cohort).match(model.genes);
  BoundModel bound = modelOnRows(cohort, match.rows, model.genes, sizeOf(model.components));
  bound.model.normalise = model.normalise;
  bound.model.pseudocount = model.pseudocount;
  bound.model.centres = pick(model.centres, match.others);
  bound.model.spreads = pick(model.spreads, match.others);
  bound.model.variant = model.variant;
  bound.model.penalty = model.penalty;
  Indices positions(model.genes.size(), GeneIndex::absent);
  for (int i = 0; i < sizeOf(match.others); ++i) positions[match.others[i]] = i;
  for (const ComponentProfile& whole : model.components) {
    const Indices found =
        indicesWhere(sizeOf(whole.genes), [&](int i) { return positions[whole.genes[i]] != GeneIndex::absent; });
    bound.model.components.push_back(
        {whole.name, whole.hallmark, pick(positions, pick(whole.genes, found)), pick(whole.values, found)});
  }
  return bound;
}

}  // namespace

BoundModel fittingModel(const DecomposeInputs& inputs, const FitOptions& options, Notes& notes, Progress& progress) {
  BoundModel bound = buildModel(inputs, options.components, notes, progress);
  bound.model.variant = options.variant;
  // Fractions can sum to 1 only if samples and components are in the same units.
  if (options.variant == Variant::S && bound.typicalSum > 0 && std::abs(std::log(bound.typicalSum)) > std::log(1.25)) {
    std::ranges::fill(bound.model.spreads, bound.typicalSum);
    notes.push_back(
        message("All samples were divided by ", bound.typicalSum, ", to bring them to the components' units."));
  }
  if (options.variant == Variant::L) {
    bound.model.penalty = choosePenalty(options.penalty, inputs, sizeOf(bound.rows));
  } else if (options.penalty.given() > 0) {
    notes.push_back(message("Variant ", nameOf(options.variant), " has no penalty, so the one given was not used."));
  }
  return bound;
}

Decomposition decompose(const DecomposeInputs& inputs, const DecomposeOptions& options, Progress& progress) {
  Notes notes;
  const BoundModel bound = fittingModel(inputs, options.fit, notes, progress);
  return fitSamples(bound, *inputs.cohort, allIndices(sizeOf(inputs.cohort->samples)), options, notes, progress);
}

Decomposition decomposeSample(const DecomposeInputs& inputs, const std::string& sample, const DecomposeOptions& options,
                              Progress& progress) {
  const int position = NameIndex(inputs.cohort->samples).find(sample);
  if (position == NameIndex::absent) refuse("The cohort has no sample \"", sample, "\".");
  Notes notes;
  const BoundModel bound = fittingModel(inputs, options.fit, notes, progress);
  return fitSamples(bound, *inputs.cohort, {position}, {.paths = true}, notes, progress);
}

FrozenDecomposition freezeDecomposition(const DecomposeInputs& inputs, const DecomposeOptions& options,
                                        Progress& progress) {
  Notes notes;
  return fittingModel(inputs, options.fit, notes, progress).model;
}

Decomposition applyDecomposition(const FrozenDecomposition& model, const Cohort& cohort, bool ownCentres,
                                 Progress& progress) {
  requireSound(model);
  BoundModel bound = bind(model, cohort);
  Notes notes;
  if (hasCentres(model) && !ownCentres) {
    notes.emplace_back(
        "Each gene was centred as in the model's own cohort, which assumes the same platform and scale.");
  } else {
    const bool wasPanel = model.normalise == Normalisation::Panel;
    normalise(bound, cohort, wasPanel ? Normalisation::ZScore : model.normalise, notes, progress);
  }
  return fitSamples(bound, cohort, allIndices(sizeOf(cohort.samples)), {}, notes, progress);
}

}  // namespace exprism
