#pragma once

#include "discover/bicluster/consensus/panel.h"

namespace exprism::consensus {

/// A split of the samples, and how the genes follow it.
struct Candidate {
  Bitset samples;
  /// Of each gene of the cohort with membership.
  std::span<const float> correlations;
  double strength = 0;
  /// Found by clustering the samples; otherwise only from the genes.
  bool fromClusters = false;
  /// Its module's scores leave a gap between the two sides.
  bool bimodal = false;
};

/// The mean share of variance explained in so many of the best genes.
double strengthOf(std::span<const float> correlations, int genes);

/// The candidate's genes, strongest first, without those that merely follow a bimodal rival that overlaps it.
Indices markersOf(const Candidate& candidate, const std::vector<Candidate>& rivals, const MarkerRules& rules);

}  // namespace exprism::consensus
