#pragma once

#include "base/data.h"
#include "base/error.h"

// Rows of a matrix that stand for the same gene.
namespace exprism {

/// The rows of each distinct name, in order of first appearance. Blank names are left out.
std::vector<Indices> rowsByName(const Names& names);

/// The first row of each.
Indices firstRowsByName(const Names& names);

/// The row with the greatest variance; of equals, the one with more values, then the higher mean, then the higher
/// values from the left. Row order never decides.
int mostVariableOf(const Matrix<float>& values, const Indices& rows);

/// Gives each row its symbol, where that is not blank. Of the rows that share one, the highest takes it and the others
/// keep their ids, so that no row is lost.
void renameGenes(Names& ids, const Names& symbols, const Matrix<float>& values, Notes& notes);

/// In place; the rows must be in ascending order.
void keepRows(Matrix<float>& values, const Indices& rows);

}  // namespace exprism
