#pragma once

#include "io/formats/long_matrix.h"

namespace exprism {

/// Nothing unless the table has a column of genes, a column of samples and one value to a row.
std::optional<LongPlan> planLong(const Outline& outline, const ReadOptions& options);

}  // namespace exprism
