#include "discover/decompose/decompose.h"

#include <atomic>
#include <cmath>

#include "base/bitset.h"
#include "discover/decompose/classes.h"
#include "discover/decompose/components.h"
#include "discover/decompose/design.h"
#include "discover/decompose/grouping.h"
#include "discover/decompose/normalise.h"
#include "prepare/gene_match.h"

namespace exprism {
namespace {

/// 800 MB.
constexpr std::int64_t mostCells = 100'000'000;

/// Each variable is a second copy of a component's numbers.
constexpr int mostVariables = 300;

using SampleLabels = std::vector<std::optional<int>>;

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
           " would fit. Use fewer samples or components, or do without \"Whole paths\".");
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

Decomposition startResult(const BoundModel& bound, Names samples, Notes notes) {
  const FrozenDecomposition& model = bound.model;
  const int count = sizeOf(samples);
  if (std::int64_t{count} * sizeOf(model.components) > mostCells) {
    refuse("At most ", withCommas(mostCells / count), " components can be fitted to ", counted(count, "sample"), ".");
  }
  Decomposition result{.components = componentNames(model),
                       .samples = std::move(samples),
                       .genesListed = bound.genesListed,
                       .genesFound = Indices(model.components.size(), sizeOf(bound.rows)),
                       .variant = model.variant,
                       .penalty = isLasso(model.variant) ? std::optional(model.penalty) : std::nullopt,
                       .normalise = model.normalise,
                       .genesUsed = sizeOf(bound.rows),
                       .genesOffered = bound.genesOffered,
                       .notes = std::move(notes)};
  for (int j = 0; j < sizeOf(bound.genesListed); ++j) result.genesFound[j] = sizeOf(model.components[j].genes);
  result.genesListed.resize(model.components.size(), bound.genesOffered);
  result.notes.push_back(message("The fit used ", withCommas(result.genesUsed), " of the components' ",
                                 counted(result.genesOffered, "gene"), "."));
  return result;
}

void addWeights(Decomposition& result, const FrozenDecomposition& model, const Design& design, const Indices& samples,
                bool withPaths, Progress& progress) {
  const int count = sizeOf(samples);
  result.weights = Matrix<double>(count, sizeOf(model.components));
  result.explained.resize(count);
  result.mu.resize(isLasso(model.variant) ? count : 0);
  result.paths.resize(withPaths ? count : 0);
  progress.stage("Fitting the weights", count);
  const Solver solver(model.variant, model.penalty, design.gram(), progress);
  noteDependence(design.gram(), model.variant, result.notes, progress);
  PathBudget budget(count);
  Indices genes(count);
  std::atomic<bool> converged = true;
  design.forEach(samples, progress, [&](int sample, const SampleProblem& problem) {
    const SampleFit fit = solver.fit(problem, progress, withPaths ? &result.paths[sample] : nullptr);
    if (withPaths) budget.spend(result.paths[sample]);
    std::ranges::copy(fit.weights, result.weights.row(sample).data());
    result.explained[sample] = fit.explained;
    if (isLasso(model.variant)) result.mu[sample] = fit.mu;
    genes[sample] = problem.genes;
    if (!fit.converged) converged = false;
  });
  result.converged = converged;
  if (!converged)
    result.notes.emplace_back("Rounding kept some paths from their end: the components are too nearly alike.");
  noteMissing(result.samples, genes, result.genesUsed, result.notes);
  if (const Units units = unitsOf(model); units.areHallmarks)
    result.hallmarks = {units.names, gather(result.weights, units)};
}

/// Samples with a missing value are left out.
VariableSet variablesOf(VariableKind kind, const Names& samples, Names names, const Matrix<double>& values) {
  VariableSet set{.kind = kind, .names = std::move(names)};
  for (int sample = 0; sample < values.rows(); ++sample) {
    const auto row = values.row(sample);
    if (std::ranges::any_of(row, [](double value) { return std::isnan(value); })) continue;
    set.samples.push_back(samples[sample]);
    set.values.emplace_back(row.begin(), row.end());
  }
  return set;
}

/// Components go in one set, but for those with missing values, which must not cost the others their samples.
void addVariables(Decomposition& result, VariableKind kind, const Names& names, const Matrix<double>& values) {
  if (sizeOf(names) > mostVariables) {
    result.notes.push_back(message("At most ", mostVariables, " components are offered as variables. To test some of ",
                                   "these, keep only those."));
    return;
  }
  const Indices samples = allIndices(values.rows());
  std::vector<Indices> sets(1);
  for (int j = 0; j < sizeOf(names); ++j) {
    const auto gaps = std::ranges::count_if(samples, [&](int sample) { return std::isnan(values(sample, j)); });
    if (gaps < sizeOf(samples)) (gaps > 0 ? sets.emplace_back() : sets.front()).push_back(j);
  }
  for (const Indices& columns : sets) {
    if (columns.empty()) continue;
    result.variables.push_back(
        variablesOf(kind, result.samples, pick(names, columns), values.select(samples, columns)));
  }
}

void addVariable(Decomposition& result, VariableKind kind, const std::string& name, const std::vector<double>& values) {
  Matrix<double> column(sizeOf(values), 1);
  std::ranges::copy(values, column.data());
  if (std::ranges::count(result.components, name) == 0) addVariables(result, kind, {name}, column);
}

SampleLabels addActivities(Decomposition& result, const BoundModel& bound, const Cohort& cohort, const Design& design,
                           const ActivitySettings& settings, Progress& progress) {
  progress.stage("Scoring the activities");
  ActivityScores scores = activitiesOf(bound, cohort, design.gram().products, settings, progress);
  addVariables(result, VariableKind::Activity, result.components, scores.activities);
  if (std::vector<double> purity = purityOf(scores, bound.lineages); !purity.empty()) {
    addVariable(result, VariableKind::Score, "Purity score", purity);
    result.purity = std::move(purity);
  }
  const Indices sparse =
      indicesWhere(sizeOf(result.components), [&](int j) { return result.genesFound[j] < settings.fewestGenes; });
  if (!sparse.empty()) {
    result.notes.push_back(message("The cohort has fewer than ", settings.fewestGenes, " genes of ",
                                   listed(pick(result.components, sparse), 3),
                                   ", which is too few to label a sample."));
  }
  result.activities = std::move(scores.activities);
  result.activityUnit = scores.unit;
  result.margins = std::move(scores.margins);
  return std::move(scores.labels);
}

SampleLabels addFractions(Decomposition& result, const Mixture& mixture, const Cohort& cohort,
                          std::optional<ReferenceUnits> units, Progress& progress) {
  const FractionSettings settings;
  if (sizeOf(mixture.types) > settings.mostTypes) {
    result.notes.push_back(message("Fractions are fitted for at most ", settings.mostTypes,
                                   " types. Build a reference ",
                                   "from labelled samples, or keep only some of the components."));
    return SampleLabels(result.samples.size());
  }
  MixtureFractions found = fractionsOf(mixture, cohort, units, settings, result.notes, progress);
  addVariables(result, VariableKind::Fraction, result.components, found.fractions);
  if (found.otherBasis != OtherBasis::Unknown) addVariable(result, VariableKind::Fraction, "Other", found.other);
  result.fractions = std::move(found.fractions);
  result.other = std::move(found.other);
  result.otherBasis = found.otherBasis;
  result.agreement = std::move(found.agreement);
  result.alike = std::move(found.alike);
  result.margins = std::move(found.margins);
  return std::move(found.labels);
}

void addGroups(Decomposition& result, const FrozenDecomposition& model, Grouping grouping, SampleLabels labels) {
  const Units units = unitsOf(model);
  if (grouping == Grouping::Label) {
    result.groups = groupByLabels(labels, units, result.samples);
  } else {
    WeightGroups grouped = groupByWeights(result.hallmarks ? result.hallmarks->weights : result.weights, units.names,
                                          result.samples, grouping);
    result.grouping = grouped.grouping;
    result.groups = std::move(grouped.groups);
    labels.resize(result.samples.size());
    for (int sample = 0; sample < sizeOf(labels); ++sample) labels[sample] = largestWeight(result.weights.row(sample));
  }
  result.assigned.reserve(labels.size());
  for (const auto label : labels)
    result.assigned.push_back(label ? std::optional(result.components[*label]) : std::nullopt);
  const SharedNames population(result.samples);
  const SharedNames universe(model.genes);
  for (Group& group : result.groups) {
    group.population = population;
    group.universe = universe;
  }
}

Mixture mixtureFor(const DecomposeInputs& inputs, const BoundModel& bound, const ComponentOptions& options,
                   Progress& progress) {
  if (!inputs.perturbations) return mixtureOf(bound, *inputs.cohort);
  Notes repeated;
  return mixtureOf(**inputs.perturbations, classesOf(inputs, options, repeated), *inputs.cohort, options.topGenes,
                   progress);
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
  bound.isMixture = model.normalise == Normalisation::Linear;
  Indices positions(model.genes.size(), GeneIndex::absent);
  for (int i = 0; i < sizeOf(match.others); ++i) positions[match.others[i]] = i;
  for (const ComponentProfile& whole : model.components) {
    const Indices found =
        indicesWhere(sizeOf(whole.genes), [&](int i) { return positions[whole.genes[i]] != GeneIndex::absent; });
    bound.model.components.push_back(
        {whole.name, whole.hallmark, pick(positions, pick(whole.genes, found)), pick(whole.values, found)});
    if (!bound.isMixture) bound.genesListed.push_back(sizeOf(whole.genes));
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
  if (isLasso(options.variant)) {
    bound.model.penalty = choosePenalty(options.penalty, inputs, sizeOf(bound.rows));
  } else if (options.penalty.given() > 0) {
    notes.push_back(message("Variant ", nameOf(options.variant), " has no penalty, so the one given was not used."));
  }
  return bound;
}

Decomposition decompose(const DecomposeInputs& inputs, const DecomposeOptions& options, Progress& progress) {
  const Grouping grouping =
      options.grouping == Grouping::Label && !options.estimates ? Grouping::Weights : options.grouping;
  if (!options.weights && (options.paths || grouping != Grouping::Label))
    refuse("Paths, and groups that go by the weights, need the weights to be fitted.");
  Notes notes;
  const Cohort& cohort = *inputs.cohort;
  const BoundModel bound = fittingModel(inputs, options.fit, notes, progress);
  Decomposition result = startResult(bound, cohort.samples, std::move(notes));
  const Design design(bound, cohort, progress);
  if (options.weights)
    addWeights(result, bound.model, design, allIndices(sizeOf(cohort.samples)), options.paths, progress);
  SampleLabels labels;
  if (options.estimates && bound.isMixture) {
    const Mixture mixture = mixtureFor(inputs, bound, options.fit.components, progress);
    labels = addFractions(result, mixture, cohort, options.units, progress);
  } else if (options.estimates) {
    const ActivitySettings settings = inputs.perturbations ? forPerturbations : ActivitySettings();
    labels = addActivities(result, bound, cohort, design, settings, progress);
  }
  addGroups(result, bound.model, grouping, std::move(labels));
  return result;
}

Decomposition decomposeSample(const DecomposeInputs& inputs, const std::string& sample, const DecomposeOptions& options,
                              Progress& progress) {
  const int position = NameIndex(inputs.cohort->samples).find(sample);
  if (position == NameIndex::absent) refuse("The cohort has no sample \"", sample, "\".");
  Notes notes;
  const BoundModel bound = fittingModel(inputs, options.fit, notes, progress);
  Decomposition result = startResult(bound, {sample}, std::move(notes));
  const Design design(bound, *inputs.cohort, progress);
  addWeights(result, bound.model, design, {position}, true, progress);
  if (bound.model.variant == Variant::U) {
    // The path that ends at these weights is the one of either sign.
    const Solver solver(Variant::Signed, {}, design.gram(), progress);
    design.forEach(std::array{position}, progress,
                   [&](int, const SampleProblem& problem) { solver.fit(problem, progress, result.paths.data()); });
  }
  addGroups(result, bound.model, Grouping::Weights, {});
  return result;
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
  Decomposition result = startResult(bound, cohort.samples, std::move(notes));
  addWeights(result, bound.model, Design(bound, cohort, progress), allIndices(sizeOf(cohort.samples)), false, progress);
  addGroups(result, bound.model, Grouping::Weights, {});
  return result;
}

}  // namespace exprism
