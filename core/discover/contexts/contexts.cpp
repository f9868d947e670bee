#include "discover/contexts/contexts.h"

#include <cmath>
#include <map>
#include <set>

#include "base/parallel.h"
#include "discover/contexts/assembly.h"
#include "discover/contexts/binding_limit.h"
#include "discover/contexts/significance.h"

namespace exprism {
namespace {

// tests/bench/stability.js measures how well the stability from such resamples agrees with that from whole searches.
constexpr int breadthInResamples = 20;
constexpr double plainMotifQ = 0.01;

/// Puts names to a cluster of motifs.
struct ClusterLabeller {
  const Cohort& cohort;
  const PairScan& scan;
  const std::vector<Motif>& motifs;
  SharedNames population;
  SharedNames universe;

  [[nodiscard]] const Trait& trait(int index) const { return scan.traits.all[index]; }
  [[nodiscard]] const std::string& geneOf(int index) const { return cohort.genes[trait(index).gene]; }

  void addGenes(const MotifCluster& cluster, Context& context) const {
    std::map<int, ContextMotif> driven;
    for (const int index : cluster.motifs) {
      const Motif& motif = motifs[index];
      driven[motif.driver] = {trait(motif.driver).size, motif.passengerCount, motif.p, motif.q};
      context.q = std::min(context.q, motif.q);
      context.pairs += motif.passengerCount;
    }
    std::vector<PairCounts> counts;
    std::vector<double> logP;
    for (const int index : cluster.traits)
      logP.push_back(scan.logP(counts.emplace_back(countPair(cluster.members, trait(index)))));
    // A gene met in two states is listed in the one that fits better.
    std::set<int> listed;
    for (const int i : orderOf(logP)) {
      const int index = cluster.traits[i];
      if (!listed.insert(trait(index).gene).second) continue;
      context.group.genes.push_back(geneOf(index));
      if (trait(index).state == GeneState::Low) context.group.down.push_back(geneOf(index));
      context.members.push_back(
          {geneOf(index), trait(index).state, counts[i].conditioning(), counts[i].crosstalk(), std::exp(logP[i])});
      if (const auto motif = driven.find(index); motif != driven.end()) context.members.back().motif = motif->second;
    }
  }

  void addSamples(const MotifCluster& cluster, Context& context) const {
    const std::vector<float> likelihoods = likelihoodsOf(scan, motifs, cluster.motifs);
    Indices samples = scan.traits.sampleOrder;
    std::erase_if(samples, [&](int sample) { return !cluster.members.samples.test(sample); });
    std::ranges::stable_sort(samples, std::greater<>(),
                             [&](int sample) { return std::isnan(likelihoods[sample]) ? -1 : likelihoods[sample]; });
    context.group.samples = pick(cohort.samples, samples);
    context.likelihoods = pick(likelihoods, samples);
  }

  void addLinks(const MotifCluster& cluster, Context& context) const {
    constexpr int aboutAllLinks = 1000;
    for (const int index : cluster.motifs) {
      const Motif& motif = motifs[index];
      for (const int passenger : motif.closest | std::views::take(1 + aboutAllLinks / context.motifs)) {
        const PairCounts counts = countPair(trait(motif.driver), trait(passenger));
        context.links.push_back({geneOf(motif.driver), geneOf(passenger), counts.conditioning(), counts.crosstalk(),
                                 std::exp(scan.logP(counts))});
      }
    }
  }

