#pragma once

#include <cstdint>

#include "base/indices.h"
#include "base/matrix.h"
#include "base/progress.h"

namespace exprism::consensus {

/// The correlations between every two genes, and 0 for a gene with itself. They are kept to about 1e-4, in 16 bits,
/// which halves both the time to multiply them out and the memory that each step of a search must read.
class GeneCorrelations {
 public:
  /// The rows are centred and of unit length.
  GeneCorrelations(const Matrix<float>& unit, Progress& progress);
  /// Those among some of the genes.
  GeneCorrelations(const GeneCorrelations& all, std::span<const int> genes) : cells_(all.cells_.select(genes, genes)) {}

  [[nodiscard]] int genes() const { return cells_.rows(); }
  /// Of one gene with every gene.
  [[nodiscard]] std::vector<float> of(int gene) const;
  /// The weighted sum of those of several.
  [[nodiscard]] std::vector<float> sumOf(std::span<const int> genes, std::vector<float> weights) const;

 private:
  Matrix<std::int16_t> cells_;
};

}  // namespace exprism::consensus
