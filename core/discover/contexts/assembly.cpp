#include "discover/contexts/assembly.h"

#include <cmath>
#include <numbers>

#include "base/parallel.h"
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

MotifCluster describeCluster(const PairScan& scan, const std::vector<Motif>& motifs, const Indices& cluster) {
  const std::vector<float> likelihoods = likelihoodsOf(scan, motifs, cluster);
  const double threshold = scan.options.likelihood - 1e-6;
  MotifCluster described{.motifs = cluster, .traits = traitsIn(motifs, cluster)};
  described.members.samples = Bitset::where(sizeOf(likelihoods), [&](int i) { return likelihoods[i] >= threshold; });
  described.members.size = described.members.samples.count();
  for (const int trait : described.traits) {
    const PairCounts counts = countPair(described.members, scan.traits.all[trait]);
    if (counts.followed > 0) described.score -= counts.jaccard() * scan.logP(counts) / std::numbers::ln10;
  }
  return described;
}

/// The better context that a cluster nearly repeats, if any. Either their samples are much the same, or the cluster
/// is a fragment: a motif or two whose passengers mostly belong to better contexts already.
int repeatedContext(const MotifCluster& cluster, const std::vector<MotifCluster>& better, const Indices& owners) {
  constexpr double sameSamples = 0.6;
  for (int i = 0; i < sizeOf(better); ++i) {
    if (cluster.members.samples.jaccard(better[i].members.samples) >= sameSamples) return i;
  }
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

/// The better context keeps its samples, and gains those genes that hold in most of them.
void foldInto(MotifCluster& better, const MotifCluster& cluster, const Traits& traits) {
  ++better.folded;
  Indices gained;
  std::ranges::set_difference(cluster.traits, better.traits, std::back_inserter(gained));
  std::erase_if(gained, [&](int trait) { return countPair(better.members, traits.all[trait]).conditioning() >= 0.5; });
  const auto middle = better.traits.insert(better.traits.end(), gained.begin(), gained.end());
  std::inplace_merge(better.traits.begin(), middle, better.traits.end());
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
    for (const int sample : driver.samples.members()) held[sample] += weight;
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
  std::vector<double> scores(clusters.size());
  std::ranges::transform(clusters, scores.begin(), &MotifCluster::score);

  const int smallest = samplesReaching(options.minShare, scan.traits.samples);
  auto& contexts = assembly.contexts;
  Indices owners(scan.traits.all.size(), none);
  for (const int index : orderOf(scores, std::greater<>())) {
    progress.check();
    MotifCluster& cluster = clusters[index];
    assembly.largestCluster = std::max(assembly.largestCluster, cluster.members.size);
    if (cluster.members.size < smallest) continue;
    ++assembly.largeEnough;
    if (const int better = options.merge ? repeatedContext(cluster, contexts, owners) : none; better != none) {
      foldInto(contexts[better], cluster, scan.traits);
    } else if (sizeOf(contexts) < options.most) {
      for (const int trait : cluster.traits) {
        if (owners[trait] == none) owners[trait] = sizeOf(contexts);
      }
      contexts.push_back(std::move(cluster));
    } else {
      ++assembly.leftOut;
    }
  }
  return assembly;
}

}  // namespace exprism
