#pragma once

#include "quality/components.h"

namespace exprism {

struct DuplicateLimits {
  /// Two samples are one if they lie within this share of the usual distance from a sample to its third neighbour.
  double closeness = 0.3;
  /// With fewer genes, samples come that close by chance, and only equal ones count.
  int fewestGenesForCloseness = 50;
  int fewestGenes = 10;
};

struct Duplicate {
  std::string sample;
  /// The earlier sample that it repeats.
  std::string of;
  /// Equal in every gene.
  bool identical = false;
  /// Their distance as a share of the usual one between neighbours.
  double distance = 0;
};

/// For each sample, the few others that lie nearest among the components, nearest first, after their squared distances.
using Neighbours = std::vector<std::vector<std::pair<float, int>>>;
Neighbours neighboursAmong(const CohortComponents& pca, Progress& progress);

/// Samples that are in the cohort twice, under two names or as technical replicates. The components propose
/// neighbours, and the genes judge them.
std::vector<Duplicate> findDuplicates(const Cohort& cohort, const Indices& genes, Neighbours neighbours,
                                      Progress& progress, const DuplicateLimits& limits = {});

}  // namespace exprism
