#pragma once

#include <vector>

#include "cluster/boundary.h"
#include "cluster/selection.h"
#include "discover/bicluster/consensus/settings.h"

namespace exprism::consensus {

/// A cohort's values, and the most variable genes among them, in which the search is made. It refers to the values
/// and the settings, which must outlive it.
struct Panel {
  Panel(const Matrix<float>& cohortValues, const ConsensusSettings& chosenSettings, Progress& progress);

  [[nodiscard]] int samples() const { return values.columns(); }
  /// The fewest samples on either side of a split.
  [[nodiscard]] int smallestGroup() const {
    return std::max(settings.smallestGroup, static_cast<int>(settings.smallestShare * samples()));
  }
  [[nodiscard]] bool admits(const Bitset& group) const {
    return std::min(group.count(), samples() - group.count()) >= smallestGroup();
  }
  /// Where a weighted sum of rows of `values` divides the samples. The weights apply to the genes as standardised.
  [[nodiscard]] Boundary boundaryOfSum(const Indices& rows, std::span<const float> weights) const;

  const Matrix<float>& values;
  const ConsensusSettings& settings;
  GroupCorrelations correlations;
  /// Rows of `values`, the most variable first.
  Indices genes;
  /// For each sample, its median over those genes: how bright its array was. All 0 in normalised data.
  std::vector<float> levels;
  /// Those genes less the levels, centred and of unit length, so that their products are correlations.
  Matrix<float> unit;
  /// The principal components of the largest view.
  Svd components;
};

}  // namespace exprism::consensus
