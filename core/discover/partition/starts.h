#pragma once

#include "discover/bicluster/bicluster.h"
#include "discover/bicluster/group_genes.h"
#include "discover/partition/ensemble.h"

// Where the runs of an ensemble begin. Each start refers to the settings, which must outlive it.
namespace exprism::partition {

/// k-means on the principal components of each view in turn, at each scaling.
Start startInViews(std::vector<Svd> views, const PartitionSettings& settings);

/// k-means on the scores of a few biclusters. The values are genes by samples.
Start startFromScores(const Matrix<float>& values, const std::vector<Block>& biclusters,
                      const PartitionSettings& settings);

/// Biclusters that hardly overlap are a class each, and the samples that remain are the last. Those with markers of
/// their own are drawn most often: k-means overlooks them wherever something broader varies more.
Start startFromTiling(const GroupCorrelations& correlations, const std::vector<Block>& biclusters, int samples,
                      const PartitionSettings& settings, Progress& progress);

}  // namespace exprism::partition
