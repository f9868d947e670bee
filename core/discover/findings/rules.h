#pragma once

#include "cluster/component_space.h"

namespace exprism {

/// Every constant of the findings. docs/methods/findings.md explains them.
struct FindingRules {
  /// Only the most variable genes are read, and only the first contexts.
  int mostGenes = 12'000;
  int mostContexts = 50;

  /// A candidate's score is the mean of so many of its genes, and its strength is measured on so many.
  int scoreGenes = 30;
  int strengthGenes = 20;
  /// From this share of the samples up, members are no exception, and the side where the genes are high is told.
  double evenShare = 1.0 / 3;

  /// A context or an activity is redrawn from its score. It then needs this many genes that follow its membership
  /// at this correlation or more, and beyond chance. It keeps at most `mostMarkers`.
  int fewestMarkers = 4;
  double leastCorrelation = 0.5;
  int mostMarkers = 200;

  /// Candidates are redrawn on the principal components of so many of the most variable genes, standardised.
  int componentGenes = 2500;
  RedrawRules redraw;

  /// Of the variants of one programme the strongest leads, and one with a name counts for this much more.
  double namedBonus = 1.25;
  /// Findings rank by strength, times support to this power, times specificity, stability and prominence squared,
  /// times what is new in them. A true split counts for this much more.
  double supportPower = 0.5;
  double splitBonus = 1.5;
  /// Less stable findings are left out.
  double leastStability = 0.3;

  /// Correlations at which two candidates are one finding: of their memberships, of the scores of two gradients, and
  /// of the scores of two that would have the same name.
  double sameSamples = 0.8;
  double sameScore = 0.9;
  double sameTopic = 0.5;
  /// The same for a gradient without a name, beside a finding with one.
  double sameAsNamed = 0.7;
  /// A finding needs this share of its best genes to follow it more closely than any better finding.
  double ownGenes = 0.25;

  /// The log-likelihood by which the two groups of a true split must beat one skewed group.
  double splitMargin = 5;

  int mostArtefacts = 3;
  /// A panel of fewer genes may have been chosen to shift together, so a shift of most of them proves nothing.
  int fewestForShift = 3000;
  /// An unnamed score that follows the samples' median level this closely is the arrays' brightness.
  double sameAsLevel = 0.9;
  /// An unnamed split that the median gene follows this closely is taken for a batch.
  double batchCorrelation = 0.3;
  /// Genes that agree this closely were measured by one probe.
  double sameProbe = 0.9995;

  /// Each gives two halves of the samples, for stability.
  int halvings = 5;
};

}  // namespace exprism
