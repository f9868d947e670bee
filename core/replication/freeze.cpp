#include "replication/freeze.h"

#include <cmath>
#include <map>

#include "base/parallel.h"
#include "clinical/membership.h"
#include "discover/decompose/decompose.h"
#include "replication/replication.h"
#include "replication/scale_check.h"
#include "replication/signature_fit.h"

namespace exprism {
namespace {

/// The weights of a smaller group would come close to single patients' profiles.
constexpr int fewestMembers = 5;
constexpr int mostReferenceGenes = 300;
/// Of the held-out fidelity: below the first a group is left out, and below the second it is remarked on.
constexpr double leastFidelity = 0.2;
constexpr double fairFidelity = 0.7;

/// Those least related to any group, from the more variable half, which platforms measure best.
std::vector<ModelGene> referenceGenes(const Cohort& cohort, const SignatureFitter& fitter,
                                      const std::vector<Indices>& groups, Progress& progress) {
  std::vector<float> closest(cohort.genes.size());
  for (const Indices& members : groups) {
    progress.check();
    std::ranges::transform(closest, fitter.correlationsWith(Bitset(sizeOf(cohort.samples), members)), closest.begin(),
                           [](float most, float correlation) { return std::max(most, std::abs(correlation)); });
  }
  Indices rows = mostVariableRows(cohort.values(), std::max(mostReferenceGenes, sizeOf(cohort.genes) / 2), progress);
  std::ranges::stable_sort(rows, {}, [&](int gene) { return closest[gene]; });
  std::vector<ModelGene> reference;
  for (const int row : rows | std::views::take(std::min(mostReferenceGenes, (sizeOf(rows) + 1) / 2))) {
    if (const auto gene = measureGene(cohort, row))
      reference.push_back({gene->name, gene->mean, gene->sd, closest[row]});
  }
  return reference;
}

/// The groups that are not too small, and leave enough out.
Indices largeEnough(const Membership& groups, Notes& notes) {
  Indices kept;
  Names small;
  for (int k = 0; k < groups.size(); ++k) {
    if (std::ranges::count(groups.names, groups.names[k]) > 1)
      refuse("Two groups are named \"", groups.names[k], "\".");
    if (std::min(sizeOf(groups.members[k]), sizeOf(groups.restOf(k))) >= fewestMembers) {
      kept.push_back(k);
    } else {
      small.push_back(groups.names[k]);
    }
  }
  if (!small.empty()) {
    notes.push_back(
        message("Left out ", listed(small), ": a group needs ", fewestMembers,
                " of the cohort's samples in it and as many outside, so that the model gives no patient away."));
  }
  return kept;
}

Cohort expressionOf(const Cohort& cohort, const Indices& samples) {
  if (samples.size() == cohort.samples.size()) return cohort;
  return {cohort.genes, pick(cohort.samples, samples),
          hold(cohort.values().select(allIndices(sizeOf(cohort.genes)), samples))};
}

/// Each group's signature is fitted within its own population. `whole` is the fitter for all of `cohort`.
std::vector<std::optional<FrozenSignature>> fitSignatures(const Cohort& cohort, const SignatureFitter& whole,
                                                          const Membership& groups, const Indices& wanted,
                                                          const std::vector<Indices>& genes, Progress& progress) {
  std::map<Indices, Indices> byPopulation;
  for (const int k : wanted) byPopulation[groups.populationOf(k)].push_back(k);
  std::vector<std::optional<FrozenSignature>> signatures(groups.size());
  for (const auto& entry : byPopulation) {
    const Indices& population = entry.first;
    const Cohort part = expressionOf(cohort, population);
    std::optional<SignatureFitter> own;
    const SignatureFitter& fitter = part.matrix == cohort.matrix ? whole : own.emplace(part, progress);
    const Membership within = groups.among(population);
    parallelFor(progress, sizeOf(entry.second), [&](int i) {
      const int k = entry.second[i];
      signatures[k] = fitter.fit(Bitset(sizeOf(population), within.members[k]), genes[k]);
      progress.advance();
    });
  }
  return signatures;
}

}  // namespace

FrozenModel freezeGroups(const Cohort& cohort, const std::vector<Group>& groups, Notes& notes, Progress& progress) {
  const Membership inCohort = membershipIn(cohort.samples, groups, "the cohort", notes);
  const Membership membership = inCohort.among(inCohort.population);
  const Cohort used = expressionOf(cohort, inCohort.population);
  const Indices wanted = largeEnough(membership, notes);
  const GeneIndex index(cohort);
  std::vector<Indices> genes;
  genes.reserve(groups.size());
  for (const Group& group : groups) genes.push_back(index.findAll(group.genes));
  progress.stage("Freezing", sizeOf(wanted));
  const SignatureFitter fitter(used, progress);
  auto signatures = fitSignatures(used, fitter, membership, wanted, genes, progress);

  FrozenModel model{.sampleCount = sizeOf(used.samples), .rowsInFile = rowsInFileOf(cohort)};
  std::vector<Group> frozen;
  Names undrawn;
  Names rough;
  for (const int k : wanted) {
    const double fidelity = signatures[k] ? signatures[k]->heldOutFidelity.value_or(0) : 0;
    if (fidelity < leastFidelity) {
      undrawn.push_back(groups[k].name);
      continue;
    }
    if (fidelity < fairFidelity) rough.push_back(message(groups[k].name, " (", std::round(100 * fidelity) / 100, ")"));
    model.signatures.emplace_back(std::move(*signatures[k])).name = groups[k].name;
    frozen.push_back(groups[k]);
  }
  if (frozen.empty()) {
    refuse("There is nothing to freeze: a model needs a group with at least ", fewestMembers,
           " of the cohort's samples in it and as many outside, and genes that set it apart.");
  }
  if (!undrawn.empty()) {
    notes.push_back(message("Left out ", listed(undrawn),
                            ": expression does not tell members from the rest in samples that were held out."));
  }
  if (!rough.empty()) {
    notes.push_back(message("Calls will be rough for ", listed(rough),
                            ": in held-out samples, their adjusted Rand index with the group is under ", fairFidelity,
                            "."));
  }
  model.reference = referenceGenes(used, fitter, pick(membership.members, wanted), progress);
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
  const std::vector<Group> groups = applyDecomposition(components, cohort, false, progress).groups;
  Notes ignored;
  const Membership membership = membershipIn(cohort.samples, groups, "the cohort", ignored);
  const Indices kept = largeEnough(membership, ignored);
  return {
      .source = "decomposition",
      .sampleCount = sizeOf(cohort.samples),
      .rowsInFile = rowsInFileOf(cohort),
      .decomposition = components,
      .reference = referenceGenes(cohort, SignatureFitter(cohort, progress), pick(membership.members, kept), progress),
      .associations = significantEffects(cohort, pick(groups, kept), notes, progress)};
}

}  // namespace exprism
