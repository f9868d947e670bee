#pragma once

#include <vector>

namespace exprism {

/// The constants of the search for partitions.
struct PartitionSettings {
  int mostPartitions = 3;
  /// A class holds at least so many samples, and this share of them.
  int smallestClass = 3;
  double smallestShare = 0.02;
  /// Unless it is given, the number of classes runs from 2 to this, with so many samples in a class on average.
  int mostClasses = 8;
  int samplesPerClass = 8;

  // The runs.

  /// For each number of classes: from k-means, and from tilings of biclusters.
  int runs = 96;
  int tilingRuns = 48;
  /// Each run fits this share of the samples, but no more than so many, and then labels them all.
  double sampleShare = 0.9;
  int mostFitted = 400;
  /// Runs start from k-means on the principal components of so many of the most variable genes, scaled by these powers
  /// of their singular values. Mixtures are fitted on the components of the most genes.
  std::vector<int> geneCounts{125, 500, 2000};
  std::vector<double> powers{0.5, 1};
  /// In a whole transcriptome, no gene counts for more than the one this far down the order of variance. Otherwise a
  /// few genes that are on or off, such as those of the sex chromosomes, would outweigh any subtype.
  double cappedShare = 0.03;
  int fewestGenesToCap = 5000;
  /// Samples are centred too, unless the genes are so few that their mean is as much biology as brightness.
  int fewestGenesToCentre = 50;
  /// The share of runs that start from k-means on the scores of a few biclusters instead.
  double biclusterShare = 0.33;
  /// A bicluster's score is the sum of so many genes. It is drawn in proportion to this power of its strength.
  int scoreGenes = 20;
  double strengthPower = 3;
  /// Mixtures take turns with these numbers of components. Starts and the null use the first.
  std::vector<int> components{10, 20};
  /// There are at least so many samples for each component.
  int samplesPerComponent = 4;
  double ridge = 0.03;
  /// The most steps of k-means, and of the mixture.
  int steps = 15;

  // The other bases.

  /// Known programmes need so many of their genes. They hold little noise, so their mixtures have fewer components.
  int fewestProgrammeGenes = 30;
  std::vector<int> programmeComponents{6, 10};
  /// A bicluster is drawn as a class in proportion to a power of its specificity times its strength in so many higher
  /// genes, and to a power of the share of its samples that have no class yet.
  int tileGenes = 10;
  double tilePower = 2;
  double overlapPower = 6;

  // The vote.

  /// A run supports a partition by this power of their adjusted Rand index.
  double agreementPower = 3;
  /// Partitions with a higher adjusted Rand index are one.
  double sameAgreement = 0.6;
  /// A partition with which the runs agree less is not supported.
  double leastStability = 0.3;
  /// The consensus matrix shows at most so many samples.
  int mostShown = 80;

  // The null.

  /// It is fitted to so many draws, each from so many starts.
  int nullDraws = 12;
  int nullStarts = 6;
  /// In a larger cohort any skewed gradient would beat a null of its own size.
  int mostNullSamples = 200;
  /// A partition's gain must exceed the null's mean by so many standard deviations.
  double nullMargin = 2.5;
};

}  // namespace exprism
