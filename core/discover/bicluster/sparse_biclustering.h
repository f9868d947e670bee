#pragma once

#include "base/options.h"
#include "discover/bicluster/bicluster.h"

// A chequerboard of block means under a lasso penalty (Tan and Witten 2014).
namespace exprism {

struct SparseBcOptions {
  int geneGroups = 10;
  int sampleGroups = 10;
  /// Empty for a grid scaled to the data.
  std::vector<double> lambdas;
  bool joinBlocks = true;

  void describe(OptionSheet& sheet);
};

/// The blocks whose mean is not shrunk to zero.
BlockSearch searchSparseBc(const Matrix<float>& values, const SparseBcOptions& options, int seed, Progress& progress);

}  // namespace exprism
