#include "cluster/svd.h"

#include <Eigen/Eigenvalues>
#include <array>
#include <cmath>
#include <type_traits>

#include "base/parallel.h"
#include "base/precision.h"
#include "base/random.h"
#include "base/summary.h"

namespace exprism {
namespace {

using Vector = std::vector<double>;

/// Relative to the largest eigenvalue of A'A. Below `negligibleShare` lies the rounding of the float input.
constexpr double tolerance = 1e-8;
constexpr double negligibleShare = 1e-12;
constexpr int mostExtraSteps = 400;
/// Products in single precision take half the time, and err by some 1e-8 of the largest eigenvalue. They serve a large
/// matrix, unless the part of its spectrum that is needed falls below this share.
constexpr double singleShare = 1e-3;
constexpr int fewestCellsForSingle = 100'000;

double dot(std::span<const double> a, std::span<const double> b) { return simd::dot(a.data(), b.data(), sizeOf(a)); }

template <class T>
Vector columnSums(const Matrix<T>& parts) {
  Vector sums(parts.columns());
  for (int i = 0; i < parts.rows(); ++i) std::ranges::transform(sums, parts.row(i), sums.begin(), std::plus<>());
  return sums;
}

/// Rows are taken four at a time, so that each load and store of the other operand serves them all.
constexpr int together = 4;
using Rows = std::array<const float*, together>;
template <class T>
using Factors = std::array<T, together>;

/// Past the end, the last row is repeated.
Rows rowsFrom(const Matrix<float>& matrix, int first) {
  Rows rows{};
  for (int r = 0; r < together; ++r) rows[r] = matrix.row(std::min(first + r, matrix.rows() - 1)).data();
  return rows;
}

template <class T>
[[gnu::noinline]] Factors<T> dots(Rows rows, const T* vector, int count) {
  constexpr int lanes = simd::lanes<T>;
  std::array<simd::Vector<T>, together> even{}, odd{};
  int j = 0;
  for (; j + 2 * lanes <= count; j += 2 * lanes) {
    for (int r = 0; r < together; ++r) {
      even[r] += simd::loadAs<T>(rows[r] + j) * simd::load(vector + j);
      odd[r] += simd::loadAs<T>(rows[r] + j + lanes) * simd::load(vector + j + lanes);
    }
  }
  Factors<T> totals{};
  for (int r = 0; r < together; ++r) {
    totals[r] = simd::sum(even[r] + odd[r]);
    for (int k = j; k < count; ++k) totals[r] += rows[r][k] * vector[k];
  }
  return totals;
}

template <class T>
[[gnu::noinline]] void addRows(std::span<T> target, Rows rows, Factors<T> factors) {
  int j = 0;
#pragma clang loop unroll_count(4)
  for (; j + simd::lanes<T> <= sizeOf(target); j += simd::lanes<T>) {
    auto sum = simd::load(target.data() + j);
    for (int r = 0; r < together; ++r) sum += factors[r] * simd::loadAs<T>(rows[r] + j);
    simd::store(target.data() + j, sum);
  }
  for (; j < sizeOf(target); ++j) {
    for (int r = 0; r < together; ++r) target[j] += factors[r] * rows[r][j];
  }
}

/// A'A v in one pass over A. Each block of rows is worked out in the precision T. Passes that go forwards and
/// backwards in turn each begin with what the last left in the cache.
template <class T>
Vector gramTimes(const Matrix<float>& matrix, const Vector& exact, bool backwards, Progress& progress) {
  const std::vector<T> vector(exact.begin(), exact.end());
  const int columns = matrix.columns();
  const int blockRows = together * std::max(32, 16384 / columns);
  Matrix<T> parts((matrix.rows() + blockRows - 1) / blockRows, columns);
  parallelFor(progress, parts.rows(), [&](int task) {
    const int block = backwards ? parts.rows() - 1 - task : task;
    const int end = std::min((block + 1) * blockRows, matrix.rows());
    for (int first = block * blockRows; first < end; first += together) {
      const Rows rows = rowsFrom(matrix, first);
      Factors<T> factors = dots(rows, vector.data(), columns);
      for (int r = end - first; r < together; ++r) factors[r] = 0;
      addRows(parts.row(block), rows, factors);
    }
  });
  return columnSums(parts);
}

/// Makes a vector a unit one orthogonal to the basis, and returns the length that was left of it.
[[gnu::noinline]] double orthonormalise(Vector& vector, const std::vector<Vector>& basis) {
  for (int pass = 0; pass < 2; ++pass) {
    for (const Vector& other : basis) simd::addScaled(vector.data(), other.data(), -dot(vector, other), sizeOf(vector));
  }
  const double length = std::sqrt(dot(vector, vector));
  if (length > 0) {
    for (double& value : vector) value /= length;
  }
  return length;
}

/// An orthonormal basis in which A'A is tridiagonal, grown until its leading eigenvectors lie within it.
struct Lanczos {
  std::vector<Vector> basis;
  /// The tridiagonal matrix's largest diagonal entry.
  double scale = 0;
  /// Of that matrix divided by the scale, since Eigen's test of convergence depends on the units. Ascending.
  Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> eigen;
  bool converged = false;

