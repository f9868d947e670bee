#pragma once

#include "discover/decompose/activities.h"
#include "discover/decompose/changes.h"
#include "discover/decompose/overlap.h"

namespace exprism {

/// For each sample, the component that beats random signatures by most, if any does. The genes keep their given
/// weights here, since weights learnt from the cohort would flatter random genes too.
std::vector<std::optional<int>> labelSamples(const Changes& changes, const std::vector<ComponentProfile>& profiles,
                                             const std::vector<OverlapCorrection>& corrections,
                                             const ActivitySettings& settings, Progress& progress);

}  // namespace exprism
