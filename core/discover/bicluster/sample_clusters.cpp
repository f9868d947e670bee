#include "discover/bicluster/sample_clusters.h"

#include "base/parallel.h"
#include "base/random.h"
#include "cluster/distances.h"

namespace exprism {
namespace {

/// One row for each of the samples.
Matrix<float> profilesOf(const Matrix<float>& values, std::span<const int> samples, Progress& progress) {
  auto profiles = Matrix<float>::uninitialised(sizeOf(samples), values.rows());
  parallelBlocks(progress, values.rows(), 16, [&](int begin, int end) {
    for (int i = 0; i < profiles.rows(); ++i) {
      for (int gene = begin; gene < end; ++gene) profiles(i, gene) = values(gene, samples[i]);
    }
  });
  return profiles;
}

Indices nearestExemplars(const Matrix<float>& values, const Indices& exemplars, Progress& progress) {
  const Matrix<float> centres = profilesOf(values, exemplars, progress);
  const Indices samples = allIndices(values.columns());
  Indices nearest(samples.size());
  parallelBlocks(progress, sizeOf(samples), 16, [&](int begin, int end) {
    const Matrix<float> profiles = profilesOf(values, std::span(samples).subspan(begin, end - begin), progress);
    std::vector<double> distances(exemplars.size());
    for (int i = 0; i < profiles.rows(); ++i) {
      for (int c = 0; c < centres.rows(); ++c) distances[c] = squaredDistance(profiles.row(i), centres.row(c));
      nearest[begin + i] = static_cast<int>(std::ranges::min_element(distances) - distances.begin());
    }
  });
  for (int c = 0; c < sizeOf(exemplars); ++c) nearest[exemplars[c]] = c;
  return nearest;
}

}  // namespace

void SampleClusterOptions::describe(OptionSheet& sheet) {
  sheet.add("clusters", clusters, "Clusters", "How many clusters to aim for; by default the preference decides.")
      .atLeast(2);
  sheet
      .add("preference", preference, "Preference",
           "Higher gives more clusters. By default minus the median squared distance between samples.")
      .between(-1e30, 0);
  sheet.add("damping", limits.damping, "Damping", "The share of each message kept from the round before.")
      .between(0.5, 0.999)
      .advanced();
  sheet.add("steadyRounds", limits.steadyRounds, "Steady rounds", "Stops when the exemplars hold for this long.")
      .atLeast(1)
      .advanced();
  sheet.add("maxRounds", limits.maxRounds, "Most rounds", "Gives up after this many rounds.").atLeast(1).advanced();
  sheet
      .add("mostSamples", mostSamples, "Most samples",
           "A larger cohort is clustered on a random subsample of this size.")
      .between(3, 10'000)
      .advanced();
  sheet.addSeed(seed);
}

SampleClusters clusterSamples(const Matrix<float>& values, const SampleClusterOptions& options, Progress& progress) {
  if (options.clusters && options.preference) refuse("Give either \"Clusters\" or \"Preference\", not both.");
  progress.stage("Passing messages between samples");
  const int count = std::min(values.columns(), options.mostSamples);
  const Indices chosen = Random(options.seed, 1).sample(values.columns(), count);
  const Similarities similarities(profilesOf(values, chosen, progress), options.seed, progress);
  if (similarities.areAllEqual()) {
    return {.members = {allIndices(values.columns())},
            .converged = true,
            .notes = {"The samples are all equally far apart, so they form one cluster."}};
  }
  AffinityClustering found =
      options.clusters
          ? searchAffinity(similarities, std::min(*options.clusters, count - 1), options.limits, progress)
          : propagateAffinity(similarities, options.preference ? *options.preference : similarities.median(),
                              options.limits, progress);

  SampleClusters result{.preference = found.preference, .rounds = found.rounds, .converged = found.converged};
  if (found.exemplars.empty()) {
    result.members = {allIndices(values.columns())};
    result.notes.emplace_back("Affinity propagation found no exemplar, so all samples form one cluster.");
    return result;
  }
  const Indices exemplars = pick(chosen, found.exemplars);
  if (count < values.columns()) {
    found.clusterOf = nearestExemplars(values, exemplars, progress);
    result.notes.push_back(message("Affinity propagation ran on ", withCommas(count),
                                   " samples drawn at random; the others joined their nearest exemplar."));
  }
  std::vector<Indices> members(exemplars.size());
  for (int sample = 0; sample < values.columns(); ++sample) members[found.clusterOf[sample]].push_back(sample);
  const Indices order = orderOf(members, [](const Indices& a, const Indices& b) { return a.size() > b.size(); });
  result.members = pick(members, order);
  result.exemplars = pick(exemplars, order);
  if (!found.converged) {
    result.notes.push_back(message("Affinity propagation did not converge in ", counted(found.rounds, "round"),
                                   "; these are its last clusters."));
  }
  if (options.clusters && sizeOf(members) != *options.clusters) {
    result.notes.push_back(message("Affinity propagation gave ", counted(sizeOf(members), "cluster"), " where ",
                                   *options.clusters, " were sought."));
  }
  return result;
}

}  // namespace exprism
