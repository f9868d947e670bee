#pragma once

#include <span>
#include <vector>

#include "base/indices.h"
#include "base/matrix.h"
#include "base/progress.h"
#include "discover/decompose/cholesky.h"

namespace exprism {

/// The Moore-Penrose inverse of a Gram matrix, kept as factors.
class Pseudoinverse {
 public:
  Pseudoinverse(const Matrix<double>& gram, Progress& progress);

  /// From C'y, the shortest of the weight vectors that fit y best.
  [[nodiscard]] std::vector<double> solve(std::span<const double> products) const;

 private:
  [[nodiscard]] int rank() const { return sizeOf(basis_); }

  Indices basis_;
  Indices dependent_;
  GrowingCholesky basisFactor_;
  /// T: each dependent component, as a combination of the basis.
  Matrix<double> combinations_;
  /// Of I + T T'.
  GrowingCholesky sharingFactor_;
};

int rankOf(const Matrix<double>& gram, Progress& progress);

}  // namespace exprism
