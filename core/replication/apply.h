#pragma once

#include "discover/decompose/decompose.h"
#include "replication/replication.h"

namespace exprism {

enum class ModelCentring : std::uint8_t { Model, Cohort };
constexpr auto namesOf(ModelCentring) { return std::array{"model", "cohort"}; }

struct ApplyOptions {
  std::optional<ModelCentring> centring;
  int seed = 1;

  void describe(OptionSheet& sheet);
};

/// Whether a signature's genes still rise and fall together.
struct CoherenceTest {
  /// The mean correlation between two of them, signed by their weights.
  double coherence = 0;
  /// Against as many genes drawn at random, given the same signs.
  double p = 1;
  bool holds = false;
};

struct AppliedSignature {
  std::string name;
  int genesInModel = 0;
  int genesFound = 0;
  Names missingGenes;
  /// For each sample, its distance above the threshold in standard deviations of the model's scores. Undefined where
  /// too few genes have values.
  std::vector<std::optional<float>> margins;
  /// Undefined if too few of its genes were found to use it.
  std::optional<int> members;
  double modelShare = 0;
  double modelCoherence = 0;
  /// Undefined for fewer than ten samples.
  std::optional<CoherenceTest> test;
};

struct AppliedModel {
  std::string source;
  Names samples;
  /// Of the signatures that could be used, or of the decomposition.
  std::vector<Group> groups;
  std::vector<AppliedSignature> signatures;
  std::optional<Decomposition> decomposition;
  std::vector<Replication> associations;
  /// Distinct genes, without the reference genes.
  int genesInModel = 0;
  int genesFound = 0;
  int modelSamples = 0;
  ModelCentring centring = ModelCentring::Model;
  Notes notes;
};

AppliedModel applyModel(const FrozenModel& model, const Cohort& cohort, const ApplyOptions& options,
                        Progress& progress);

}  // namespace exprism
