#include "discover/decompose/activities.h"

#include <cmath>
#include <map>

#include "base/parallel.h"
#include "base/summary.h"
#include "discover/decompose/components.h"
#include "discover/decompose/design.h"
#include "discover/decompose/labels.h"
#include "discover/decompose/normalise.h"
#include "stats/distributions.h"

namespace exprism {
namespace {

/// Scores the components one by one.
class ComponentScorer {
 public:
  ComponentScorer(const Changes& changes, const ActivitySettings& settings, double pooledSpread, Progress& progress)
      : changes_(changes), settings_(settings), samples_(changes.values.columns()), pooledSpread_(pooledSpread) {
    squares_.resize(changes.values.rows());
    parallelRows(progress, sizeOf(squares_), samples_,
                 [&](int gene) { squares_[gene] = productWith(gene, changes.values.row(gene)); });
  }

  /// Fills in the weighted sum of the genes, with weights of unit length, and returns its standard error.
  double score(const ComponentProfile& profile, std::span<float> scores) const {
    std::vector<double> weights = profile.values;
    weightedSum(changes_.values, profile.genes, weights, scores);
    double error = pooledSpread_;
    if (changes_.withinCohort) {
      const std::vector<double> agreement = coherence(profile, scores);
      if (settings_.weighByCoherence) {
        const double least = settings_.coherenceFloor / std::sqrt(samples_);
        for (int i = 0; i < sizeOf(weights); ++i) weights[i] *= std::max(agreement[i], 0.0) + least;
        weightedSum(changes_.values, profile.genes, weights, scores);
      }
      const double length = lengthOf(weights);
      double variance = 0;
      for (int i = 0; i < sizeOf(weights); ++i) {
        const double ownVariance = squares_[profile.genes[i]] / (samples_ - 1) * (1 - agreement[i] * agreement[i]);
        variance += weights[i] * weights[i] / (length * length) * ownVariance;
      }
      error = std::sqrt(variance);
    }
    makeUpForGaps(profile, weights, scores);
    return error;
  }

 private:
  [[nodiscard]] double productWith(int gene, std::span<const float> values) const {
    return simd::dot(changes_.values.row(gene).data(), values.data(), samples_);
  }

  /// Each gene's correlation with the sum of the others, positive if it goes the way that its weight says.
  [[nodiscard]] std::vector<double> coherence(const ComponentProfile& profile, std::span<const float> scores) const {
    const double length = lengthOf(profile.values);
    const double total = simd::dot(scores.data(), scores.data(), samples_);
    std::vector<double> correlations(profile.genes.size());
    for (int i = 0; i < sizeOf(correlations); ++i) {
      const double weight = profile.values[i] / length;
      const double own = squares_[profile.genes[i]];
      const double product = productWith(profile.genes[i], scores);
      const double others = total - 2 * weight * product + weight * weight * own;
      // Below this the others' sum is only what single precision has left of the total.
      if (own <= 0 || others <= 1e-4 * total) continue;
      const double correlation = (product - weight * own) / std::sqrt(own * others);
      correlations[i] = std::clamp(weight < 0 ? -correlation : correlation, -1.0, 1.0);
    }
    return correlations;
  }

  /// A sample is scored on the genes that it has, as if the rest had changed alike.
  void makeUpForGaps(const ComponentProfile& profile, const std::vector<double>& weights,
                     std::span<float> scores) const {
    if (weights.empty()) std::ranges::fill(scores, missing);
    if (std::ranges::all_of(profile.genes, [&](int gene) { return changes_.gaps[gene].empty(); })) return;
    std::vector<double> lost(samples_);
    double whole = 0;
    for (int i = 0; i < sizeOf(weights); ++i) {
      if (sizeOf(changes_.gaps[profile.genes[i]]) == samples_) continue;
      const double part = weights[i] * profile.values[i];
      whole += part;
      for (const int sample : changes_.gaps[profile.genes[i]]) lost[sample] += part;
    }
    for (int sample = 0; sample < samples_; ++sample)
      scores[sample] = lost[sample] < whole ? scores[sample] * whole / (whole - lost[sample]) : missing;
  }

