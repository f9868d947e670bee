#pragma once

#include "enrichment/collection.h"
#include "markers/moderated_t.h"

namespace exprism {

/// The competitive test of limma's camera: whether a set's genes have higher or lower statistics than the other genes,
/// allowing for the correlation within the set. Unless `correlation` fixes that, each set's own is estimated from the
/// fit's residuals, which must then have been kept. The index's universe must hold only genes that were tested.
GroupEnrichment camera(const GeneTests& fit, const SetIndex& sets, const Names& genes,
                       std::optional<double> correlation, const EnrichmentOptions& options, Progress& progress);

}  // namespace exprism
