#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cluster/component_space.h"
#include "discover/bicluster/group_genes.h"

namespace exprism {

/// The constants of the consensus method.
struct ConsensusSettings {
  /// Both searches work on so many of the most variable genes.
  int panelGenes = 4000;
  /// Either side of a split holds at least so many samples, and this share of them.
  int smallestGroup = 3;
  double smallestShare = 0.005;
  /// The samples' medians are subtracted if their variance exceeds this share of a typical gene's. In normalised
  /// cohorts it is half of this or less. Among too few genes a median is as much biology as brightness.
  double levelVariance = 0.125;
  int fewestGenesForLevels = 200;
  /// Medians that were subtracted are offered as a split of their own.
  bool splitByLevel = true;

  // The search from the genes.

  /// A module starts from a gene and so many of its nearest neighbours, or from one sample's most extreme genes.
  int neighbours = 5;
  int geneSeeds = 200;
  int sampleSeeds = 300;
  /// The most genes in a module, the most steps that it takes to settle, and the most modules from each kind of seed.
  int moduleGenes = 30;
  int moduleSteps = 15;
  int modulesPerSeeding = 40;
  /// Modules whose scores correlate more closely are one.
  double sameScore = 0.85;
  /// A module's boundary is redrawn at most so often, from so many of its markers.
  int sharpeningRounds = 3;
  int sharpeningGenes = 60;

  // The search from the samples.

  /// Views take these shares of so many of the most variable genes.
  int viewGenes = 2000;
  std::vector<double> viewShares{0.125, 0.25, 0.5, 1};
  /// k-means sees so many principal components, scaled by each of these powers of their singular values.
  int components = 10;
  std::vector<double> powers{0.5, 1};
  /// It seeks from 2 to so many clusters, in at most so many of the samples.
  int mostClasses = 7;
  int mostFitted = 2000;
  int restarts = 2;
  /// Samples then move to the centroid that they correlate with best, over so many markers of each cluster.
  int markerSteps = 4;
  int markersPerCluster = 40;
  /// So many groups are picked to represent all the clusters.
  int representatives = 24;
  /// A representative is replaced by the vote of the clusters that it stands for.
  bool voting = true;
  /// The larger side of the main two-way division is a candidate too, redrawn along the runs with so many clusters.
  bool majority = true;
  int fewestFineClasses = 4;

  // Choosing.

  int mostBiclusters = 20;
  /// Of those places, the most that go to clusters; modules take the rest.
  int clusterPlaces = 12;
  /// A bicluster's strength is the mean share of variance that it explains in so many of its best genes.
  int strengthGenes = 20;
  int fewestGenes = 3;
  /// Splits whose smaller sides have a higher Jaccard index are one. The majority is kept beside a group on its other
  /// side up to the second limit.
  double sameSplit = 0.8;
  double mirroredSplit = 0.95;
  /// Of two such splits the stronger stays, judged on so many genes and with a cluster's strength multiplied.
  int comparedGenes = 50;
  double clusterBonus = 1.1;
  /// Among modules, the strength of one with bimodal scores is multiplied. An amplicon has few genes, and so little.
  double bimodalBonus = 1.5;
  /// Candidates are redrawn on the principal components of the largest view.
  bool redrawing = true;
  RedrawRules redraw;
  /// From this share of the samples up, neither side of a split is the exception.
  double evenShare = 0.46;
  MarkerRules markers;

  // For a resample, which is given only the genes that were in play in the whole cohort.

  /// How many genes those were chosen from. The test against chance allows for them all.
  int genesOffered = 0;
  /// If there are any, modules are sought only among these rows.
  std::vector<int> moduleRows;
};

/// A lighter search. tests/bench/stability.js measures how well the stability that it gives agrees with the whole
/// one's.
ConsensusSettings settingsForResamples(ConsensusSettings settings, int genesOffered);

/// The rules whose worth tests/bench/consensus-rules.js measures, by leaving out one at a time.
enum class ConsensusRule : std::uint8_t {
  None,
  Levels,
  LevelSplit,
  GeneSeeds,
  SampleSeeds,
  Sharpening,
  MarkerSteps,
  Voting,
  Majority,
  ClusterBonus,
  BimodalBonus,
  Redrawing
};
constexpr auto namesOf(ConsensusRule) {
  return std::array{"none",         "levels", "level-split", "gene-seeds",    "sample-seeds",  "sharpening",
                    "marker-steps", "voting", "majority",    "cluster-bonus", "bimodal-bonus", "redrawing"};
}

ConsensusSettings settingsWithout(ConsensusRule rule);

}  // namespace exprism
