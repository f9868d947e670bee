#pragma once

#include "base/data.h"
#include "base/progress.h"

namespace exprism {

/// ComBat (Johnson, Li and Rabinovic 2007) with parametric priors, as in the R package sva: removes each batch's shift
/// and scale from every gene, in place, and keeps what the covariates explain. With a batch of one sample only shifts
/// are removed. Returns the number of genes left as they were, for being constant or unmeasured within a batch.
/// Refuses covariates that cannot be told apart from the batches.
int combat(Matrix<float>& values, const std::vector<Indices>& batches, const std::vector<const Column*>& covariates,
           Progress& progress);

}  // namespace exprism
