// A ready matrix may hold levels (pure tissues), of which samples are mixtures, or changes (pathway signatures),
// which only centred samples can be compared with. This file tells the two apart.
#include <cmath>

#include "base/summary.h"
#include "discover/decompose/components.h"
#include "discover/decompose/design.h"
#include "discover/decompose/normalise.h"
#include "prepare/gene_match.h"

namespace exprism {
namespace {

/// No log2 of an expression value is larger.
constexpr double largestLog = 64;

/// Levels are seldom negative, and mostly 0 only if they are linear, as markers from single cells are. Changes go both
/// ways, and memberships are 0 or 1.
bool holdsLevels(const Matrix<float>& values) {
  std::int64_t positive = 0, negative = 0, zero = 0, one = 0, large = 0;
  for (const float value : values.cells()) {
    positive += value > 0;
    negative += value < 0;
    zero += value == 0;
    one += value == 1;
    large += value > largestLog;
  }
  return 7 * negative < 3 * positive && (zero < 4 * positive || (large > 0 && negative == 0)) && one < positive;
}

bool mayBeLogs(const Matrix<float>& values, Scale scale) {
  return scale == Scale::Log && std::ranges::none_of(values.cells(), [](float value) { return value > largestLog; });
}

/// One way to read the two files.
struct Reading {
  Normalisation normalise;
  bool unlogComponents = false;
};

/// Medians over the probes, of non-negative fits.
struct Trial {
  /// The share of the variance that is left, measured on the cohort's own scale.
  double unexplained = 1;
  double sum = 1;
};

/// A few samples, taken in order of name so that the order of the file does not matter.
Indices probesOf(const Cohort& cohort) {
  const Indices order = orderOf(cohort.samples);
  const int count = std::min(7, sizeOf(order));
  Indices probes;
  for (int i = 0; i < count; ++i) probes.push_back(order[i * sizeOf(order) / count]);
  return probes;
}

class ReadyMatrix {
 public:
  ReadyMatrix(const Cohort& cohort, const Cohort& components, const Names& only, Notes& notes)
      : cohort_(cohort), scale_(components.scale), probes_(probesOf(cohort)) {
    const Indices columns = chosenComponents(components.samples, only);
    names_ = pick(components.samples, columns);
    const GeneMatch match = GeneIndex(cohort).match(components.genes);
    const Indices complete = indicesWhere(sizeOf(match.rows), [&](int i) {
      return std::ranges::none_of(columns, [&](int j) { return std::isnan(components.values()(match.others[i], j)); });
    });
    if (const int dropped = sizeOf(match.rows) - sizeOf(complete); dropped > 0) {
      notes.push_back(message("Left out ", counted(dropped, "gene"), " for which a component has no value."));
    }
    base_ = modelOnRows(cohort, pick(match.rows, complete), components.genes, sizeOf(columns));
    base_.genesListed.resize(columns.size());
    for (int gene = 0; gene < components.values().rows(); ++gene) {
      for (int j = 0; j < sizeOf(columns); ++j)
        base_.genesListed[j] += std::abs(components.values()(gene, columns[j])) > 0;
    }
    values_ = components.values().select(pick(match.others, complete), columns);
    probeValues_ = cohort.values().select(base_.rows, probes_);
    levels_ = holdsLevels(values_);
    ownPseudocount_ = pseudocountOf(components.values());
    base_.model.pseudocount = pseudocountOf(cohort.values());
  }

  [[nodiscard]] Reading readingFor(Normalisation normalisation) const {
    return {normalisation, normalisation == Normalisation::Linear && mayBeLogs(values_, scale_)};
  }

  /// The usual reading for what the files look like, unless another one fits the samples clearly better.
  Reading bestReading(Progress& progress) const {
    const bool cohortIsLogged = mayBeLogs(probeValues_, cohort_.scale);
    const bool looksMixed = levels_ && cohort_.scale != Scale::ZScore && holdsLevels(probeValues_);
    const Normalisation mixing =
        cohortIsLogged || cohort_.scale != Scale::Log ? Normalisation::Linear : Normalisation::None;
    Reading best = readingFor(looksMixed ? mixing : centringFor(cohort_));
    double limit = looksMixed ? std::min(0.5, 0.8 * trial(best, progress).unexplained) : 0.25;
    std::vector<Reading> rivals{{Normalisation::None}};
    if (cohortIsLogged && mayBeLogs(values_, scale_)) {
      rivals.push_back({Normalisation::Linear, !looksMixed});
      if (!looksMixed) rivals.push_back({Normalisation::Linear});
    }
    for (const Reading& rival : rivals) {
      const double share = trial(rival, progress).unexplained;
      if (share >= limit) continue;
      best = rival;
      limit = 0.8 * share;
    }
    return best;
  }

