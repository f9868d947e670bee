#pragma once

#include "discover/decompose/decompose.h"
#include "replication/coherence.h"
#include "replication/replication.h"

namespace exprism {

enum class ModelCentring : std::uint8_t { Model, Cohort };
constexpr auto namesOf(ModelCentring) { return std::array{"model", "cohort"}; }

struct ApplyOptions {
  std::optional<ModelCentring> centring;
  int seed = 1;

  void describe(OptionSheet& sheet);
};

struct AppliedSignature {
  std::string name;
  int genesInModel = 0;
  int genesFound = 0;
  Names missingGenes;
  /// For each sample, its distance above the threshold in standard deviations of the model's scores. Undefined where
  /// too few genes have values.
  std::vector<std::optional<float>> margins;
  /// Undefined if it called no sample in or out: too few of its genes were found, or the cohort does not show the
  /// group.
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
