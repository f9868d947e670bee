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

void GrowingCholesky::solveLower(double* vector, int solved) const {
  for (int i = solved; i < size_; ++i) {
    const double* row = cells_.data() + startOf(i);
    vector[i] = (vector[i] - simd::dot(row, vector, i)) / row[i];
  }
}

void GrowingCholesky::solveUpper(double* vector) const {
  for (int i = size_ - 1; i >= 0; --i) {
    const double* row = cells_.data() + startOf(i);
    vector[i] /= row[i];
    simd::addScaled(vector, row, -vector[i], i);
  }
}

}  // namespace exprism
