#pragma once

#include "base/bitset.h"
#include "base/indices.h"
#include "base/matrix.h"
#include "base/progress.h"
#include "discover/partition/settings.h"

// From many runs to the few partitions that they keep arriving at.
namespace exprism::partition {

/// The vote of the runs that lie near one another.
struct Vote {
  /// Classes are numbered from the largest, and none is empty.
  Indices labels;
  int classes = 0;
  /// For each sample, the share of the vote that its class won.
  std::vector<double> confidence;
  /// The mean, over all runs, of a power of their adjusted Rand index with it: about the share that are nearly it.
  double support = 0;
  /// The mean adjusted Rand index of the runs with it.
  double stability = 0;
};

/// The members of each class.
std::vector<Bitset> classesOf(const Indices& labels);

/// Best supported first. Averaging all the runs would blend structures that have nothing to do with each other, such
/// as subtype and batch; so each vote is among the neighbours of one typical run.
/// Of those attempted, the runs that were left out count as disagreeing.
std::vector<Vote> recurringPartitions(const std::vector<Indices>& runs, int attempted,
                                      const PartitionSettings& settings, Progress& progress);

/// For each two of the samples, the percentage of runs that put them together.
Matrix<std::uint8_t> consensusMatrix(const std::vector<Indices>& runs, const Indices& samples);

}  // namespace exprism::partition