  /// With products in the precision T. False if that is too little for this matrix.
  template <class T>
  bool grow(const Matrix<float>& matrix, int rank, Progress& progress) {
    constexpr bool isSingle = std::is_same_v<T, float>;
    Vector next = freshDirection(matrix.columns());
    bool fresh = true;
    bool restarted = false;
    for (int size = 1, nextCheck = 2 * rank + 4;; ++size) {
      basis.push_back(std::move(next));
      next = gramTimes<T>(matrix, basis.back(), size % 2 == 1, progress);
      diagonal_.push_back(dot(next, basis.back()));
      scale = std::max(scale, diagonal_.back());
      const double rest = orthonormalise(next, basis);
      const bool suitsSingle = rest > singleShare * scale && scale > 1e-20 && scale < 1e30;
      if (isSingle && !suitsSingle) return false;
      const bool closed = rest <= negligibleShare * scale;
      const bool exhausted = size == matrix.columns() || (fresh && diagonal_.back() <= negligibleShare * scale);
      const bool last = exhausted || size == 2 * rank + mostExtraSteps;
      // A space that closes early may hide copies of an eigenvalue, so from then on the search goes to the end.
      restarted = restarted || closed;
      if (last || (size >= nextCheck && !restarted)) {
        converged = solve(rank, rest) || exhausted;
        if (converged || last) return !isSingle || eigen.eigenvalues()[std::max(size - rank, 0)] > singleShare;
        nextCheck = size + std::max(2, size / 12);
      }
      fresh = closed;
      offDiagonal_.push_back(closed ? 0 : rest);
      if (closed) next = freshDirection(matrix.columns());
    }
  }

 private:
  Vector freshDirection(int size) {
    Vector vector(size);
    for (double& value : vector) value = random_.uniform(-1, 1);
    orthonormalise(vector, basis);
    return vector;
  }

  /// Returns whether the leading eigenvectors have settled.
  bool solve(int rank, double rest) {
    const int size = sizeOf(diagonal_);
    const double unit = scale > 0 ? scale : 1;
    eigen.computeFromTridiagonal(Eigen::VectorXd::Map(diagonal_.data(), size) / unit,
                                 Eigen::VectorXd::Map(offDiagonal_.data(), size - 1) / unit);
    const double residual = rest * eigen.eigenvectors().row(size - 1).tail(std::min(rank, size)).cwiseAbs().maxCoeff();
    return residual <= tolerance * unit * eigen.eigenvalues()[size - 1];
  }

