#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/data.h"
#include "discover/decompose/solver.h"

namespace exprism {

/// What is done to a sample's values before they are fitted.
enum class Normalisation : std::uint8_t {
  None,
  /// Logarithms are undone, since tissues mix on the linear scale.
  Linear,
  /// Each gene is centred on its median in the cohort.
  Median,
  /// Each gene is standardised within the cohort.
  ZScore,
  /// Each gene is standardised by its mean and spread in the perturbation experiment.
  Panel,
  /// Each sample is centred on the median of its own genes.
  WithinSample,
};
constexpr auto namesOf(Normalisation) {
  return std::array{"none", "linear", "median", "z-score", "panel", "within-sample"};
}

/// One column of C, without its zeros.
struct ComponentProfile {
  std::string name;
  /// Empty unless it is a gene set that belongs to one.
  std::string hallmark;
  /// Positions among the model's genes.
  Indices genes;
  std::vector<double> values;
};

/// All that is needed to decompose any sample. It holds nothing about a single patient.
struct FrozenDecomposition {
  Names genes;
  std::vector<ComponentProfile> components;
  Normalisation normalise = Normalisation::None;
  /// For Linear: values on the log scale are log2(x + pseudocount).
  double pseudocount = 0;
  /// One of each for each gene: a value x is fitted as (x - centre) / spread.
  std::vector<double> centres;
  std::vector<double> spreads;
  Variant variant = Variant::L;
  Penalty penalty;
};

/// A model, with its genes found in a cohort.
struct BoundModel {
  FrozenDecomposition model;
  /// The cohort's row for each of the model's genes.
  Indices rows;
  /// How many genes the components came with.
  int genesOffered = 0;
  /// For mixtures, where measured: what a typical sample's non-negative weights add up to.
  double typicalSum = 1;
  /// The components are levels, and samples are mixtures of them. Else they are changes.
  bool isMixture = false;
  /// A mixture whose weights are fitted on logarithms as they stand, which its fractions must undo.
  bool bothAreLogs = false;
  /// Its genes were centred on the cohort that it is bound to.
  bool centredOnCohort = false;
  /// For each component, how many genes it came with; empty if that is not known.
  Indices genesListed;
  /// For each gene set, the lineage of cells outside the tumour that it marks, or nothing.
  Names lineages;
};

/// Whether its centres and spreads were learnt from data.
inline bool hasCentres(const FrozenDecomposition& model) {
  using enum Normalisation;
  return model.normalise == Median || model.normalise == ZScore || model.normalise == Panel;
}

inline Names componentNames(const FrozenDecomposition& model) {
  Names names;
  for (const auto& component : model.components) names.push_back(component.name);
  return names;
}

}  // namespace exprism
