#pragma once

#include "base/options.h"
#include "discover/bicluster/bicluster.h"
#include "discover/bicluster/signature.h"

// Large average submatrices (Shabalin, Weigman, Perou and Nobel 2009).
namespace exprism {

struct LasOptions {
  double minScore = 1;
  int searches = 1000;
  int agreeingSearches = 5;
  bool dampTails = false;

  void describe(OptionSheet& sheet);
};

BlockSearch searchLas(const Matrix<float>& values, const LasOptions& options, ScoreDirection direction, int count,
                      int seed, Progress& progress);

}  // namespace exprism
