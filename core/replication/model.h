#pragma once

#include <optional>

#include "discover/decompose/model.h"

// What a model file holds. Every number in it sums up a gene or a group: none belongs to one patient.
// These structs are the file format: a change that older readers would misread needs a new version.
namespace exprism {

struct ModelGene {
  std::string name;
  double mean = 0;
  double sd = 1;
  /// In the score; for a reference gene, its largest correlation, in size, with any group.
  double weight = 0;
  /// With membership of the group, where that is not its weight.
  std::optional<double> correlation;
};

inline double correlationOf(const ModelGene& gene) { return gene.correlation.value_or(gene.weight); }

/// A sample's score is the sum of weight * (value - mean) / sd over the genes, divided by that of weight * correlation.
struct FrozenSignature {
  std::string name;
  std::vector<ModelGene> genes;
  /// Samples that score above it are in the group.
  double threshold = 0;
  /// The remaining fields describe the model's own cohort. This is the standard deviation of its scores.
  double spread = 1;
  double share = 0;
  /// The adjusted Rand index between the group and the samples above the threshold.
  double fidelity = 0;
  /// The same when each sample is called by a signature made without it. Older models lack it.
  std::optional<double> heldOutFidelity;
  double coherence = 0;
};

enum class AssociationKind : std::uint8_t { Category, Measurement, Survival };
constexpr auto namesOf(AssociationKind) { return std::array{"category", "measurement", "survival"}; }

/// One group against the rest, in one clinical feature.
struct GroupEffect {
  std::string group;
  AssociationKind kind = AssociationKind::Category;
  /// A column, or the label of an endpoint.
  std::string feature;
  /// Empty unless the feature is a category.
  std::string level;
  /// The level's share in the group, the chance that a member's value exceeds an outsider's, or the hazard ratio.
  double effect = 0;
  /// What that would be with no association: the level's share in the rest, a half, or 1.
  double neutral = 0;
  double p = 1;
};

struct FrozenModel {
  static constexpr const char* formatName = "exprism-model";
  static constexpr int newestVersion = 1;

  std::string format = formatName;
  int version = newestVersion;
  /// The analysis that was run, such as "biclusters" or "decomposition"; "groups" if they were given.
  std::string source = "groups";
  int sampleCount = 0;
  /// The rows of its cohort's file, before any were dropped. Older models lack it.
  std::optional<int> rowsInFile;
  std::vector<FrozenSignature> signatures;
  std::optional<FrozenDecomposition> decomposition;
  /// Genes that hardly differ between the groups. If they move in other data, the platform or the scale has changed.
  std::vector<ModelGene> reference;
  std::vector<GroupEffect> associations;
};

}  // namespace exprism
