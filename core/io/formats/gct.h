#pragma once

#include "io/outline.h"

namespace exprism {

struct GctSizes {
  int rows = 0;
  int columns = 0;
  /// Besides the ids.
  int annotationColumns = 1;
  int annotationRows = 0;
};

/// As its second line states them; refuses a header that differs.
GctSizes gctSizesOf(const Outline& outline);

/// cmapR has written files that state more annotation rows than they have, so the rows must bear the number out:
/// they have text over the samples, or placeholders under the annotation columns.
int gctAnnotationRows(std::span<const Row> rows, const GctSizes& stated);

}  // namespace exprism
