#pragma once

#include <vector>

#include "base/matrix.h"
#include "base/progress.h"

namespace exprism {

/// The matrix is about the sum over k of values[k] * left.row(k)' * right.row(k).
struct Svd {
  /// Descending. Fewer than asked for if the matrix has a lower rank.
  std::vector<double> values;
  /// One unit vector to a row, with an entry for each row of the matrix. Its largest entry is positive.
  Matrix<double> left;
  /// One unit vector to a row, with an entry for each column of the matrix.
  Matrix<double> right;
  bool converged = true;
};

/// The leading singular triplets, by Lanczos iteration, to about 1e-7 of the largest. No missing values.
Svd truncatedSvd(const Matrix<float>& matrix, int rank, Progress& progress);

struct Pca {
  /// Components by samples.
  Matrix<double> scores;
  /// Components by genes.
  Matrix<double> loadings;
  /// Each component's share of the total variance.
  std::vector<double> explained;
  /// For each sample, the sum of squares that these components leave out.
  std::vector<double> residuals;
  bool converged = true;
  bool hadMissing = false;
};

/// Of the samples, with genes in rows. Genes are centred, not scaled; a missing value counts as the gene's mean.
Pca principalComponents(Matrix<float> values, int components, Progress& progress);

}  // namespace exprism
