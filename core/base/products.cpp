#include "base/products.h"

#include <array>
#include <vector>

#include "base/parallel.h"
#include "base/simd.h"

namespace exprism {
namespace {

// A tile of 3 rows by 3 vectors, with its operands, fills the 16 registers less those the runtime keeps.
constexpr int tileRows = 3;
constexpr int tileVectors = 3;
constexpr int depthBlock = 512;
constexpr int panelsPerTask = 4;

template <class T>
constexpr int panelWidth = tileVectors * simd::lanes<T>;

/// Interleaves a few rows of b, so that a tile reads them as one stream.
template <class T>
[[gnu::noinline]] void packPanel(const Matrix<T>& b, int firstRow, int from, int depth, T* panel) {
  for (int lane = 0; lane < panelWidth<T>; ++lane) {
    const T* source = &b(std::min(firstRow + lane, b.rows() - 1), from);
    for (int k = 0; k < depth; ++k) panel[k * panelWidth<T> + lane] = source[k];
  }
}

/// The first part of the depth overwrites the result, so that no thread has to clear it beforehand.
template <class T>
[[gnu::noinline]] void addTile(const Matrix<T>& a, int top, int from, int depth, const T* panel, int left,
                               Matrix<T>& result) {
  std::array<const T*, tileRows> rows{};
  for (int r = 0; r < tileRows; ++r) rows[r] = &a(std::min(top + r, a.rows() - 1), from);
  std::array<std::array<simd::Vector<T>, tileVectors>, tileRows> sums{};
  for (int k = 0; k < depth; ++k, panel += panelWidth<T>) {
    for (int r = 0; r < tileRows; ++r) {
      const auto factor = simd::splat(rows[r][k]);
      for (int v = 0; v < tileVectors; ++v) sums[r][v] += factor * simd::load(panel + v * simd::lanes<T>);
    }
  }
  std::array<T, std::size_t{tileRows} * panelWidth<T>> tile{};
  std::memcpy(tile.data(), sums.data(), sizeof tile);
  const int width = std::min(panelWidth<T>, result.columns() - left);
  for (int r = 0; r < std::min(tileRows, a.rows() - top); ++r) {
    T* target = &result(top + r, left);
    for (int c = 0; c < width; ++c) target[c] = (from > 0 ? target[c] : 0) + tile[r * panelWidth<T> + c];
  }
}

/// Copies part of a column into its row.
template <class T>
[[gnu::noinline]] void mirror(Matrix<T>& result, int column, int top, int bottom) {
  const T* source = &result(0, column);
  T* __restrict target = &result(column, 0);
  for (int i = top, stride = result.columns(); i < bottom; ++i) target[i] = source[i * stride];
}

template <class T>
Matrix<T> multiply(const Matrix<T>& a, const Matrix<T>& b, bool symmetric, Progress& progress) {
  if (a.columns() == 0) return {a.rows(), b.rows()};
  auto result = Matrix<T>::uninitialised(a.rows(), b.rows());
  constexpr int taskColumns = panelsPerTask * panelWidth<T>;
  constexpr int taskRows = 128 * tileRows;
  const int columnTasks = (b.rows() + taskColumns - 1) / taskColumns;
  const int rowTasks = (a.rows() + taskRows - 1) / taskRows;
  parallelFor(progress, rowTasks * columnTasks, [&](int task) {
    const int left = task % columnTasks * taskColumns;
    const int right = std::min(left + taskColumns, b.rows());
    const int top = std::max(task / columnTasks * taskRows, symmetric ? left : 0);
    const int bottom = std::min((task / columnTasks + 1) * taskRows, a.rows());
    if (top >= bottom) return;
    std::vector<T> packed(static_cast<std::size_t>(taskColumns) * std::min(depthBlock, a.columns()));
    for (int from = 0; from < a.columns(); from += depthBlock) {
      const int depth = std::min(depthBlock, a.columns() - from);
      const auto panelAt = [&](int column) { return packed.data() + (column - left) * depth; };
      for (int j = left; j < right; j += panelWidth<T>) packPanel(b, j, from, depth, panelAt(j));
      for (int i = top; i < bottom; i += tileRows) {
        for (int j = left; j < right; j += panelWidth<T>) addTile(a, i, from, depth, panelAt(j), j, result);
      }
    }
    // While the block is still in the cache.
    for (int j = left; symmetric && j < right; ++j) mirror(result, j, std::max(top, right), bottom);
  });
  return result;
}

}  // namespace

template <class T>
Matrix<T> rowProducts(const Matrix<T>& a, const Matrix<T>& b, Progress& progress) {
  return multiply(a, b, false, progress);
}

template <class T>
Matrix<T> rowProducts(const Matrix<T>& a, Progress& progress) {
  return multiply(a, a, true, progress);
}

template Matrix<float> rowProducts(const Matrix<float>&, const Matrix<float>&, Progress&);
template Matrix<double> rowProducts(const Matrix<double>&, const Matrix<double>&, Progress&);
template Matrix<float> rowProducts(const Matrix<float>&, Progress&);
template Matrix<double> rowProducts(const Matrix<double>&, Progress&);

}  // namespace exprism
