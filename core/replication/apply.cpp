#include "replication/apply.h"

#include <cmath>
#include <set>

#include "base/coverage.h"
#include "base/question.h"
#include "replication/mix_check.h"
#include "replication/scale_check.h"

namespace exprism {
namespace {

/// Genes that keep less of their coherence than this do not move together at all.
constexpr double coherenceLost = 0.15;

/// Lists each signature's coverage, and returns its genes; none if too few were found to use it.
std::vector<BoundGenes> findSignatureGenes(const FrozenModel& model, const Cohort& cohort, const GeneIndex& index,
                                           AppliedModel& result) {
  std::vector<BoundGenes> usable;
  std::set<std::string> wanted;
  std::set<std::string> found;
  Names unusable;
  for (const FrozenSignature& signature : model.signatures) {
    BoundGenes& bound = usable.emplace_back(bindGenes(signature.genes, cohort, index));
    const Names present = namesIn(bound.genes);
    Names absent = namesIn(signature.genes);
    wanted.insert(absent.begin(), absent.end());
    found.insert(present.begin(), present.end());
    std::erase_if(absent, [&](const std::string& gene) { return std::ranges::count(present, gene) > 0; });
    const int size = sizeOf(signature.genes);
    result.signatures.push_back({.name = signature.name,
                                 .genesInModel = size,
                                 .genesFound = sizeOf(present),
                                 .missingGenes = absent,
                                 .margins = std::vector<std::optional<float>>(cohort.samples.size()),
                                 .modelShare = signature.share,
                                 .modelCoherence = signature.coherence});
    if (standsForGeneList(sizeOf(present), size) && !markersAmong(bound, signature.genes).rows.empty()) continue;
    unusable.push_back(message(signature.name, " (", present.size(), " of ", size, ")"));
    bound = {};
  }
  result.genesInModel = sizeOf(wanted);
  result.genesFound = sizeOf(found);
  if (unusable.size() == usable.size()) {
    refuse("The cohort has ", result.genesFound, " of the model's ", counted(result.genesInModel, "gene"),
           ", too few for any of its groups. The model names genes such as ",
           listed(Names(wanted.begin(), wanted.end()), 3), ".");
  }
  if (!unusable.empty()) {
    result.notes.push_back(message("Did not score ", listed(unusable),
                                   ": that takes a tenth of a group's genes, and at least ", fewestStandingForList,
                                   "."));
  }
  return usable;
}

ModelCentring centringFor(const FrozenModel& model, const std::vector<BoundGenes>& found, const Cohort& cohort,
                          const GeneIndex& index, const ApplyOptions& options, Notes& notes) {
  const int samples = sizeOf(cohort.samples);
  if (options.centring == ModelCentring::Cohort && samples < fewestToCentre) {
    refuse("Centring on the new cohort needs at least ", fewestToCentre, " samples, not ", samples, ".");
  }
  if (options.centring) return *options.centring;
  const BoundGenes reference = bindGenes(model.reference, cohort, index);
  const bool mayBeOwnCohort = samples == model.sampleCount;
  if (isOnModelScale(model, found, reference, cohort) &&
      (mayBeOwnCohort || !isCentredOnItself(joined(reference, found), cohort))) {
    notes.emplace_back("The values lie on the scale of the model's cohort, so each sample was scored on its own.");
    return ModelCentring::Model;
  }
  if (samples < fewestToCentre) {
    ask(message("These values are not on the scale of the model's cohort, or they cannot show that they are. Another"
                " platform or normalisation would make the calls wrong. Prepare them as that cohort was, or give them"
                " with a mixed cohort of at least ",
                fewestToCentre, " samples from their own platform."),
        {{"They were measured and normalised exactly as the model's cohort was",
          "Each sample is scored against that cohort's means",
          {{"centring", nameOf(ModelCentring::Model)}}}});
  }
  notes.emplace_back(
      "The values are not on the scale of the model's cohort, so each gene was standardised within the new cohort.");
  return ModelCentring::Cohort;
}

/// Asks if the cohort is one-sided. False if it does not show one of the model's main splits at all.
bool canBeCalled(const CohortMix& mix, AppliedModel& result) {
  if (!mix.signature) {
    result.notes.emplace_back(
        "The model has no clear split by which to check the mix of patients, so calls are relative to the new cohort.");
    return true;
  }
  const AppliedSignature& split = result.signatures[*mix.signature];
  const auto percent = [](double share) { return message(std::lround(100 * share), '%'); };
  const std::string evidence = mix.share ? message(split.name, " makes up ", percent(*mix.share), " of it, against ",
                                                   percent(split.modelShare), " of the model's cohort")
                                         : message("the genes of ", split.name, " keep only ",
                                                   percent(std::max(split.test->retained, 0.0)), " of their coherence");
  if (mix.comparable) {
    result.notes.push_back(message("Samples were weighted to correct for the new cohort's mix: ", evidence, "."));
    return true;
  }
  const std::string remedy = "Give these samples with a mixed cohort from their own platform, or on the model's scale.";
  if (split.test->retained < coherenceLost) {
    result.notes.push_back(message("No sample was called, as this cohort lacks one of the model's main splits: ",
                                   evidence, ". It is of another disease, or of one subtype. ", remedy));
    return false;
  }
  ask(message("The cohort is on another scale than the model's, and too one-sided to centre on itself: ", evidence,
              ". Calls would be wrong. ", remedy),
      {{"Its mix of patients is like that of the model's cohort",
        "Each gene is standardised within the new cohort",
        {{"centring", nameOf(ModelCentring::Cohort)}}}});
}

/// `weights` are those of the samples if the genes are centred on the new cohort, and otherwise empty.
std::vector<std::optional<float>> marginsOf(const FrozenSignature& signature, const BoundGenes& bound,
                                            const Cohort& cohort, std::span<const double> weights) {
  const std::vector<float> scores = scoresOf(weights.empty() ? bound : recentred(bound, cohort, weights), cohort);
  // Another platform's noise shrinks standardised scores, so they are stretched back to the model's spread.
  const double spread = weights.empty() ? signature.spread : std::sqrt(weightedMoments(scores, weights).variance);
  std::vector<std::optional<float>> margins;
  margins.reserve(scores.size());
  for (const float score : scores) {
    const auto margin = static_cast<float>(score / spread - signature.threshold / signature.spread);
    margins.push_back(std::isfinite(margin) ? std::optional(margin) : std::nullopt);
  }
  return margins;
}

Group groupCalled(const AppliedSignature& applied, const BoundGenes& markers, const Cohort& cohort,
                  const SharedNames& universe) {
  const auto samplesWhere = [&](auto&& holds) {
    return pick(cohort.samples, indicesWhere(sizeOf(cohort.samples), [&](int j) { return holds(applied.margins[j]); }));
  };
  const Names genes = pick(cohort.genes, markers.rows);
  return {.name = applied.name,
          .samples = samplesWhere([](std::optional<float> margin) { return margin > 0; }),
          .genes = genes,
          .down = pick(genes, indicesWhere(sizeOf(genes), [&](int i) { return correlationOf(markers.genes[i]) < 0; })),
          .population = samplesWhere([](std::optional<float> margin) { return margin.has_value(); }),
          .universe = universe};
}

void applySignatures(const FrozenModel& model, const Cohort& cohort, const GeneIndex& index,
                     const ApplyOptions& options, AppliedModel& result, Progress& progress) {
  const std::vector<BoundGenes> found = findSignatureGenes(model, cohort, index, result);
  result.centring = centringFor(model, found, cohort, index, options, result.notes);
  std::vector<std::optional<CoherenceTest>> tests(found.size());
  if (sizeOf(cohort.samples) >= fewestToCentre)
    tests = testCoherence(model.signatures, found, cohort, options.seed, progress);
  for (int k = 0; k < sizeOf(found); ++k) result.signatures[k].test = tests[k];

  const bool checksMix = result.centring == ModelCentring::Cohort && !options.centring;
  CohortMix mix{.weights =
                    std::vector<double>(result.centring == ModelCentring::Cohort ? cohort.samples.size() : 0, 1)};
  if (checksMix) {
    mix = compareMix(model.signatures, found, tests, cohort, progress);
    if (!canBeCalled(mix, result)) return;
  }
  const Indices offScale = options.centring || checksMix
                               ? Indices()
                               : samplesOffScale(model, found, bindGenes(model.reference, cohort, index), cohort);
  if (!offScale.empty()) {
    result.notes.push_back(message("Did not score ", listed(pick(cohort.samples, offScale)),
                                   ": far off the scale of the model and of the other samples."));
  }
  const SharedNames universe = cohort.genes;
  Names incoherent;
  Names uncorrected;
  for (int k = 0; k < sizeOf(found); ++k) {
    AppliedSignature& applied = result.signatures[k];
    if (found[k].rows.empty()) continue;
    if (checksMix && applied.test && !applied.test->holds) {
      incoherent.push_back(applied.name);
      continue;
    }
    if (mix.onlyClearSplits && !isClearSplit(model.signatures[k])) {
      uncorrected.push_back(applied.name);
      continue;
    }
    applied.margins = marginsOf(model.signatures[k], found[k], cohort, mix.weights);
    for (const int sample : offScale) applied.margins[sample].reset();
    result.groups.push_back(groupCalled(applied, markersAmong(found[k], model.signatures[k].genes), cohort, universe));
    applied.members = sizeOf(result.groups.back().samples);
  }
  if (!incoherent.empty()) {
    result.notes.push_back(message("Called no sample in or out of ", listed(incoherent),
                                   ": the genes do not stay coherent, so the cohort may have no such group."));
  }
  if (!uncorrected.empty()) {
    result.notes.push_back(
        message("Called no sample in or out of ", listed(uncorrected),
                ": the cohort's mix is too far from the model's to correct for groups that shade into others."));
  }
}

void applyComponents(const FrozenModel& model, const Cohort& cohort, const GeneIndex& index,
                     const ApplyOptions& options, AppliedModel& result, Progress& progress) {
  if (hasCentres(*model.decomposition)) result.centring = centringFor(model, {}, cohort, index, options, result.notes);
  const bool relative = result.centring == ModelCentring::Cohort;
  if (relative) result.notes.emplace_back("The weights say how each sample differs from the others of the new cohort.");
  const Decomposition& fit =
      result.decomposition.emplace(applyDecomposition(*model.decomposition, cohort, relative, progress));
  result.groups = fit.groups;
  result.genesInModel = fit.genesOffered;
  result.genesFound = fit.genesUsed;
  result.notes.insert(result.notes.end(), fit.notes.begin(), fit.notes.end());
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
  if (model.decomposition) {
    applyComponents(model, cohort, index, options, result, progress);
  } else {
    applySignatures(model, cohort, index, options, result, progress);
  }
  result.associations = replicate(model.associations, cohort, result.groups, result.notes, progress);
  return result;
}

}  // namespace exprism
