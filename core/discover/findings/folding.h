#pragma once

#include "discover/findings/candidates.h"
#include "discover/findings/naming.h"

namespace exprism {

/// One finding, as positions among the candidates.
struct CandidateFamily {
  int head = 0;
  /// Other views of the same programme, best first.
  Indices variants;
  double stability = 0;
};

/// Takes the candidates strongest first, and folds each one that repeats a stronger one under it.
std::vector<CandidateFamily> foldCandidates(const std::vector<FindingCandidate>& candidates,
                                            const std::vector<Naming>& names, const FindingRules& rules,
                                            Progress& progress);

/// Most telling first. Each place goes to the family that adds most to those before it.
std::vector<CandidateFamily> rankFamilies(const std::vector<CandidateFamily>& families,
                                          const std::vector<FindingCandidate>& candidates, const FindingRules& rules);

}  // namespace exprism
