#pragma once

#include <deque>

#include "enrichment/enrichment.h"
#include "enrichment/set_index.h"

// What over-representation and the ranked test have in common.
namespace exprism {

/// The gene sets of one analysis, matched to its cohort, which must outlive it.
class SetCollection {
 public:
  SetCollection(const Cohort& cohort, const EnrichmentInputs& inputs, const EnrichmentOptions& options,
                Progress& progress);

  Indices rowsOf(const Names& names) { return lists_.rowsOf(names); }
  /// The universe that the inputs give, else all the cohort's genes.
  [[nodiscard]] const Bitset& universe() const { return universe_; }
  /// Made once for each different universe, and valid as long as the collection.
  const SetIndex& indexFor(const Bitset& universe);
  /// Adds the totals and the notes. Refuses if no set could be tested.
  [[nodiscard]] EnrichmentResult resultOf(std::vector<GroupEnrichment> groups) const;

 private:
  const Cohort& cohort_;
  double fdr_;
  Handle<GeneSets> sets_;
  GeneLists lists_;
  Bitset universe_;
  std::vector<MatchedSet> matched_;
  SetSizes sizes_;
  std::deque<SetIndex> indices_;
};

/// One set in one direction.
struct SetTest {
  int set = 0;
  Direction direction = Direction::Up;
  double p = 1;
};

/// Adjusts for `testCount` tests, of which those not given have p = 1, counts those that pass, and lists the best of
/// each direction. `complete` fills in what depends on the kind of test.
void listBestSets(GroupEnrichment& group, const SetIndex& sets, const std::vector<SetTest>& tests, int testCount,
                  const EnrichmentOptions& options, const std::function<void(int set, EnrichedSet&)>& complete);

}  // namespace exprism
