#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"
#include "base/progress.h"
#include "base/variable.h"

namespace exprism {

struct EnrichmentInputs {
  Handle<Cohort> cohort;
  std::optional<Handle<GeneSets>> geneSets;
  /// One gene set by its members, tested in place of `geneSets`.
  std::optional<Names> overlapWith;
  std::vector<Group> groups;
  /// Lists of genes to test as further groups.
  std::optional<Handle<GeneSets>> genes;
  /// The genes that all the groups' genes were chosen from, in place of each group's own universe.
  std::optional<Names> universe;
  /// One list of genes by its members, tested in place of `groups`.
  std::optional<Names> query;
  std::vector<VariableSet> variables;
};

struct EnrichmentOptions {
  std::optional<int> minSize;
  std::optional<int> maxSize;
  int top = 25;
  double fdr = 0.05;

  void describe(OptionSheet& sheet);
};

enum class Direction : std::uint8_t { Up, Down };
constexpr auto namesOf(Direction) { return std::array{"up", "down"}; }

/// A walk down the ranked genes that rises at the set's, by their share of its absolute statistics, and falls evenly
/// at the others. Genes that tie are passed in one straight step.
struct RunningScore {
  /// How many genes have been passed at the start and the end of each step that holds a gene of the set.
  Indices ranks;
  std::vector<float> scores;
};

struct RankedEvidence {
  double t = 0;
  /// Of the set's own shift, against its variation between samples. Where sets are confirmed, their order and `q`
  /// come from the larger of this and `p`.
  double shiftP = 1;
  /// The mean between the residuals of the set's genes; undefined for a set of one.
  std::optional<double> correlation;
  RunningScore running;
};

struct EnrichedSet {
  std::string name;
  std::string description;
  /// Among the group's higher genes, or its lower ones. A list without directions counts as higher.
  Direction direction = Direction::Up;
  /// Its genes within the universe, and all that it names.
  int size = 0;
  int members = 0;
  /// Those shared with the group; for the ranked test, those up to the running score's peak, strongest first.
  Names genes;
  /// Their number over that expected by chance.
  double fold = 0;
  double p = 1;
  /// Benjamini and Hochberg's, over all the sets tested for this group, in both directions.
  double q = 1;
  std::optional<RankedEvidence> ranked;
};

/// What was tested: the group's own genes, its markers, a list without samples, or all genes in rank order.
enum class GeneSource : std::uint8_t { Own, Markers, List, Ranks };
constexpr auto namesOf(GeneSource) { return std::array{"own", "markers", "list", "ranks"}; }

struct DirectionTally {
  /// Within the universe.
  int genes = 0;
  /// How many sets pass the false discovery rate, listed or not.
  int significant = 0;
};

struct GroupEnrichment {
  std::string name;
  GeneSource source = GeneSource::Own;
  /// For markers and ranks: what the group was compared with.
  std::optional<std::string> against;
  /// Its genes within the universe, and all that were given.
  int size = 0;
  int given = 0;
  int universe = 0;
  int setsTested = 0;
  /// In both directions together.
  int significant = 0;
  DirectionTally up;
  DirectionTally down;
  /// The best of each direction, smallest p first.
  std::vector<EnrichedSet> sets;
};

struct EnrichmentResult {
  std::vector<GroupEnrichment> groups;
  /// The largest of any group.
  int universe = 0;
  int setsTested = 0;
  int minSize = 0;
  int maxSize = 0;
  double fdr = 0;
  Notes notes;
};

/// Hypergeometric over-representation of each gene set among each group's higher genes, and among its lower ones.
EnrichmentResult enrich(const EnrichmentInputs& inputs, const EnrichmentOptions& options, Progress& progress);

}  // namespace exprism
