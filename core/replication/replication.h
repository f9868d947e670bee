#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "replication/model.h"

// Clinical and survival associations: which to record in a model, and whether they hold in another cohort.
namespace exprism {

enum class ReplicationVerdict : std::uint8_t { Replicated, SameDirection, NotReplicated, Untested };
constexpr auto namesOf(ReplicationVerdict) {
  return std::array{"replicated", "same-direction", "not-replicated", "untested"};
}

struct Replication {
  GroupEffect original;
  /// Undefined if the new cohort lacks the feature or the group.
  std::optional<GroupEffect> observed;
  ReplicationVerdict verdict = ReplicationVerdict::Untested;
};

/// For each group: each column's strongest effect at a false discovery rate of 5%, and survival at p < 0.05.
std::vector<GroupEffect> significantEffects(const Cohort& cohort, const std::vector<Group>& groups, Notes& notes,
                                            Progress& progress);

/// An effect is replicated if it goes the same way at p < 0.05.
std::vector<Replication> replicate(const std::vector<GroupEffect>& originals, const Cohort& cohort,
                                   const std::vector<Group>& groups, Notes& notes, Progress& progress);

}  // namespace exprism
