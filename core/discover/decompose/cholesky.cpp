#include "discover/decompose/cholesky.h"

#include <algorithm>
#include <cmath>

#include "base/simd.h"

namespace exprism {

bool GrowingCholesky::append(const double* column, double diagonal) {
  cells_.resize(startOf(size_ + 1));
  double* row = cells_.data() + startOf(size_);
  std::copy_n(column, size_, row);
  solveLower(row);
  const double remainder = diagonal - simd::dot(row, row, size_);
  if (remainder <= dependence * diagonal) return false;
  row[size_++] = std::sqrt(remainder);
  return true;
}

void GrowingCholesky::remove(int position) {
  // Each later row moves up and so overhangs the diagonal by one entry, which a rotation folds back in.
  struct Rotation {
    double cosine;
    double sine;
  };
  std::vector<Rotation> rotations(size_);
  for (int row = position; row + 1 < size_; ++row) {
    const double* source = cells_.data() + startOf(row + 1);
    double* target = cells_.data() + startOf(row);
    std::copy_n(source, position, target);
    double carried = source[position];
    for (int j = position; j < row; ++j) {
      const auto [cosine, sine] = rotations[j];
      target[j] = cosine * carried + sine * source[j + 1];
      carried = cosine * source[j + 1] - sine * carried;
    }
    const double overhang = source[row + 1];
    target[row] = std::sqrt(carried * carried + overhang * overhang);
    rotations[row] = {carried / target[row], overhang / target[row]};
  }
  --size_;
}

// Both solvers take four rows at a time: the rows are short, so starting and ending a loop costs as much as running it.

void GrowingCholesky::solveLower(double* vector, int solved) const {
  int i = solved;
  for (; i + together <= size_; i += together) {
    const auto rows = rowsFrom(i);
    std::array<simd::Vector<double>, together> sums{};
    const int paired = i - i % 2;
    for (int j = 0; j < paired; j += 2) {
      for (int r = 0; r < together; ++r) sums[r] += simd::load(rows[r] + j) * simd::load(vector + j);
    }
    std::array<double, together> found{};
    for (int r = 0; r < together; ++r) {
      double rest = vector[i + r] - simd::sum(sums[r]) - (paired < i ? rows[r][paired] * vector[paired] : 0);
      for (int k = 0; k < r; ++k) rest -= rows[r][i + k] * found[k];
      vector[i + r] = found[r] = rest / rows[r][i + r];
    }
  }
  for (; i < size_; ++i) {
    const double* row = cells_.data() + startOf(i);
    vector[i] = (vector[i] - simd::dot(row, vector, i)) / row[i];
  }
}

void GrowingCholesky::solveUpper(double* vector) const {
  int end = size_;
  // The odd rows come first, so that the rest end on whole vectors.
  for (; end % together != 0; --end) {
    const double* row = cells_.data() + startOf(end - 1);
    vector[end - 1] /= row[end - 1];
    simd::addScaled(vector, row, -vector[end - 1], end - 1);
  }
  for (int i = end - together; i >= 0; i -= together) {
    const auto rows = rowsFrom(i);
    std::array<double, together> found{};
    for (int r = together - 1; r >= 0; --r) {
      double rest = vector[i + r];
      for (int k = together - 1; k > r; --k) rest -= rows[k][i + r] * found[k];
      vector[i + r] = found[r] = rest / rows[r][i + r];
    }
    for (int j = i - 2; j >= 0; j -= 2) {
      auto rest = simd::load(vector + j);
      for (int r = together - 1; r >= 0; --r) rest -= found[r] * simd::load(rows[r] + j);
      simd::store(vector + j, rest);
    }
  }
}

}  // namespace exprism
