#include "replication/freeze.h"

#include <cmath>

#include "base/bitset.h"
#include "base/parallel.h"
#include "base/products.h"
#include "base/summary.h"
#include "discover/decompose/decompose.h"
#include "prepare/gene_match.h"
#include "replication/replication.h"
#include "replication/scoring.h"
#include "stats/agreement.h"

namespace exprism {
namespace {

/// The weights of a smaller group would come close to single patients' profiles.
constexpr int fewestMembers = 5;
constexpr int mostSignatureGenes = 100;
constexpr int mostReferenceGenes = 300;

/// Genes by groups. A missing value counts as the gene's mean.
Matrix<float> correlationsWith(const Cohort& cohort, const std::vector<Bitset>& groups, Progress& progress) {
  const int samples = sizeOf(cohort.samples);
  Matrix<float> contrasts(sizeOf(groups), samples);
  for (int k = 0; k < contrasts.rows(); ++k) {
    for (const int sample : groups[k].members()) contrasts(k, sample) = 1;
    standardise(contrasts.row(k));
  }
  Matrix<float> correlations(sizeOf(cohort.genes), sizeOf(groups));
  const Indices genes = allIndices(correlations.rows());
  parallelBlocks(progress, sizeOf(genes), 192, [&](int begin, int end) {
    Matrix<float> block = cohort.values().selectRows(std::span(genes).subspan(begin, end - begin));
    standardiseRows(block, progress);
    std::ranges::transform(rowProducts(block, contrasts, progress).cells(), correlations.row(begin).data(),
                           [&](float product) { return product / static_cast<float>(samples - 1); });
  });
  return correlations;
}

/// Ties go by name, so that the order of a file changes nothing.
void sortBy(Indices& genes, const Names& names, const std::function<float(int)>& key) {
  std::ranges::sort(genes, [&](int a, int b) { return key(a) < key(b) || (key(a) == key(b) && names[a] < names[b]); });
}

/// Places the threshold where it misplaces the fewest samples, and notes how well that reproduces the group.
void fitThreshold(FrozenSignature& signature, std::span<const float> scores, const Bitset& group) {
  Indices order = indicesWhere(sizeOf(scores), [&](int j) { return !std::isnan(scores[j]); });
  std::ranges::sort(order, std::greater<>(), [&](int j) { return scores[j]; });
  int inside = 0;
  int bestAbove = 0;
  int bestInside = 0;
  for (int above = 1; above < sizeOf(order); ++above) {
    inside += group.test(order[above - 1]) ? 1 : 0;
    const double last = scores[order[above - 1]];
    const double next = scores[order[above]];
    if (last == next || (bestAbove > 0 && 2 * inside - above <= 2 * bestInside - bestAbove)) continue;
    bestAbove = above;
    bestInside = inside;
    signature.threshold = (last + next) / 2;
  }
  signature.fidelity = adjustedRandIndex(bestInside, bestAbove, group.count(), group.size());
  signature.share = 1.0 * bestAbove / group.size();
}

/// Nothing if no gene follows the group.
std::optional<FrozenSignature> signatureOf(const Cohort& cohort, const Bitset& group, Indices genes,
                                           std::span<const float> correlations, Progress& progress) {
  if (genes.empty()) genes = allIndices(sizeOf(cohort.genes));
  sortBy(genes, cohort.genes, [&](int gene) { return -std::abs(correlations[gene]); });
  BoundGenes bound;
  for (const int row : genes | std::views::take(mostSignatureGenes)) {
    std::optional<ModelGene> gene = measureGene(cohort, row);
    if (!gene || std::abs(correlations[row]) <= std::abs(correlations[genes[0]]) / 2) continue;
    gene->weight = correlations[row];
    bound.genes.push_back(*gene);
    bound.rows.push_back(row);
  }
  const std::vector<float> scores = scoresOf(bound, cohort);
  const double variance = momentsOf(scores).variance;
  if (std::isnan(variance) || variance == 0) return {};
  FrozenSignature signature{
      .genes = bound.genes, .spread = std::sqrt(variance), .coherence = coherenceOf(bound, cohort, progress)};
  fitThreshold(signature, scores, group);
  return signature;
}

/// Those least related to any group, from the more variable half, which platforms measure best.
std::vector<ModelGene> referenceGenes(const Cohort& cohort, const Matrix<float>& correlations, Progress& progress) {
  std::vector<float> closest(correlations.rows());
  for (int gene = 0; gene < correlations.rows(); ++gene) {
    for (const float r : correlations.row(gene)) closest[gene] = std::max(closest[gene], std::abs(r));
  }
  Indices rows = mostVariableRows(cohort.values(), std::max(mostReferenceGenes, sizeOf(cohort.genes) / 2), progress);
  sortBy(rows, cohort.genes, [&](int gene) { return closest[gene]; });
  std::vector<ModelGene> reference;
  for (const int row : rows | std::views::take(std::min(mostReferenceGenes, (sizeOf(rows) + 1) / 2))) {
    if (const auto gene = measureGene(cohort, row))
      reference.push_back({gene->name, gene->mean, gene->sd, closest[row]});
  }
  return reference;
}

/// Drops the groups that are too small, or leave too few out, and returns the members of the others.
std::vector<Bitset> keepLargeEnough(const Cohort& cohort, std::vector<Group>& groups, Notes& notes) {
  const NameIndex index(cohort.samples);
  std::vector<Bitset> members;
  std::vector<Group> kept;
  Names small;
  for (Group& group : groups) {
    const Bitset set(sizeOf(cohort.samples), index.findAll(group.samples));
    if (std::ranges::count(kept, group.name, &Group::name) > 0) refuse("Two groups are named \"", group.name, "\".");
    if (std::min(set.count(), set.size() - set.count()) < fewestMembers) {
      small.push_back(group.name);
      continue;
    }
    members.push_back(set);
    kept.push_back(std::move(group));
  }
  if (!small.empty()) {
    notes.push_back(
        message("Left out ", listed(small), ": a group needs ", fewestMembers,
                " of the cohort's samples in it and as many outside, so that the model gives no patient away."));
  }
  groups = std::move(kept);
  return members;
}

}  // namespace

FrozenModel freezeGroups(const Cohort& cohort, const std::vector<Group>& groups, Notes& notes, Progress& progress) {
  std::vector<Group> kept = groups;
  const std::vector<Bitset> members = keepLargeEnough(cohort, kept, notes);
  progress.stage("Freezing");
  const Matrix<float> correlations = correlationsWith(cohort, members, progress);
  const Matrix<float> byGroup = correlations.transposed();
  const GeneIndex index(cohort);
  FrozenModel model{.sampleCount = sizeOf(cohort.samples)};
  std::vector<Group> frozen;
  for (int k = 0; k < sizeOf(kept); ++k) {
    auto signature = signatureOf(cohort, members[k], index.findAll(kept[k].genes), byGroup.row(k), progress);
    if (!signature) {
      notes.push_back(message("Left out ", kept[k].name, ", as none of its genes sets it apart."));
      continue;
    }
    signature->name = kept[k].name;
    model.signatures.push_back(std::move(*signature));
    frozen.push_back(kept[k]);
  }
  if (frozen.empty()) {
    refuse("There is nothing to freeze: a model needs a group with at least ", fewestMembers,
           " of the cohort's samples in it and as many outside, and genes that set it apart.");
  }
  model.reference = referenceGenes(cohort, correlations, progress);
  model.associations = significantEffects(cohort, frozen, notes, progress);
  return model;
}

FrozenModel freezeComponents(const DecomposeInputs& inputs, const DecomposeOptions& options, Notes& notes,
                             Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  if (sizeOf(cohort.samples) < fewestMembers) {
    refuse("A model needs at least ", fewestMembers, " samples, so that it gives no patient away.");
  }
  const FrozenDecomposition components = freezeDecomposition(inputs, options, progress);
  std::vector<Group> groups = applyDecomposition(components, cohort, false, progress).groups;
  Notes ignored;
  const std::vector<Bitset> members = keepLargeEnough(cohort, groups, ignored);
  return {.source = "decomposition",
          .sampleCount = sizeOf(cohort.samples),
          .decomposition = components,
          .reference = referenceGenes(cohort, correlationsWith(cohort, members, progress), progress),
          .associations = significantEffects(cohort, groups, notes, progress)};
}

}  // namespace exprism