  [[nodiscard]] BoundModel modelFor(Reading reading) const {
    Matrix<double> values = values_.cast<double>();
    BoundModel bound = base_;
    if (reading.unlogComponents) {
      // Two files of logarithms were most likely made alike, though only one may happen to hold a 0.
      bound.model.pseudocount = std::max(bound.model.pseudocount, ownPseudocount_);
      for (double& value : values.cells()) value = std::exp2(value) - bound.model.pseudocount;
    }
    if (centresComponents(reading)) {
      for (int gene = 0; gene < values.rows(); ++gene) centreAcrossComponents(values.row(gene));
    }
    bound.model.normalise = reading.normalise == Normalisation::Linear ? Normalisation::Linear : Normalisation::None;
    setComponents(bound.model, names_, values);
    return bound;
  }

  [[nodiscard]] bool isMixture(Reading reading) const {
    return reading.normalise == Normalisation::Linear ||
           (reading.normalise == Normalisation::None && levels_ && holdsLevels(probeValues_));
  }

  /// Logarithms from two platforms may fit best as they stand, yet only small linear values fit so exactly.
  bool bothAreLogs(Reading reading, Progress& progress) const {
    return reading.normalise == Normalisation::None && mayBeLogs(probeValues_, cohort_.scale) &&
           mayBeLogs(values_, scale_) && trial(reading, progress).unexplained > 0.02;
  }

  /// Centred samples are changes, so components that are levels must become changes too.
  [[nodiscard]] bool centresComponents(Reading reading) const {
    return levels_ && sizeOf(names_) > 1 && reading.normalise != Normalisation::None &&
           reading.normalise != Normalisation::Linear;
  }

  Trial trial(Reading reading, Progress& progress) const {
    const BoundModel bound = modelFor(reading);
    const Design design(bound, cohort_, progress);
    const Solver solver(Variant::P, {}, design.gram(), progress);
    const bool relog = reading.normalise == Normalisation::Linear && cohort_.scale == Scale::Log;
    const Matrix<float> observed = probeValues_.transposed();
    std::vector<double> shares(probes_.size());
    std::vector<double> sums(probes_.size());
    design.forEach(probes_, progress, [&](int probe, const SampleProblem& problem) {
      const std::vector<double> weights = solver.fit(problem, progress).weights;
      sums[probe] = std::accumulate(weights.begin(), weights.end(), 0.0);
      std::vector<double> fitted(observed.columns());
      for (int j = 0; j < sizeOf(weights); ++j) {
        const ComponentProfile& profile = bound.model.components[j];
        for (int i = 0; i < sizeOf(profile.genes); ++i) fitted[profile.genes[i]] += weights[j] * profile.values[i];
      }
      double error = 0;
      for (int gene = 0; gene < observed.columns(); ++gene) {
        const double residual =
            observed(probe, gene) -
            (relog ? std::log2(std::max(fitted[gene] + bound.model.pseudocount, 1e-9)) : fitted[gene]);
        if (!std::isnan(residual)) error += residual * residual;
      }
      const Moments moments = momentsOf(observed.row(probe));
      shares[probe] = moments.variance > 0 ? error / (moments.variance * (moments.count - 1)) : 1;
    });
    return {quantileOf(shares, 0.5), quantileOf(sums, 0.5)};
  }

 private:
  void centreAcrossComponents(std::span<double> values) const {
    if (scale_ == Scale::Linear || scale_ == Scale::Counts) {
      for (double& value : values) value = std::log2(std::max(value, 0.0) + 1);
    }
    const double mean = momentsOf(values).mean;
    for (double& value : values) value -= mean;
  }

  const Cohort& cohort_;
  Scale scale_;
  Indices probes_;
  Names names_;
  BoundModel base_;
  /// Genes by components.
  Matrix<float> values_;
  Matrix<float> probeValues_;
  bool levels_;
  double ownPseudocount_;
};

}  // namespace

BoundModel modelFromMatrix(const Cohort& cohort, const Cohort& components, const ComponentOptions& options,
                           Notes& notes, Progress& progress) {
  const ReadyMatrix matrix(cohort, components, options.only, notes);
  const Reading reading = options.normalise ? matrix.readingFor(*options.normalise) : matrix.bestReading(progress);
  BoundModel bound = matrix.modelFor(reading);
  if (!options.normalise && reading.normalise == Normalisation::Linear)
    bound.typicalSum = matrix.trial(reading, progress).sum;
  bound.isMixture = matrix.isMixture(reading);
  bound.bothAreLogs = bound.isMixture && !options.normalise && matrix.bothAreLogs(reading, progress);
  // Of a level, every gene tells something, even one that is 0; and centred levels are not 0 where they were.
  if (bound.isMixture || matrix.centresComponents(reading)) bound.genesListed.clear();
  normalise(bound, cohort, reading.normalise, notes, progress);
  if (reading.unlogComponents) notes.emplace_back("The components were taken to be on the log2 scale.");
  if (matrix.centresComponents(reading)) {
    notes.emplace_back("The components hold expression levels, so each gene was centred on its mean over them.");
  }
  return bound;
}

}  // namespace exprism
