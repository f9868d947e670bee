#pragma once

#include "base/bitset.h"
#include "base/data.h"
#include "base/error.h"
#include "base/progress.h"
#include "cluster/boundary.h"
#include "discover/findings/rules.h"

// Biclusters, contexts and activities in one form, so that they can be compared.
namespace exprism {

enum class FindingMethod : std::uint8_t { Biclusters, Contexts, Activities };
constexpr auto namesOf(FindingMethod) { return std::array{"biclusters", "contexts", "activities"}; }

/// The cohort's most variable genes, each centred and of unit length, so that products are correlations.
struct StandardGenes {
  StandardGenes(const Cohort& cohort, int mostGenes, Progress& progress);

  SharedNames genes;
  SharedNames samples;
  Matrix<float> unit;
  /// Each sample's median distance from the genes' medians: how bright its array was.
  std::vector<float> levels;
  Notes notes;
};

/// The fewest samples on either side of a cut.
constexpr int smallestSide = 3;

struct SignedGene {
  int gene = 0;
  bool high = true;
};

struct FindingCandidate {
  FindingMethod method = FindingMethod::Biclusters;
  /// What its method calls it.
  std::string source;
  Bitset members;
  /// The source's own score, before any cut or redrawing.
  std::vector<float> sourceScores;
  /// Strongest first.
  std::vector<SignedGene> markers;
  /// Higher in the members, with mean 0 and standard deviation 1.
  std::vector<float> scores;
  /// Where the scores divide best, which need not be at the edge of the members.
  Boundary boundary;
  bool isSplit = false;
  /// Of each gene with membership.
  std::vector<float> correlations;
  /// The share of variance that membership explains in its best markers, weighted by 1 / rank.
  double strength = 0;
  /// The share of the variance of membership that the leading principal components explain.
  double prominence = 0;
};

struct CandidateSources {
  std::vector<Group> biclusters;
  std::vector<Group> contexts;
  /// activities(sample, component), with samples in the order of the cohort.
  Names components;
  Matrix<double> activities;
};

/// A bicluster keeps its samples and genes. A context holds only the extremes of its programme, and an activity has
/// no members at all, so both are cut where their scores divide, and get the genes that follow that cut.
std::vector<FindingCandidate> candidatesOf(const Cohort& cohort, const StandardGenes& data,
                                           const CandidateSources& sources, const FindingRules& rules,
                                           Progress& progress);

/// The standardised mean of the markers, each with its sign.
std::vector<float> markerScores(const StandardGenes& data, std::span<const SignedGene> markers);

/// The genes whose correlations are largest in size and at least `least`, largest first.
std::vector<SignedGene> strongestMarkers(std::span<const float> correlations, int most, double least = 0);

/// The same split, told from its other side.
void turnRound(FindingCandidate& candidate);

Group groupOf(const FindingCandidate& candidate, const StandardGenes& data);

}  // namespace exprism
