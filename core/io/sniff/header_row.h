#pragma once

#include "io/outline.h"

namespace exprism {

/// Splits the first rows of a file into the outline's preamble, header and body.
void divide(std::vector<Row> rows, Outline& outline, const ReadOptions& options);

}  // namespace exprism
