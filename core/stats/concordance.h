#pragma once

#include "stats/survival.h"

namespace exprism {

/// Harrell's C, as R's concordance: of the pairs in which one subject is known to have failed first, the share in which
/// that one has the higher score. Ties count half. With strata, only pairs within one count.
double concordanceOf(const FollowUp& followUp, std::span<const double> scores, const std::vector<Indices>& strata = {});

}  // namespace exprism
