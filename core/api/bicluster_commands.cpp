#include "api/command.h"
#include "discover/bicluster/comparison.h"
#include "discover/bicluster/sample_clusters.h"

namespace exprism {
namespace {

struct BiclusterInputs {
  Handle<Cohort> cohort;
};

Biclusters biclusters(const BiclusterInputs& inputs, const BiclusterOptions& options, Progress& progress) {
  return findBiclusters(*inputs.cohort, options, progress);
}

const Command biclustersCommand(Role::Analysis, "biclusters",
                                "Finds groups of samples, each marked out by its own set of genes.", biclusters);

struct RuleOptions {
  ConsensusRule without = ConsensusRule::None;
  int seed = 1;

  void describe(OptionSheet& sheet) {
    sheet.add("without", without, "Without", "The rule to leave out.");
    sheet.addSeed(seed);
  }
};

Biclusters consensusWithout(const BiclusterInputs& inputs, const RuleOptions& options, Progress& progress) {
  return findBiclusters(*inputs.cohort, {.consensus = settingsWithout(options.without), .seed = options.seed},
                        progress);
}

const Command consensusWithoutCommand(
    Role::Support, "consensusWithout",
    "Finds consensus biclusters with one rule left out, to measure what the rule adds.", consensusWithout);

BiclusterComparison compare(const BiclusterInputs& inputs, const BiclusterComparisonOptions& options,
                            Progress& progress) {
  return compareBiclusterMethods(*inputs.cohort, options, progress);
}

const Command compareCommand(Role::Analysis, "compareBiclusters",
                             "Compares the biclustering methods by size, overlap and recovery of known classes.",
                             compare);

struct CaptureInputs {
  std::vector<Group> groups;
  Handle<Table> clinical;
};

SubtypeCapture capture(const CaptureInputs& inputs, const CaptureOptions& options, Progress&) {
  return subtypeCapture(inputs.groups, *inputs.clinical, options);
}

const Command captureCommand(Role::Support, "subtypeCapture",
                             "Scores from 0 to 1 how well groups recover the classes of a clinical column.", capture);

struct ExemplarCluster {
  Group group;
  std::optional<std::string> exemplar;
};

struct ExemplarClusters {
  std::vector<ExemplarCluster> clusters;
  double preference = 0;
  int rounds = 0;
  bool converged = false;
  Notes notes;
};

ExemplarClusters affinity(const BiclusterInputs& inputs, const SampleClusterOptions& options, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  const SearchMatrix matrix =
      searchMatrixOf(cohort, genesWithin(defaultSearchCells, cohort), GeneScaling::None, progress);
  const SampleClusters found = clusterSamples(matrix.values, options, progress);
  ExemplarClusters result{{}, found.preference, found.rounds, found.converged, matrix.notes};
  result.notes.insert(result.notes.end(), found.notes.begin(), found.notes.end());
  const Group blank = blankGroupOf(matrix);
  for (int c = 0; c < sizeOf(found.members); ++c) {
    Group& group = result.clusters.emplace_back(blank).group;
    group.name = message("Cluster ", c + 1);
    group.samples = pick(matrix.samples, found.members[c]);
    std::ranges::sort(group.samples);
    if (!found.exemplars.empty()) result.clusters.back().exemplar = matrix.samples[found.exemplars[c]];
  }
  return result;
}

const Command affinityCommand(Role::Analysis, "affinityPropagation",
                              "Clusters the samples around typical ones, by affinity propagation.", affinity);

}  // namespace
}  // namespace exprism