  [[nodiscard]] Context contextOf(const MotifCluster& cluster, int rank) const {
    Context context{.group = {.population = population, .universe = universe},
                    .score = cluster.score,
                    .motifs = sizeOf(cluster.motifs),
                    .folded = cluster.folded};
    addGenes(cluster, context);
    addSamples(cluster, context);
    addLinks(cluster, context);
    const ContextGene& lead = context.members.front();
    context.group.name = message("C", rank, " ", lead.gene, " ", nameOf(lead.state));
    return context;
  }
};

ContextDistances distancesOf(const std::vector<Bitset>& sets, Progress& progress) {
  const int count = sizeOf(sets);
  ContextDistances distances{Matrix<float>(count, count)};
  double total = 0;
  for (int i = 0; i < count; ++i) {
    progress.check();
    for (int j = 0; j < i; ++j) {
      const double distance = 1 - sets[i].jaccard(sets[j]);
      distances.between(i, j) = distances.between(j, i) = static_cast<float>(distance);
      total += distance;
    }
  }
  if (count > 1) distances.mean = 2 * total / count / (count - 1);
  return distances;
}

void addDistances(const Assembly& assembly, const Traits& traits, Contexts& result, Progress& progress) {
  std::vector<Bitset> genes;
  std::vector<Bitset> samples;
  for (const MotifCluster& context : assembly.contexts) {
    samples.push_back(context.members.samples);
    genes.emplace_back(result.counts.genes);
    for (const int trait : context.traits) genes.back().set(traits.all[trait].gene);
  }
  result.geneDistances = distancesOf(genes, progress);
  result.sampleDistances = distancesOf(samples, progress);
}

Indices genesOf(const std::vector<Motif>& motifs, const Traits& traits) {
  Bitset involved(sizeOf(traits.all));
  for (const Motif& motif : motifs) {
    involved |= motif.passengers;
    involved.set(motif.driver);
  }
  std::set<int> genes;
  for (const int trait : involved.members()) genes.insert(traits.all[trait].gene);
  return {genes.begin(), genes.end()};
}

void addNotes(const Assembly& assembly, Contexts& result) {
  Notes& notes = result.notes;
  if (const int folded = assembly.largeEnough - assembly.fewGenes - result.counts.distinct; folded > 0) {
    notes.push_back(message("Folded ", counted(folded, "near-duplicate"), " into better contexts."));
  }
  if (assembly.fewGenes > 0) {
    notes.push_back(message("Left out ", counted(assembly.fewGenes, "context"), " with too few genes."));
  }
  if (assembly.leftOut > 0) {
    notes.push_back(message("Left out ", counted(assembly.leftOut, "weaker context"), " beyond the best ",
                            sizeOf(assembly.contexts), "."));
  }
  if (!assembly.converged) notes.emplace_back("Markov clustering did not converge; its last state was used.");
  if (result.limit) notes.push_back(result.limit->explanation);
}

}  // namespace

Contexts findContexts(const Cohort& cohort, const ContextOptions& options, Progress& progress) {
  return searchContexts(cohort, options, progress).found;
}

ContextSearch searchContexts(const Cohort& cohort, const ContextOptions& options, Progress& progress) {
  const Traits traits = traitsOf(cohort, options, progress);
  const PairScan scan(traits, options, progress);
  std::vector<Motif> motifs = findMotifs(scan, progress);
  Contexts result{.counts = {traits.samples, sizeOf(cohort.genes), sizeOf(traits.genesUsed), sizeOf(traits.drivers),
                             sizeOf(motifs)},
                  .minSamples = samplesReaching(options.minShare, traits.samples),
                  .scale = cohort.scale,
                  .genesUsed = pick(cohort.genes, traits.genesUsed),
                  .notes = traits.notes};

  result.pi0 = testMotifs(scan, motifs, progress);
  const double smallestQ = motifs.empty() ? 1 : std::ranges::min_element(motifs, {}, &Motif::q)->q;
  // Among its own genes alone, a motif that chance might have given would come back too easily.
  const bool allPlain =
      std::ranges::all_of(motifs, [&](const Motif& motif) { return motif.q <= std::min(plainMotifQ, options.fdr); });
  const Indices genesInPlay = allPlain ? genesOf(motifs, traits) : Indices();
  std::erase_if(motifs, [&](const Motif& motif) { return motif.q > options.fdr; });
  result.counts.significantMotifs = sizeOf(motifs);

  const Assembly assembly = assembleContexts(scan, motifs, progress);
  result.counts.clusters = assembly.clusters;
  result.counts.largeEnough = assembly.largeEnough;
  result.counts.distinct = sizeOf(assembly.contexts) + assembly.leftOut;
  result.converged = assembly.converged;
  result.contexts.resize(assembly.contexts.size());
  const ClusterLabeller labeller{cohort, scan, motifs, cohort.samples, result.genesUsed};
  parallelFor(progress, sizeOf(result.contexts),
              [&](int i) { result.contexts[i] = labeller.contextOf(assembly.contexts[i], i + 1); });
  addDistances(assembly, traits, result, progress);
  if (result.contexts.empty()) result.limit = bindingLimit(scan, result, smallestQ, assembly.largestCluster, progress);
  addNotes(assembly, result);
  ContextOptions lighter = options;
  lighter.breadth = breadthInResamples;
  return {std::move(result), lighter, pick(cohort.genes, genesInPlay)};
}

}  // namespace exprism
