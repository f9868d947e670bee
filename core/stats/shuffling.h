#pragma once

#include "base/progress.h"

namespace exprism {

/// Besag and Clifford's sequential Monte Carlo p-value. It draws until `enough` draws were as extreme as the data, or
/// `most` were made, so that only small p-values cost many.
template <class Draw>
double sequentialP(int enough, int most, Progress& progress, Draw&& drawIsAsExtreme) {
  int extreme = 0;
  for (int draw = 1; draw <= most; ++draw) {
    if (drawIsAsExtreme() && ++extreme == enough) return 1.0 * enough / draw;
    if (draw % 256 == 0) progress.check();
  }
  return (extreme + 1.0) / (most + 1);
}

}  // namespace exprism