  const Changes& changes_;
  const ActivitySettings& settings_;
  int samples_;
  double pooledSpread_;
  /// Each gene's sum of squares.
  std::vector<double> squares_;
};

void removeSampleMeans(Changes& changes, Progress& progress) {
  parallelRows(progress, changes.values.rows(), changes.values.columns(), [&](int gene) {
    const std::span<float> row = changes.values.row(gene);
    simd::addScaled(row.data(), changes.background.mean.data(), -1.0F, sizeOf(row));
    for (const int sample : changes.gaps[gene]) row[sample] = 0;
  });
}

ActivityScores activitiesOfModel(const BoundModel& bound, const Cohort& cohort, Progress& progress) {
  return activitiesOf(bound, cohort, Design(bound, cohort, progress).gram().products, {}, progress);
}

}  // namespace

ActivityScores activitiesOf(const BoundModel& bound, const Cohort& cohort, const Matrix<double>& gram,
                            const ActivitySettings& settings, Progress& progress) {
  const auto& profiles = bound.model.components;
  const int count = sizeOf(profiles);
  const int samples = sizeOf(cohort.samples);
  Changes changes = changesOf(bound, cohort, settings.clip, progress);
  ActivityScores result{.components = componentNames(bound.model),
                        .unit = changes.withinCohort ? ActivityUnit::Cohort : ActivityUnit::Chance};
  const auto corrections = overlapCorrections(gram, result.components, settings.neighbours, settings.ridge, progress);
  result.labels = labelSamples(changes, profiles, corrections, settings, progress);

  if (changes.withinCohort && changes.background.genes >= settings.transcriptome) removeSampleMeans(changes, progress);
  const std::vector<float>& spreads = changes.background.spread;
  const double measured = std::sqrt(simd::dot(spreads.data(), spreads.data(), samples) / samples);
  const double pooledSpread = measured > 0 ? measured : 1;
  const ComponentScorer scorer(changes, settings, pooledSpread, progress);
  Matrix<float> scores(count, samples);
  std::vector<double> errors(count);
  parallelFor(progress, count, [&](int j) { errors[j] = scorer.score(profiles[j], scores.row(j)); });

  Matrix<float> activities(count, samples);
  Matrix<float> margins(count, samples);
  const double reach = normalTailQuantile(0.025);
  parallelRows(progress, count, samples, [&](int j) {
    const std::span<float> row = activities.row(j);
    corrections[j].apply(scores, row);
    const double error = corrections[j].deviation(errors);
    const Moments moments = momentsOf(row);
    const double centre = changes.withinCohort ? moments.mean : 0;
    const double unit = changes.withinCohort ? std::sqrt(moments.variance) : error;
    const double scale = unit > 0 ? 1 / unit : 0;
    for (int i = 0; i < samples; ++i) {
      row[i] = (row[i] - centre) * scale;
      margins(j, i) = std::isnan(row[i]) ? missing : reach * error * scale * spreads[i] / pooledSpread;
    }
  });
  result.activities = activities.transposed().cast<double>();
  result.margins = margins.transposed();
  return result;
}

ActivityScores activitiesOf(const Cohort& cohort, const GeneSets& sets, Progress& progress) {
  Notes ignored;
  return activitiesOfModel(modelFromGeneSets(cohort, sets, {}, ignored, progress), cohort, progress);
}

ActivityScores activitiesOf(const Cohort& cohort, const Cohort& signatures, Progress& progress) {
  Notes ignored;
  const ComponentOptions options{.normalise = centringFor(cohort)};
  return activitiesOfModel(modelFromMatrix(cohort, signatures, options, ignored, progress), cohort, progress);
}

std::vector<double> purityOf(const ActivityScores& scores, const Names& lineages) {
  std::map<std::string, Indices> members;
  for (int j = 0; j < sizeOf(lineages); ++j) {
    if (!lineages[j].empty()) members[lineages[j]].push_back(j);
  }
  if (members.empty() || scores.unit != ActivityUnit::Cohort) return {};
  // Lineages count alike, however many cell types each is split into.
  std::vector<double> purity(scores.activities.rows());
  for (int sample = 0; sample < sizeOf(purity); ++sample) {
    for (const Indices& types : std::views::values(members))
      purity[sample] -= momentsOf(pick(scores.activities.row(sample), types)).mean;
  }
  const Moments moments = momentsOf(purity);
  for (double& value : purity) value = moments.variance > 0 ? (value - moments.mean) / std::sqrt(moments.variance) : 0;
  return purity;
}

}  // namespace exprism