  Random random_{1};
  Vector diagonal_;
  Vector offDiagonal_;
};

/// From the values and the right vectors.
template <class T>
Matrix<double> leftVectors(const Matrix<float>& matrix, const Svd& svd, Progress& progress) {
  const Matrix<T> right = svd.right.cast<T>();
  Matrix<double> left(right.rows(), matrix.rows());
  parallelBlocks(progress, matrix.rows(), 64, [&](int begin, int end) {
    for (int first = begin; first < end; first += together) {
      for (int k = 0; k < right.rows(); ++k) {
        const Factors<T> products = dots(rowsFrom(matrix, first), right.row(k).data(), matrix.columns());
        for (int r = 0; r < std::min(together, end - first); ++r) left(k, first + r) = products[r] / svd.values[k];
      }
    }
  });
  return left;
}

/// Missing values become 0. False if there were any.
[[gnu::noinline]] bool centreAndAddSquares(std::span<float> row, double* __restrict squares) {
  const Moments moments = momentsOf(row);
  for (float& value : row) value -= moments.mean;
  if (moments.count < sizeOf(row)) std::ranges::replace_if(row, [](float value) { return std::isnan(value); }, 0);
  for (int j = 0; j < sizeOf(row); ++j) squares[j] += static_cast<double>(row[j]) * row[j];
  return moments.count == sizeOf(row);
}

}  // namespace

Svd truncatedSvd(const Matrix<float>& matrix, int rank, Progress& progress) {
  if (matrix.cells().empty() || rank < 1) return {};
  Lanczos lanczos;
  const bool isSingle = sizeOf(matrix.cells()) >= fewestCellsForSingle && lanczos.grow<float>(matrix, rank, progress);
  if (!isSingle) {
    lanczos = {};
    lanczos.grow<double>(matrix, rank, progress);
  }
  const int size = sizeOf(lanczos.basis);
  const auto& squares = lanczos.eigen.eigenvalues();
  Svd svd{.converged = lanczos.converged};
  for (int k = size - 1; k >= std::max(size - rank, 0) && squares[k] > negligibleShare * squares[size - 1]; --k) {
    svd.values.push_back(std::sqrt(lanczos.scale * squares[k]));
  }
  const int found = sizeOf(svd.values);
  svd.right = Matrix<double>(found, matrix.columns());
  for (int k = 0; k < found; ++k) {
    for (int i = 0; i < size; ++i) {
      simd::addScaled(svd.right.row(k).data(), lanczos.basis[i].data(), lanczos.eigen.eigenvectors()(i, size - 1 - k),
                      matrix.columns());
    }
  }
  svd.left = isSingle ? leftVectors<float>(matrix, svd, progress) : leftVectors<double>(matrix, svd, progress);
  for (int k = 0; k < found; ++k) {
    if (std::ranges::max(svd.left.row(k), {}, [](double value) { return std::abs(value); }) > 0) continue;
    for (double& value : svd.left.row(k)) value = -value;
    for (double& value : svd.right.row(k)) value = -value;
  }
  return svd;
}

Pca principalComponents(Matrix<float> values, int components, Progress& progress) {
  constexpr int blockRows = 128;
  const int columns = values.columns();
  Matrix<double> parts(values.rows() / blockRows + 1, columns);
  std::vector<char> gaps(parts.rows());
  parallelBlocks(progress, values.rows(), blockRows, [&](int begin, int end) {
    for (int gene = begin; gene < end; ++gene) {
      if (!centreAndAddSquares(values.row(gene), parts.row(begin / blockRows).data())) gaps[begin / blockRows] = 1;
    }
  });
  const Vector squares = columnSums(parts);
  const double total = std::accumulate(squares.begin(), squares.end(), 0.0);
  Svd svd = truncatedSvd(values, std::min(components, values.columns() - 1), progress);
  Pca pca{.scores = std::move(svd.right),
          .loadings = std::move(svd.left),
          .residuals = squares,
          .converged = svd.converged,
          .hadMissing = std::ranges::max(gaps) != 0};
  for (int k = 0; k < sizeOf(svd.values); ++k) {
    pca.explained.push_back(svd.values[k] * svd.values[k] / total);
    for (int j = 0; j < values.columns(); ++j) {
      const double score = pca.scores(k, j) *= svd.values[k];
      pca.residuals[j] = std::max(pca.residuals[j] - score * score, 0.0);
    }
  }
  return pca;
}

}  // namespace exprism
