#pragma once

#include "discover/bicluster/search_matrix.h"
#include "discover/partition/partitions.h"
#include "discover/partition/voting.h"

// From a matrix to its best few partitions, before they have names.
namespace exprism::partition {

struct Candidate {
  Vote vote;
  PartitionBasis basis = PartitionBasis::VariableGenes;
  PartitionEvidence evidence;
  /// Higher is better.
  double rank = 0;
  /// The samples of its consensus matrix.
  Indices shown;
  Matrix<std::uint8_t> together;
};

struct ClassCounts {
  int fewest = 2;
  int most = 2;
  /// If the user gave the number, partitions are reported even where the data do not support them.
  bool given = false;
};

struct PartitionSearch {
  /// Best first.
  std::vector<Candidate> chosen;
  /// For each number of classes, its best partition.
  std::vector<PartitionEvidence> tried;
};

/// The matrix is the cohort's, and the cohort serves only to tell which genes they are.
PartitionSearch searchPartitions(const Cohort& cohort, const SearchMatrix& matrix, ClassCounts counts,
                                 const PartitionSettings& settings, int seed, Progress& progress);

}  // namespace exprism::partition
