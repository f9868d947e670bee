#pragma once

#include <optional>

#include "base/data.h"
#include "base/progress.h"

// From a group's genes and their directions to a name, a kind, and the evidence for both.
namespace exprism {

enum class FindingKind : std::uint8_t { Programme, Microenvironment, Region, Artefact, Unclassified };
constexpr auto namesOf(FindingKind) {
  return std::array{"tumour programme", "microenvironment", "genomic region", "likely artefact", "unclassified"};
}

/// Built-in collections that add to the vocabulary.
struct NamingSets {
  static constexpr bool flattened = true;

  std::optional<Handle<GeneSets>> hallmarkSets;
  std::optional<Handle<GeneSets>> positionalSets;
  std::optional<Handle<GeneSets>> cellMarkers;
};

struct NamingRules {
  /// Each set is tested among so many of the group's first genes, and its best test counts.
  std::array<int, 5> depths{5, 10, 25, 50, 100};
  /// The chance that a group of unrelated genes gets a name, at most.
  double significance = 0.01;
  int fewestShared = 3;
  /// The least share of those genes that must be in the set and go the same way.
  double leastShare = 0.1;
  /// The same for broad sets (Hallmark, regions), and for topics that cast doubt on a group.
  double leastShareIfBroad = 0.2;
  /// Another organ is a neighbour, not the tumours' lineage, if its genes are high in under this share of samples.
  double neighbourShare = 1.0 / 3;
  /// So many genes are shown in each direction, since a name may rest on either.
  int leadGenes = 8;
};

/// A gene set that is over-represented among a group's first genes.
struct NameEvidence {
  /// What the set stands for: "Proliferation". Several sets may stand for one topic.
  std::string topic;
  /// The name that it would give: "Proliferation low".
  std::string name;
  FindingKind kind = FindingKind::Programme;
  /// Why it may be an artefact.
  std::optional<std::string> caution;
  std::string set;
  std::string collection;
  bool high = true;
  /// Its members among the group's first `depth` genes.
  Names genes;
  int depth = 0;
  /// Hypergeometric, with Bonferroni's correction for all sets, depths and both directions.
  double p = 1;
};

struct Naming {
  std::string name;
  FindingKind kind = FindingKind::Unclassified;
  /// Unset where the name only lists the lead genes.
  std::optional<std::string> topic;
  std::optional<std::string> caution;
  /// Its first genes in each direction, by their symbols where the cohort has only identifiers.
  Names leadGenes;
  /// Whether each of those is higher in the group.
  std::vector<bool> leadHigh;
  /// The best set of each topic and direction, strongest first.
  std::vector<NameEvidence> evidence;
};

/// One naming for each group, whose genes must come strongest first. Two groups may get the same name, and a group
/// without genes keeps its own.
std::vector<Naming> nameGroups(const Cohort& cohort, const std::vector<Group>& groups, const NamingSets& sets,
                               Progress& progress, const NamingRules& rules = {});

/// Whether the vocabulary holds enough of its genes for the lack of a name to mean something.
bool knowsGenesOf(const Cohort& cohort);

/// Where the vocabulary's programmes, amplicons and surrounding cells have their genes among some of the cohort's.
Indices programmeGenesAmong(const Names& genes, const Cohort& cohort);

/// Takes the name that one piece of its evidence gives.
void nameAfter(Naming& naming, const NameEvidence& evidence);

/// "PLIN1, ADIPOQ, GPD1 low": the first genes that go the way of the very first.
std::string leadGenesInWords(const Naming& naming);

}  // namespace exprism
