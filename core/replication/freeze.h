#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "discover/decompose/options.h"
#include "replication/model.h"

namespace exprism {

/// Each group becomes a signature of its own genes, or of its best markers if it has none.
/// Groups that expression cannot draw are left out.
FrozenModel freezeGroups(const Cohort& cohort, const std::vector<Group>& groups, Notes& notes, Progress& progress);

FrozenModel freezeComponents(const DecomposeInputs& inputs, const DecomposeOptions& options, Notes& notes,
                             Progress& progress);

}  // namespace exprism
