#include "discover/contexts/states.h"

#include <cmath>
#include <tuple>

#include "base/parallel.h"
#include "base/random.h"
#include "base/summary.h"

namespace exprism {
namespace {

enum class Fate : std::uint8_t { Used, Quiet, Sparse };

struct CutGene {
  Fate fate = Fate::Used;
  std::vector<Trait> traits;
  float variance = 0;
};

bool needsLogarithm(Scale scale) { return scale == Scale::Counts || scale == Scale::Linear; }

CutGene cutGene(const Cohort& cohort, int gene, const ContextOptions& options, int smallestTrait) {
  std::span<const float> values = cohort.values().row(gene);
  const int samples = sizeOf(values);
  std::vector<float> logarithms;
  if (needsLogarithm(cohort.scale)) {
    for (const float value : values) logarithms.push_back(std::log2(1 + (value < 0 ? 0 : value)));
    values = logarithms;
  }
  const Moments moments = momentsOf(values);
  if (2 * moments.count < samples) return {Fate::Sparse};

  const bool standardised = cohort.scale == Scale::ZScore;
  const double doublings = cohort.scale == Scale::Log ? std::log2(options.logBase) : 1;
  const bool varies = standardised || moments.variance * doublings * doublings >= options.minVariance;
  if (!varies || !(moments.variance > 0)) return {Fate::Quiet};

  const double usual = options.reference == StateReference::Median ? quantileOf(values, 0.5)
                       : options.reference == StateReference::Mean ? moments.mean
                                                                   : 0;
  const double change =
      standardised ? options.deviations * std::sqrt(moments.variance) : std::log2(options.foldChange) / doublings;
  // A value written as exactly the threshold must reach it, however it was rounded to float.
  const double reach = change - std::min(1e-6 * (std::abs(usual) + change), change / 2);
  const auto low = static_cast<float>(usual - reach);
  const auto high = static_cast<float>(usual + reach);

  const auto where = [&](auto holds) { return Bitset::where(samples, [&](int i) { return holds(values[i]); }); };
  const int gaps = samples - moments.count;
  const Bitset measured = gaps > 0 ? where([](float value) { return !std::isnan(value); }) : Bitset();
  CutGene cut{.variance = static_cast<float>(moments.variance)};
  const auto add = [&](GeneState state, Bitset members) {
    const int size = members.count();
    if (size >= smallestTrait) cut.traits.push_back({gene, state, std::move(members), size, measured, gaps});
  };
  add(GeneState::Low, where([low](float value) { return value <= low; }));
  add(GeneState::High, where([high](float value) { return value >= high; }));
  if (options.unchanged) add(GeneState::Unchanged, where([=](float value) { return (value > low) & (value < high); }));
  return cut;
}

Notes describeCut(const Cohort& cohort, const ContextOptions& options, const std::vector<CutGene>& genes) {
  const bool standardised = cohort.scale == Scale::ZScore;
  Notes notes;
  if (needsLogarithm(cohort.scale)) notes.emplace_back("The values are not logarithms, so log2(value + 1) was used.");
  notes.push_back(message("A gene is high or low where it lies at least ", changeInWords(cohort.scale, options),
                          " from ", options.reference == StateReference::Zero ? "" : "its ", nameOf(options.reference),
                          "."));
  if (cohort.scale == Scale::Log) notes.back() += message(" The values were taken as log", options.logBase, ".");
  if (const auto quiet = std::ranges::count(genes, Fate::Quiet, &CutGene::fate); quiet > 0) {
    notes.push_back(message("Left out ", counted(quiet, "gene"), " with ",
                            standardised ? "no variance" : message("a variance under ", options.minVariance), "."));
  }
  if (const auto sparse = std::ranges::count(genes, Fate::Sparse, &CutGene::fate); sparse > 0) {
    notes.push_back(message("Left out ", counted(sparse, "gene"), " missing in more than half of the samples."));
  }
  return notes;
}

/// Clustering breaks its ties by position, so positions must follow from the values, not from names or the file.
/// Only genes that agree in every key, as those of one shared probe do, are left in order of name.
std::vector<Trait> inOrderOfContent(std::vector<CutGene>& genes, const Cohort& cohort) {
  std::vector<Trait> traits;
  for (CutGene& gene : genes) std::ranges::move(gene.traits, std::back_inserter(traits));
  Indices traitsHeld(cohort.samples.size());
  for (const Trait& trait : traits) {
    for (const int sample : trait.samples.members()) ++traitsHeld[sample];
  }
  std::vector<std::tuple<int, std::int64_t, float, GeneState, std::string_view>> keys;
  keys.reserve(traits.size());
  for (const Trait& trait : traits) {
    std::int64_t company = 0;
    for (const int sample : trait.samples.members()) company += traitsHeld[sample];
    keys.emplace_back(trait.size, company, -genes[trait.gene].variance, trait.state, cohort.genes[trait.gene]);
  }
  std::vector<Trait> ordered;
  ordered.reserve(traits.size());
  for (const int index : orderOf(keys)) ordered.push_back(std::move(traits[index]));
  return ordered;
}

/// By a hash of each sample's traits. Samples that tie have the same traits, and so can stand for each other.
Indices samplesByContent(const Traits& traits) {
  std::vector<std::uint64_t> hashes(traits.samples);
  Random random(0);
  for (const Trait& trait : traits.all) {
    const std::uint64_t present = random.bits();
    const std::uint64_t measured = random.bits();
    for (const int sample : trait.samples.members()) hashes[sample] += present;
    for (const int sample : trait.measured.members()) hashes[sample] += measured;
  }
  return orderOf(hashes);
}

}  // namespace

std::string changeInWords(Scale scale, const ContextOptions& options) {
  return scale == Scale::ZScore ? message(options.deviations, " SD") : message(options.foldChange, "-fold");
}

Traits traitsOf(const Cohort& cohort, const ContextOptions& options, Progress& progress) {
  Traits traits{.samples = sizeOf(cohort.samples)};
  traits.smallestDriver = samplesReaching(options.minDriverShare.value_or(options.minShare), traits.samples);
  // A passenger follows its driver in most of at least half of the driver's samples.
  const int smallestTrait = traits.smallestDriver / 4 + 1;

  std::vector<CutGene> genes(cohort.genes.size());
  progress.stage("Finding high and low genes");
  parallelRows(progress, sizeOf(genes), traits.samples,
               [&](int gene) { genes[gene] = cutGene(cohort, gene, options, smallestTrait); });
  traits.notes = describeCut(cohort, options, genes);
  traits.genesUsed = indicesWhere(sizeOf(genes), [&](int gene) { return genes[gene].fate == Fate::Used; });

  traits.all = inOrderOfContent(genes, cohort);
  traits.sampleOrder = samplesByContent(traits);
  traits.drivers = indicesWhere(sizeOf(traits.all), [&](int i) {
    return traits.all[i].size >= traits.smallestDriver && traits.all[i].size + traits.all[i].gaps < traits.samples;
  });
  if (std::ranges::any_of(traits.all, &Trait::gaps)) {
    traits.notes.emplace_back("Missing values are in no state: each pair of genes is counted where both are measured.");
  }
  return traits;
}

}  // namespace exprism
