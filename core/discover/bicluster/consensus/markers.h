#pragma once

#include "discover/bicluster/consensus/panel.h"

namespace exprism::consensus {

/// A split of the samples, and how the genes follow it.
struct Candidate {
  Bitset samples;
  /// Of each gene of the cohort with membership.
  std::span<const float> correlations;
  /// The share of their variance that the split explains in its 20 best genes.
  double strength = 0;
  /// Found from the genes, not by clustering the samples.
  bool fromModule = false;
  /// Its module's scores leave a gap between the two sides.
  bool distinct = false;
  /// It recurs in nearly every clustering.
  bool firm = false;
  /// A part of the main body, whose other side is no group.
  bool core = false;
};

/// The mean share of variance explained in so many of the best genes.
double strengthOf(std::span<const float> correlations, int genes);

/// The candidate's genes, strongest first, without those that merely follow a distinct rival that overlaps it.
Indices markersOf(const Candidate& candidate, const std::vector<Candidate>& rivals);

}  // namespace exprism::consensus
