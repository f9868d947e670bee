#pragma once

#include <vector>

#include "base/bitset.h"
#include "base/matrix.h"
#include "base/progress.h"
#include "cluster/boundary.h"
#include "cluster/selection.h"

namespace exprism::consensus {

/// A cohort's values, and the most variable genes among them, in which the search is made.
struct Panel {
  Panel(const Matrix<float>& cohortValues, int mostGenes, Progress& progress);
  /// The same cohort with other genes.
  Panel(const Panel& other, Indices chosenGenes, Progress& progress);

  [[nodiscard]] int samples() const { return values.columns(); }
  /// The fewest samples on either side of a split.
  [[nodiscard]] int smallestGroup() const { return std::max(3, samples() / 200); }
  [[nodiscard]] bool admits(const Bitset& group) const {
    return std::min(group.count(), samples() - group.count()) >= smallestGroup();
  }
  /// Of every gene of the cohort (columns) with membership of each group (rows).
  [[nodiscard]] Matrix<float> correlations(const std::vector<Bitset>& groups, Progress& progress) const;

  const Matrix<float>& values;
  /// For every gene of the cohort: the length of its centred row.
  std::vector<float> lengths;
  /// Rows of `values`, the most telling first.
  Indices genes;
  /// For each sample, its median over the variable genes: how bright its array was. All 0 in normalised data.
  std::vector<float> levels;
  /// Those rows less the levels, centred and of unit length, so that their products are correlations.
  Matrix<float> unit;

 private:
  void fillUnit(Progress& progress);
};

}  // namespace exprism::consensus
