#include "replication/apply.h"

#include <cmath>
#include <set>

#include "base/parallel.h"
#include "base/random.h"
#include "base/summary.h"
#include "prepare/gene_match.h"
#include "replication/scoring.h"

namespace exprism {
namespace {

/// To estimate a gene's mean and spread, or a correlation.
constexpr int fewestSamples = 10;
constexpr int fewestGenes = 3;
constexpr int fewestReferenceGenes = 10;
constexpr int randomSets = 199;
constexpr int randomPool = 1000;

Names namesIn(const std::vector<ModelGene>& genes) {
  Names names;
  for (const ModelGene& gene : genes) names.push_back(gene.name);
  return names;
}

/// Without the genes that have no value at all.
BoundGenes bindGenes(const std::vector<ModelGene>& genes, const Cohort& cohort, const GeneIndex& index) {
  const GeneMatch match = index.match(namesIn(genes));
  BoundGenes bound;
  for (int i = 0; i < sizeOf(match.rows); ++i) {
    if (momentsOf(cohort.values().row(match.rows[i])).count == 0) continue;
    bound.genes.push_back(genes[match.others[i]]);
    bound.rows.push_back(match.rows[i]);
  }
  return bound;
}

/// Whether the reference genes lie where they lay in the model's cohort, and spread as far, within sampling error.
/// Without enough of them, the signatures' genes have to do.
bool isOnModelScale(const FrozenModel& model, const Cohort& cohort, const GeneIndex& index) {
  BoundGenes bound = bindGenes(model.reference, cohort, index);
  if (sizeOf(bound.rows) < fewestReferenceGenes) {
    std::vector<ModelGene> genes = model.reference;
    for (const auto& signature : model.signatures)
      genes.insert(genes.end(), signature.genes.begin(), signature.genes.end());
    bound = bindGenes(genes, cohort, index);
  }
  const int samples = sizeOf(cohort.samples);
  if (bound.rows.empty()) return samples < fewestSamples;
  std::vector<double> shifts;
  std::vector<double> distances;
  std::vector<double> spreads;
  std::vector<double> weights;
  for (int i = 0; i < sizeOf(bound.rows); ++i) {
    const Moments moments = momentsOf(cohort.values().row(bound.rows[i]));
    shifts.push_back((moments.mean - bound.genes[i].mean) / bound.genes[i].sd);
    weights.push_back(std::abs(bound.genes[i].weight));
    distances.push_back(std::abs(shifts.back()));
    spreads.push_back(std::sqrt(moments.variance) / bound.genes[i].sd);
  }
  // Another mix of patients moves single genes a little either way, which a score averages out. A common shift stays.
  // In a panel made to tell subtypes apart, even the reference genes follow the mix.
  const double slack = std::max(quantileOf(weights, 0.5) - 0.25, 0.0);
  const double error = std::sqrt(1.0 / samples + 1.0 / model.sampleCount) + slack;
  return quantileOf(distances, 0.5) < 0.5 + error + slack && std::abs(quantileOf(shifts, 0.5)) < 0.2 + error &&
         (samples < fewestSamples || std::abs(std::log(quantileOf(spreads, 0.5))) < 0.25 + error);
}

ModelCentring centringFor(const FrozenModel& model, const Cohort& cohort, const GeneIndex& index,
                          const ApplyOptions& options, Notes& notes) {
  const bool canCentre = sizeOf(cohort.samples) >= fewestSamples;
  if (options.centring == ModelCentring::Cohort && !canCentre) {
    refuse("Centring on the new cohort needs at least ", fewestSamples, " samples, not ", cohort.samples.size(), ".");
  }
  if (options.centring) return *options.centring;
  if (isOnModelScale(model, cohort, index)) {
    notes.emplace_back("The values lie on the scale of the model's cohort, so each sample was scored on its own.");
    return ModelCentring::Model;
  }
  if (!canCentre) {
    refuse(
        "These values are not on the scale of the model's cohort: they come from another platform, or were"
        " normalised differently. Prepare them in the same way, or give at least ",
        fewestSamples, " samples, which can be centred on themselves.");
  }
  notes.emplace_back(
      "The values are not on the scale of the model's cohort, so each gene was standardised within the new cohort."
      " That assumes a similar mix of patients.");
  return ModelCentring::Cohort;
}

/// Takes each gene's mean and spread from the cohort, and drops those that do not vary in it.
BoundGenes recentred(const BoundGenes& bound, const Cohort& cohort) {
  BoundGenes result;
  for (int i = 0; i < sizeOf(bound.rows); ++i) {
    const auto gene = measureGene(cohort, bound.rows[i]);
    if (!gene) continue;
    result.genes.push_back({bound.genes[i].name, gene->mean, gene->sd, bound.genes[i].weight});
    result.rows.push_back(bound.rows[i]);
  }
  return result;
}

/// Genes drawn by name from those that vary, standardised.
Matrix<float> poolOf(const Cohort& cohort, int seed, Progress& progress) {
  const Indices varying = mostVariableRows(cohort.values(), sizeOf(cohort.genes), progress);
  const Indices byName = pick(varying, orderOf(pick(cohort.genes, varying)));
  const Indices drawn = Random(seed).sample(sizeOf(byName), std::min(randomPool, sizeOf(byName)));
  Matrix<float> pool = cohort.values().selectRows(pick(byName, drawn));
  standardiseRows(pool, progress);
  return pool;
}

CoherenceTest testCoherence(const BoundGenes& bound, const Cohort& cohort, const Matrix<float>& pool, int seed,
                            Progress& progress) {
  const double coherence = coherenceOf(bound, cohort, progress);
  const int size = std::min(sizeOf(bound.rows), pool.rows());
  Indices reached(randomSets);
  parallelFor(progress, randomSets, [&](int draw) {
    Indices rows = allIndices(pool.rows());
    Random(seed, draw + 1).shuffleFirst(rows, size);
    reached[draw] = coherenceOf(pool, std::span(rows).first(size), bound.genes) >= coherence ? 1 : 0;
  });
  const double p = (1.0 + std::accumulate(reached.begin(), reached.end(), 0)) / (randomSets + 1);
  return {coherence, p, p <= 0.05};
}

std::vector<std::optional<float>> marginsOf(const FrozenSignature& signature, const BoundGenes& bound,
                                            const Cohort& cohort, ModelCentring centring) {
  const std::vector<float> scores = scoresOf(bound, cohort);
  // Another platform's noise shrinks standardised scores, so they are stretched back to the model's spread.
  const double spread = centring == ModelCentring::Cohort ? std::sqrt(momentsOf(scores).variance) : signature.spread;
  std::vector<std::optional<float>> margins;
  for (const float score : scores) {
    const auto margin = static_cast<float>(score / spread - signature.threshold / signature.spread);
    margins.push_back(std::isfinite(margin) ? std::optional(margin) : std::nullopt);
  }
  return margins;
}

void applySignatures(const FrozenModel& model, const Cohort& cohort, const GeneIndex& index, int seed,
                     AppliedModel& result, Progress& progress) {
  const bool testable = sizeOf(cohort.samples) >= fewestSamples;
  const Matrix<float> pool = testable ? poolOf(cohort, seed, progress) : Matrix<float>();
  std::set<std::string> wanted;
  std::set<std::string> found;
  Names unusable;
  for (const FrozenSignature& signature : model.signatures) {
    BoundGenes bound = bindGenes(signature.genes, cohort, index);
    if (result.centring == ModelCentring::Cohort) bound = recentred(bound, cohort);
    const Names present = namesIn(bound.genes);
    Names absent = namesIn(signature.genes);
    wanted.insert(absent.begin(), absent.end());
    found.insert(present.begin(), present.end());
    std::erase_if(absent, [&](const std::string& gene) { return std::ranges::count(present, gene) > 0; });
    AppliedSignature& applied = result.signatures.emplace_back(
        AppliedSignature{.name = signature.name,
                         .genesInModel = sizeOf(signature.genes),
                         .genesFound = sizeOf(present),
                         .missingGenes = absent,
                         .margins = std::vector<std::optional<float>>(cohort.samples.size()),
                         .modelShare = signature.share,
                         .modelCoherence = signature.coherence});
    if (applied.genesFound < std::max(std::min(fewestGenes, applied.genesInModel), applied.genesInModel / 10)) {
      unusable.push_back(signature.name);
      continue;
    }
    applied.margins = marginsOf(signature, bound, cohort, result.centring);
    const Indices members = indicesWhere(sizeOf(cohort.samples), [&](int j) { return applied.margins[j] > 0; });
    applied.members = sizeOf(members);
    if (testable && applied.genesFound > 1) applied.test = testCoherence(bound, cohort, pool, seed, progress);
    result.groups.push_back({signature.name, pick(cohort.samples, members), pick(cohort.genes, bound.rows)});
  }
  result.genesInModel = sizeOf(wanted);
  result.genesFound = sizeOf(found);
  if (result.groups.empty()) {
    refuse("The cohort has ", result.genesFound, " of the model's ", counted(result.genesInModel, "gene"),
           ", too few for any of its groups. The model names genes such as ",
           listed(Names(wanted.begin(), wanted.end()), 3), ".");
  }
  if (!unusable.empty()) {
    result.notes.push_back(message("Did not score ", listed(unusable),
                                   ": that takes a tenth of a group's genes, and at least ", fewestGenes, "."));
  }
}

}  // namespace

void ApplyOptions::describe(OptionSheet& sheet) {
  sheet.add("centring", centring, "Centre genes on",
            "By default on the model's cohort if the values lie on its scale, else on the new cohort.");
  sheet.addSeed(seed);
}

AppliedModel applyModel(const FrozenModel& model, const Cohort& cohort, const ApplyOptions& options,
                        Progress& progress) {
  progress.stage("Applying the model");
  const GeneIndex index(cohort);
  AppliedModel result{.source = model.source, .samples = cohort.samples, .modelSamples = model.sampleCount};
  if (!model.decomposition || hasCentres(*model.decomposition)) {
    result.centring = centringFor(model, cohort, index, options, result.notes);
  }
  if (model.decomposition) {
    const Decomposition& fit = result.decomposition.emplace(
        applyDecomposition(*model.decomposition, cohort, result.centring == ModelCentring::Cohort, progress));
    result.groups = fit.groups;
    result.genesInModel = fit.genesOffered;
    result.genesFound = fit.genesUsed;
    result.notes.insert(result.notes.end(), fit.notes.begin(), fit.notes.end());
  } else {
    applySignatures(model, cohort, index, options.seed, result, progress);
  }
  result.associations = replicate(model.associations, cohort, result.groups, result.notes, progress);
  return result;
}

}  // namespace exprism
