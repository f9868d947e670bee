#pragma once

#include "association/association.h"

namespace exprism {

/// Fills the features and trees from the tested columns.
void addOverview(AssociationResult& result, const AssociationOptions& options, Progress& progress);

}  // namespace exprism
