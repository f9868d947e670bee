#include "discover/contexts/assembly.h"

#include <cmath>
#include <numbers>
#include <set>

#include "base/parallel.h"
#include "base/set_bits.h"
#include "cluster/markov.h"

namespace exprism {
namespace {

constexpr int none = -1;

/// Two motifs are joined when the driver of one is a passenger of the other.
MarkovClusters clusterMotifs(const PairScan& scan, const std::vector<Motif>& motifs, Progress& progress) {
  Indices drivenBy(scan.traits.all.size(), none);
  for (int i = 0; i < sizeOf(motifs); ++i) drivenBy[motifs[i].driver] = i;
  std::vector<GraphEdge> edges;
  for (int i = 0; i < sizeOf(motifs); ++i) {
    for (const int passenger : motifs[i].closest) {
      if (drivenBy[passenger] != none) edges.push_back({i, drivenBy[passenger]});
    }
  }
  // An expansion costs up to nodes x breadth^2, so large graphs get a narrower flow.
  MarkovOptions options{.inflation = scan.options.inflation, .connected = true};
  options.breadth = std::clamp(static_cast<int>(std::sqrt(2e8 / (sizeOf(motifs) + 1))), 100, options.breadth);
  if (scan.options.breadth) options.breadth = *scan.options.breadth;
  progress.stage("Clustering motifs");
  return markovClusters(sizeOf(motifs), edges, options, progress);
}

Indices traitsIn(const std::vector<Motif>& motifs, const Indices& cluster) {
  Bitset traits = motifs[cluster.front()].passengers;
  for (const int motif : cluster) {
    traits |= motifs[motif].passengers;
    traits.set(motifs[motif].driver);
  }
  return traits.members();
}

double scoreOf(const MotifCluster& cluster, const PairScan& scan) {
  double score = 0;
  for (const int trait : cluster.traits) {
    const PairCounts counts = countPair(cluster.members, scan.traits.all[trait]);
    if (counts.followed > 0) score -= counts.jaccard() * scan.logP(counts) / std::numbers::ln10;
  }
  return score;
}

int genesIn(const MotifCluster& cluster, const Traits& traits) {
  std::set<int> genes;
  for (const int trait : cluster.traits) genes.insert(traits.all[trait].gene);
  return sizeOf(genes);
}

MotifCluster describeCluster(const PairScan& scan, const std::vector<Motif>& motifs, const Indices& cluster) {
  const std::vector<float> likelihoods = likelihoodsOf(scan, motifs, cluster);
  const double threshold = scan.options.likelihood - 1e-6;
  MotifCluster described{.motifs = cluster, .traits = traitsIn(motifs, cluster)};
  described.members.samples = Bitset::where(sizeOf(likelihoods), [&](int i) { return likelihoods[i] >= threshold; });
  described.members.size = described.members.samples.count();
  described.foldedSamples = Bitset(sizeOf(likelihoods));
  described.score = scoreOf(described, scan);
  return described;
}

/// The first of the better contexts that has much the same samples, if any.
int withSameSamples(const MotifCluster& cluster, const std::vector<MotifCluster>& better) {
  constexpr double sameSamples = 0.6;
  for (int i = 0; i < sizeOf(better); ++i) {
    if (cluster.members.samples.jaccard(better[i].members.samples) >= sameSamples) return i;
  }
  return none;
}

/// The better context that a cluster nearly repeats, if any. Either their samples are much the same, or the cluster
/// is a fragment: a motif or two whose passengers mostly belong to better contexts already.
int repeatedContext(const MotifCluster& cluster, const std::vector<MotifCluster>& better, const Indices& owners) {
  if (const int same = withSameSamples(cluster, better); same != none) return same;
  if (cluster.motifs.size() > 2) return none;
  Indices shared(better.size());
  int known = 0;
  for (const int trait : cluster.traits) {
    if (owners[trait] == none) continue;
    ++shared[owners[trait]];
    ++known;
  }
  if (known == 0 || 2 * known < sizeOf(cluster.traits) - 1) return none;
  return static_cast<int>(std::ranges::max_element(shared) - shared.begin());
}

/// The better context gains those genes that hold in most of its samples.
void foldInto(MotifCluster& better, const MotifCluster& cluster, const Traits& traits) {
  better.folded += 1 + cluster.folded;
  better.foldedSamples |= cluster.members.samples;
  Indices gained;
  std::ranges::set_difference(cluster.traits, better.traits, std::back_inserter(gained));
  std::erase_if(gained, [&](int trait) { return countPair(better.members, traits.all[trait]).conditioning() >= 0.5; });
  const auto middle = better.traits.insert(better.traits.end(), gained.begin(), gained.end());
  std::inplace_merge(better.traits.begin(), middle, better.traits.end());
}

/// The context gains those samples of its folded clusters in which most of its genes hold. Each driver marks only
/// some extreme samples of a broad subtype, so no single cluster holds the subtype.
void gainSamples(MotifCluster& context, const PairScan& scan) {
  for (const int sample : context.foldedSamples.members()) {
    int held = 0;
    int measured = 0;
    for (const int index : context.traits) {
      const Trait& trait = scan.traits.all[index];
      held += trait.samples.test(sample) ? 1 : 0;
      measured += trait.gaps == 0 || trait.measured.test(sample) ? 1 : 0;
    }
    if (2 * held > measured) context.members.samples.set(sample);
  }
  context.members.size = context.members.samples.count();
  context.score = scoreOf(context, scan);
}

void sortBestFirst(std::vector<MotifCluster>& clusters) {
  std::ranges::stable_sort(clusters, std::greater<>(), &MotifCluster::score);
}

/// Clusters come best first, and so do the contexts.
std::vector<MotifCluster> foldRepeats(std::vector<MotifCluster> clusters, const PairScan& scan, Progress& progress) {
  std::vector<MotifCluster> heads;
  Indices owners(scan.traits.all.size(), none);
  for (MotifCluster& cluster : clusters) {
    progress.check();
    if (const int better = repeatedContext(cluster, heads, owners); better != none) {
      foldInto(heads[better], cluster, scan.traits);
      continue;
    }
    for (const int trait : cluster.traits) {
      if (owners[trait] == none) owners[trait] = sizeOf(heads);
    }
    heads.push_back(std::move(cluster));
  }
  parallelFor(progress, sizeOf(heads), [&](int i) { gainSamples(heads[i], scan); });
  sortBestFirst(heads);

  // Two contexts may have grown into the same samples.
  std::vector<MotifCluster> contexts;
  for (MotifCluster& head : heads) {
    progress.check();
    if (const int better = withSameSamples(head, contexts); better != none) {
      foldInto(contexts[better], head, scan.traits);
    } else {
      contexts.push_back(std::move(head));
    }
  }
  for (MotifCluster& context : contexts) context.score = scoreOf(context, scan);
  sortBestFirst(contexts);
  return contexts;
}

}  // namespace

std::vector<float> likelihoodsOf(const PairScan& scan, const std::vector<Motif>& motifs, const Indices& cluster) {
  const int samples = scan.traits.samples;
  const double power = scan.options.specificity;
  std::vector<double> held(samples);
  std::vector<double> unknown(samples);
  double total = 0;
  for (const int motif : cluster) {
    const Trait& driver = scan.traits.all[motifs[motif].driver];
    const double weight =
        std::pow(1 - std::pow(static_cast<double>(driver.size) / (samples - driver.gaps), power), 1 / power);
    total += weight;
    forEachMember(driver.samples, [&](int sample) { held[sample] += weight; });
    for (int sample = 0; sample < driver.measured.size(); ++sample) {
      if (!driver.measured.test(sample)) unknown[sample] += weight;
    }
  }
  std::vector<float> likelihoods(samples, missing);
  for (int sample = 0; sample < samples; ++sample) {
    if (unknown[sample] <= total / 2)
      likelihoods[sample] = static_cast<float>(held[sample] / (total - unknown[sample]));
  }
  return likelihoods;
}

Assembly assembleContexts(const PairScan& scan, const std::vector<Motif>& motifs, Progress& progress) {
  const ContextOptions& options = scan.options;
  const MarkovClusters graph = clusterMotifs(scan, motifs, progress);
  Assembly assembly{.clusters = sizeOf(graph.clusters), .converged = graph.converged};

  std::vector<MotifCluster> clusters(assembly.clusters);
  progress.stage("Assigning samples");
  parallelFor(progress, assembly.clusters,
              [&](int i) { clusters[i] = describeCluster(scan, motifs, graph.clusters[i]); });
  for (const MotifCluster& cluster : clusters) {
    assembly.largestCluster = std::max(assembly.largestCluster, cluster.members.size);
  }
  const int smallest = samplesReaching(options.minShare, scan.traits.samples);
  std::erase_if(clusters, [&](const MotifCluster& cluster) { return cluster.members.size < smallest; });
  assembly.largeEnough = sizeOf(clusters);
  sortBestFirst(clusters);

  if (options.merge) clusters = foldRepeats(std::move(clusters), scan, progress);
  assembly.fewGenes = static_cast<int>(std::erase_if(
      clusters, [&](const MotifCluster& cluster) { return genesIn(cluster, scan.traits) < options.minGenes; }));
  assembly.leftOut = std::max(0, sizeOf(clusters) - options.most);
  clusters.resize(sizeOf(clusters) - assembly.leftOut);
  assembly.contexts = std::move(clusters);
  return assembly;
}

}  // namespace exprism
