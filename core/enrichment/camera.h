#pragma once

#include "enrichment/collection.h"
#include "markers/moderated_t.h"

namespace exprism {

struct CameraOptions {
  double correlation = 0.01;
  bool estimateCorrelation = false;
  bool confirm = true;

  void describe(OptionSheet& sheet);
};

/// The competitive test of limma's camera: whether a set's genes have higher or lower statistics than the other genes,
/// allowing for correlation within the set. The fit must have its residuals, and the index's universe only tested
/// genes.
GroupEnrichment camera(const GeneTests& fit, const SetIndex& sets, const Names& genes, const CameraOptions& settings,
                       const EnrichmentOptions& options, Progress& progress);

}  // namespace exprism
