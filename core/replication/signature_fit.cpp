#include "replication/signature_fit.h"

#include <cmath>

#include "base/content_order.h"
#include "base/products.h"
#include "base/simd.h"
#include "base/summary.h"
#include "replication/scoring.h"
#include "stats/agreement.h"
#include "stats/symmetric_solver.h"

namespace exprism {
namespace {

/// Its dot product with a standardised gene is their correlation over the samples. It is 0 for the others.
std::vector<float> contrastOver(std::span<const float> values, const Indices& samples) {
  std::vector<float> kept = pick(values, samples);
  standardise(kept);
  std::vector<float> contrast(values.size());
  for (int i = 0; i < sizeOf(samples); ++i) contrast[samples[i]] = kept[i] / static_cast<float>(sizeOf(samples) - 1);
  return contrast;
}

std::vector<float> indicatorOf(const Bitset& group) {
  std::vector<float> indicator(group.size());
  for (const int member : group.members()) indicator[member] = 1;
  return indicator;
}

/// The positions of the values that are largest in size, largest first.
Indices largestOf(const std::vector<float>& values, int count) {
  Indices order = allIndices(sizeOf(values));
  const auto last = order.begin() + std::min(count, sizeOf(order));
  std::ranges::partial_sort(order, last, {}, [&](int i) { return std::pair(-std::abs(values[i]), i); });
  order.erase(last, order.end());
  return order;
}

/// The cut whose calls have the largest Jaccard index with the group. The cut with the fewest errors would call
/// hardly anyone in a small group that overlaps the rest.
double thresholdFor(std::span<const float> scores, const Bitset& group, Indices samples) {
  std::erase_if(samples, [&](int sample) { return std::isnan(scores[sample]); });
  std::ranges::sort(samples, std::greater<>(), [&](int sample) { return scores[sample]; });
  const auto members = static_cast<int>(std::ranges::count_if(samples, [&](int sample) { return group.test(sample); }));
  int inside = 0;
  double best = -1;
  double threshold = 0;
  for (int above = 1; above < sizeOf(samples); ++above) {
    inside += group.test(samples[above - 1]) ? 1 : 0;
    const double last = scores[samples[above - 1]];
    const double next = scores[samples[above]];
    const double jaccard = 1.0 * inside / (above + members - inside);
    if (last == next || jaccard <= best) continue;
    best = jaccard;
    threshold = (last + next) / 2;
  }
  return threshold;
}

double fidelityOf(const Bitset& called, const Bitset& group) {
  return adjustedRandIndex(called.common(group), called.count(), group.count(), group.size());
}

}  // namespace

SignatureFitter::SignatureFitter(const Cohort& cohort, Progress& progress, const SignatureSettings& settings)
    : cohort_(cohort),
      settings_(settings),
      standardised_(cohort.values()),
      sampleOrder_(columnsByContent(cohort.values())),
      progress_(progress) {
  standardiseRows(standardised_, progress);
}

float SignatureFitter::correlation(int row, std::span<const float> contrast) const {
  return simd::dot(standardised_.row(row).data(), contrast.data(), sizeOf(contrast));
}

std::vector<float> SignatureFitter::correlationsWith(const Bitset& group) const {
  const std::vector<float> contrast = contrastOver(indicatorOf(group), allIndices(group.size()));
  std::vector<float> correlations(standardised_.rows());
  for (int row = 0; row < sizeOf(correlations); ++row) correlations[row] = correlation(row, contrast);
  return correlations;
}

std::vector<float> SignatureFitter::scoresBy(const Weights& genes) const {
  std::vector<float> scores(standardised_.columns());
  for (int i = 0; i < sizeOf(genes.rows); ++i) {
    simd::addScaled(scores.data(), standardised_.row(genes.rows[i]).data(), static_cast<float>(genes.weights[i]),
                    sizeOf(scores));
  }
  return scores;
}

SignatureFitter::Weights SignatureFitter::train(const Bitset& group, const Indices& genes, const Indices& samples,
                                                Method method) const {
  progress_.check();
  const std::vector<float> membership = contrastOver(indicatorOf(group), samples);
  std::vector<float> correlations(genes.size());
  for (int i = 0; i < sizeOf(genes); ++i) correlations[i] = correlation(genes[i], membership);
  const Indices best = largestOf(correlations, settings_.mostGenes / (method == Method::Markers ? 1 : 2));
  Weights markers;
  for (const int i : best) {
    if (!isMarker(correlations[i], correlations[best[0]])) break;
    markers.rows.push_back(genes[i]);
    markers.correlations.push_back(correlations[i]);
  }
  markers.weights = markers.correlations;
  if (method == Method::Discriminant && !markers.rows.empty()) {
    addComplements(markers, membership, samples);
    weighTogether(markers, samples);
  }
  return markers;
}

/// Adds the genes with the largest partial correlation with membership, given the markers' score.
void SignatureFitter::addComplements(Weights& markers, std::span<const float> membership,
                                     const Indices& samples) const {
  const std::vector<float> score = contrastOver(scoresBy(markers), samples);
  const float explained =
      simd::dot(score.data(), membership.data(), sizeOf(score)) * static_cast<float>(sizeOf(samples) - 1);
  std::vector<float> partial(standardised_.rows());
  for (int row = 0; row < sizeOf(partial); ++row) {
    const float withScore = correlation(row, score);
    partial[row] =
        (correlation(row, membership) - explained * withScore) / std::sqrt(std::max(0.01F, 1 - withScore * withScore));
  }
  for (const int row : markers.rows) partial[row] = 0;
  for (const int row : largestOf(partial, settings_.mostGenes / 2)) {
    if (partial[row] == 0) break;
    markers.rows.push_back(row);
    markers.correlations.push_back(correlation(row, membership));
  }
}

/// By ridge regression of membership on the genes, scaled so that the scores are in the same unit as markers' are.
void SignatureFitter::weighTogether(Weights& genes, const Indices& samples) const {
  Matrix<double> products = rowProducts(standardised_.select(genes.rows, samples), progress_).cast<double>();
  for (double& product : products.cells()) product /= sizeOf(samples) - 1;
  for (int i = 0; i < products.rows(); ++i) products(i, i) += settings_.ridge;
  std::vector<double>& weights = genes.weights;
  weights = SymmetricSolver(std::move(products)).solve(genes.correlations);
  const double scale = simd::dot(weights.data(), genes.correlations.data(), sizeOf(weights)) /
                       simd::dot(weights.data(), weights.data(), sizeOf(weights));
  for (double& weight : weights) weight *= scale;
}

/// Each sample is called by genes, weights and a threshold that were chosen without it.
double SignatureFitter::heldOutFidelity(const Bitset& group, const Indices& genes, Method method) const {
  Indices order = sampleOrder_;
  std::ranges::stable_partition(order, [&](int sample) { return group.test(sample); });
  Bitset called(group.size());
  for (int fold = 0; fold < settings_.folds; ++fold) {
    const Indices training =
        pick(order, indicesWhere(sizeOf(order), [&](int i) { return i % settings_.folds != fold; }));
    const std::vector<float> scores = scoresBy(train(group, genes, training, method));
    const double threshold = thresholdFor(scores, group, training);
    for (int i = fold; i < sizeOf(order); i += settings_.folds) {
      if (scores[order[i]] > threshold) called.set(order[i]);
    }
  }
  return fidelityOf(called, group);
}

std::optional<FrozenSignature> SignatureFitter::fit(const Bitset& group, const Indices& genes) const {
  const Indices everyGene = allIndices(standardised_.rows());
  const Indices everySample = allIndices(group.size());
  const Indices& own = genes.empty() ? everyGene : genes;
  const double ofMarkers = heldOutFidelity(group, own, Method::Markers);
  const double ofDiscriminant =
      ofMarkers < settings_.goodFidelity ? heldOutFidelity(group, own, Method::Discriminant) : ofMarkers;
  const bool discriminates = ofDiscriminant > ofMarkers + settings_.leastGain;
  const Weights trained = train(group, own, everySample, discriminates ? Method::Discriminant : Method::Markers);

  BoundGenes bound;
  for (int i = 0; i < sizeOf(trained.rows); ++i) {
    std::optional<ModelGene> gene = measureGene(cohort_, trained.rows[i]);
    if (!gene) continue;
    gene->weight = trained.weights[i];
    if (discriminates) gene->correlation = trained.correlations[i];
    bound.genes.push_back(*gene);
    bound.rows.push_back(trained.rows[i]);
  }
  const std::vector<float> scores = scoresOf(bound, cohort_);
  const double variance = momentsOf(scores).variance;
  if (std::isnan(variance) || variance == 0) return {};
  const double threshold = thresholdFor(scores, group, everySample);
  const Bitset called = Bitset::where(group.size(), [&](int sample) { return scores[sample] > threshold; });
  return FrozenSignature{.genes = bound.genes,
                         .threshold = threshold,
                         .spread = std::sqrt(variance),
                         .share = 1.0 * called.count() / group.size(),
                         .fidelity = fidelityOf(called, group),
                         .heldOutFidelity = discriminates ? ofDiscriminant : ofMarkers,
                         .coherence = coherenceOf(markersAmong(bound, bound.genes), cohort_, progress_)};
}

}  // namespace exprism
