#pragma once

#include "discover/findings/candidates.h"

namespace exprism {

/// Chooses the candidate's genes again on half of the samples, scores the other half with them, and cuts those scores
/// without looking at the members. Returns the mean Jaccard index between that cut and the members.
double splitHalfStability(const FindingCandidate& candidate, const StandardGenes& data, const FindingRules& rules,
                          int seed, Progress& progress);

}  // namespace exprism
