#pragma once

#include "base/options.h"
#include "discover/bicluster/bicluster.h"

// Sparse singular value decomposition (Lee, Shen, Huang and Marron 2010), with the conventions of R's s4vd.
namespace exprism {

struct SsvdOptions {
  double gamma = 2;

  void describe(OptionSheet& sheet);
};

BlockSearch searchSsvd(const Matrix<float>& values, const SsvdOptions& options, int count, Progress& progress);

}  // namespace exprism
