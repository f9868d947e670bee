#pragma once

#include "clinical/variables.h"
#include "discover/bicluster/search_matrix.h"

namespace exprism::partition {

/// Replaces each gene by its residuals from a least-squares fit on the variables: on each level of a category, such
/// as a batch, and on the value of a number, such as a finding's score. A missing value is a level of its own.
void setAside(SearchMatrix& matrix, const VariableFinder& finder, const std::vector<VariableColumn>& variables,
              Progress& progress);

}  // namespace exprism::partition
