#include "discover/contexts/states.h"

#include <cmath>
#include <tuple>

#include "base/parallel.h"
#include "base/random.h"
#include "base/set_bits.h"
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

[[gnu::noinline]] CutGene cutGene(const Cohort& cohort, int gene, const ContextOptions& options, int smallestTrait) {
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

[[gnu::noinline]] void addToMembers(const Bitset& set, std::uint64_t weight, std::uint64_t* sums) {
  forEachMember(set, [=](int sample) { sums[sample] += weight; });
}

[[gnu::noinline]] std::uint64_t sumOverMembers(const Bitset& set, const std::uint64_t* values) {
  std::uint64_t sum = 0;
  forEachMember(set, [&](int sample) { sum += values[sample]; });
  return sum;
}

/// For each sample, the sum of the weights of the sets that hold it. Sums wrap around.
std::vector<std::uint64_t> sumsOverSets(const std::vector<const Bitset*>& sets,
                                        const std::vector<std::uint64_t>& weights, int samples, Progress& progress) {
  constexpr int blockSets = 512;
  Matrix<std::uint64_t> parts(sizeOf(sets) / blockSets + 1, samples);
  parallelBlocks(progress, sizeOf(sets), blockSets, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) addToMembers(*sets[i], weights[i], parts.row(begin / blockSets).data());
  });
  std::vector<std::uint64_t> sums(samples);
  for (int block = 0; block < parts.rows(); ++block)
    std::ranges::transform(sums, parts.row(block), sums.begin(), std::plus<>());
  return sums;
}

/// Clustering breaks its ties by position, so positions must follow from the values, not from names or the file.
/// Only genes that agree in every key, as those of one shared probe do, are left in order of name.
std::vector<Trait> inOrderOfContent(std::vector<CutGene>& genes, const Cohort& cohort, Progress& progress) {
  std::vector<Trait> traits;
  for (CutGene& gene : genes) std::ranges::move(gene.traits, std::back_inserter(traits));
  const int samples = sizeOf(cohort.samples);
  std::vector<const Bitset*> sets;
  sets.reserve(traits.size());
  for (const Trait& trait : traits) sets.push_back(&trait.samples);
  const auto traitsHeld = sumsOverSets(sets, std::vector<std::uint64_t>(sets.size(), 1), samples, progress);
  std::vector<std::tuple<int, std::uint64_t, float, GeneState, std::string_view>> keys(traits.size());
  parallelRows(progress, sizeOf(traits), samples, [&](int i) {
    const Trait& trait = traits[i];
    const std::uint64_t company = sumOverMembers(trait.samples, traitsHeld.data());
    keys[i] = {trait.size, company, -genes[trait.gene].variance, trait.state, cohort.genes[trait.gene]};
  });
  std::vector<Trait> ordered;
  ordered.reserve(traits.size());
  for (const int index : orderOf(keys)) ordered.push_back(std::move(traits[index]));
  return ordered;
}

/// By a hash of each sample's traits. Samples that tie have the same traits, and so can stand for each other.
Indices samplesByContent(const Traits& traits, Progress& progress) {
  std::vector<const Bitset*> sets;
  sets.reserve(2 * traits.all.size());
  for (const Trait& trait : traits.all) sets.insert(sets.end(), {&trait.samples, &trait.measured});
  std::vector<std::uint64_t> codes(sets.size());
  std::ranges::generate(codes, [random = Random(0)]() mutable { return random.bits(); });
  return orderOf(sumsOverSets(sets, codes, traits.samples, progress));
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

  traits.all = inOrderOfContent(genes, cohort, progress);
  traits.sampleOrder = samplesByContent(traits, progress);
  traits.drivers = indicesWhere(sizeOf(traits.all), [&](int i) {
    return traits.all[i].size >= traits.smallestDriver && traits.all[i].size + traits.all[i].gaps < traits.samples;
  });
  if (std::ranges::any_of(traits.all, &Trait::gaps)) {
    traits.notes.emplace_back("Missing values are in no state: each pair of genes is counted where both are measured.");
  }
  return traits;
}

}  // namespace exprism
