#pragma once

#include <array>
#include <vector>

namespace exprism {

/// The factor L of a symmetric matrix L L' that gains and loses one row and column at a time.
class GrowingCholesky {
 public:
  /// A column counts as a combination of others if they leave less than this share of its squared length.
  /// Exactly dependent columns that were rounded to single precision leave about 1e-14.
  static constexpr double dependence = 1e-11;

  [[nodiscard]] int size() const { return size_; }
  void reserve(int size) { cells_.reserve(startOf(size)); }

  /// Takes the new column's entries in the present rows. False, with nothing changed, if it depends on them.
  bool append(const double* column, double diagonal);
  void remove(int position);

  /// In place: the inverse of L, applied to a vector whose first `solved` entries are done already.
  void solveLower(double* vector, int solved = 0) const;
  /// In place: the inverse of L'.
  void solveUpper(double* vector) const;

  void solve(double* vector) const {
    solveLower(vector);
    solveUpper(vector);
  }

 private:
  static int startOf(int row) { return row * (row + 1) / 2; }

  static constexpr int together = 4;
  [[nodiscard]] std::array<const double*, together> rowsFrom(int first) const {
    const double* row = cells_.data() + startOf(first);
    return {row, row + first + 1, row + 2 * first + 3, row + 3 * first + 6};
  }

  /// The lower triangle, row by row.
  std::vector<double> cells_;
  int size_ = 0;
};

}  // namespace exprism
