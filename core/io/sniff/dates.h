#pragma once

#include "base/error.h"
#include "base/indices.h"

namespace exprism {

/// Turns the dates that spreadsheets make of gene symbols, such as 6-Sep, back into the symbols.
/// Returns the positions of the dates that could be either of two genes, which stay as they are.
Indices repairDates(Names& genes, Notes& notes);

}  // namespace exprism
