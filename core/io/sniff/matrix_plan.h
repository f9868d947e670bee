#pragma once

#include "io/formats/wide_matrix.h"

namespace exprism {

MatrixPlan planMatrix(const Outline& outline, const ReadOptions& options, Notes& notes);

/// Asks if the cells can be read with either mark.
DecimalMark guessDecimalMark(std::span<const Row> rows, const Indices& columns, Separator separator);

}  // namespace exprism
