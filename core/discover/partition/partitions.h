#pragma once

#include "base/error.h"
#include "base/options.h"
#include "base/progress.h"
#include "base/variable.h"
#include "discover/findings/naming.h"

// One label for each sample: the few distinct ways in which a cohort divides into classes, if it does.
namespace exprism {

struct PartitionInputs {
  Handle<Cohort> cohort;
  /// Scores that may be set aside, such as those of findings.
  std::vector<VariableSet> variables;
  /// For naming the classes.
  NamingSets sets;
};

struct PartitionOptions {
  std::optional<int> clusters;
  Names setAside;
  int seed = 1;

  void describe(OptionSheet& sheet);
};

/// What a partition was drawn from: all of the most variable genes, only the genes of known programmes, or biclusters
/// that hardly overlap.
enum class PartitionBasis : std::uint8_t { VariableGenes, Programmes, Biclusters };
constexpr auto namesOf(PartitionBasis) { return std::array{"variable genes", "known programmes", "biclusters"}; }

/// What speaks for a partition.
struct PartitionEvidence {
  int clusters = 0;
  /// Its mean adjusted Rand index with the runs that sought as many classes, on other samples and genes.
  double stability = 0;
  /// The log-likelihood, for each sample, by which its classes beat one normal distribution.
  double gain = 0;
  /// The gain that one normal distribution seldom reaches.
  double nullGain = 0;
  /// Whether it recurs, its gain beats the null's, and each class is needed for that. If not, it may only cut
  /// gradients.
  bool supported = false;
};

struct ConsensusMatrix {
  /// Class by class, the most confident first. Of a large cohort, an even selection.
  Names samples;
  /// For each two of them, the percentage of the runs that put them together.
  Matrix<std::uint8_t> together;
};

struct PartitionClass {
  /// With its marker genes, and named after them as a finding would be.
  Group group;
  FindingKind kind = FindingKind::Unclassified;
  /// Why it may be an artefact.
  std::optional<std::string> caution;
  /// Its first markers, by their symbols, and whether each is higher in it.
  Names leadGenes;
  std::vector<bool> leadHigh;
};

struct Partition {
  /// For each sample: the name of its class, and the share of the vote that the class won.
  Names labels;
  std::vector<double> confidence;
  /// Largest first.
  std::vector<PartitionClass> groups;
  PartitionBasis basis = PartitionBasis::VariableGenes;
  PartitionEvidence evidence;
  ConsensusMatrix consensus;
};

struct Partitions {
  Names samples;
  /// Best first. Unless the number of classes was given, only those that are supported, and so perhaps none.
  std::vector<Partition> partitions;
  /// The classes of the best one.
  std::vector<PartitionClass> groups;
  /// For each number of classes tried, its best partition.
  std::vector<PartitionEvidence> tried;
  /// The variables that were regressed out first.
  Names setAside;
  Notes notes;
};

/// The result does not depend on the order of the cohort's genes and samples, nor on how their names are spelt.
Partitions findPartitions(const PartitionInputs& inputs, const PartitionOptions& options, Progress& progress);

}  // namespace exprism
