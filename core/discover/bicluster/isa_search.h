#pragma once

#include "base/options.h"
#include "discover/bicluster/bicluster.h"
#include "discover/bicluster/isa_filter.h"

// ISA from random seeds over a grid of thresholds, and AP-ISA, whose seeds and thresholds follow clusters of samples.
namespace exprism {

struct IsaOptions {
  int clusters = 5;
  int seeds = 100;
  int seedSize = 2;
  MatrixSide seedSide = MatrixSide::Genes;
  /// Empty lists leave the choice to the method.
  std::vector<double> seedsPerCluster;
  std::vector<double> geneThresholds;
  std::vector<double> sampleThresholds;
  ScoreDirection direction = ScoreDirection::Up;
  ScoreDirection sampleDirection = ScoreDirection::Up;

  void describe(OptionSheet& sheet);
};

BlockSearch searchIsa(const Matrix<float>& values, const IsaOptions& options, ChanceFilter filter, int seed,
                      Progress& progress);
BlockSearch searchApIsa(const Matrix<float>& values, const IsaOptions& options, ChanceFilter filter, int seed,
                        Progress& progress);

/// The sample threshold for seeds from a cluster that holds this share of the samples.
double thresholdForShare(double share);

}  // namespace exprism
