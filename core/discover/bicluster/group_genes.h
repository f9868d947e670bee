#pragma once

#include "base/bitset.h"
#include "base/matrix.h"
#include "base/progress.h"

// How the genes follow groups of samples.
namespace exprism {

class GroupCorrelations {
 public:
  /// Refers to the values, complete and genes by samples, which must outlive it.
  GroupCorrelations(const Matrix<float>& values, Progress& progress);

  /// Of every gene (columns) with membership of each group (rows).
  [[nodiscard]] Matrix<float> of(const std::vector<Bitset>& groups, Progress& progress) const;
  /// For every gene, the length of its centred row.
  [[nodiscard]] const std::vector<float>& lengths() const { return lengths_; }

 private:
  const Matrix<float>& values_;
  std::vector<float> lengths_;
};

struct MarkerRules {
  /// A marker's correlation is at least this share of the best genes'.
  double share = 0.5;
  /// Beyond so many markers, the share is higher.
  int plenty = 200;
  double shareBeyondPlenty = 0.75;
  /// A filter and no error rate, since the same genes chose the samples.
  double falseDiscoveryRate = 0.05;
};

/// From each gene's correlation with a group over so many samples. Strongest first.
Indices markerGenes(std::span<const float> correlations, int samples, const MarkerRules& rules = {});

}  // namespace exprism
