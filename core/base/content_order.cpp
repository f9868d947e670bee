#include "base/content_order.h"

#include <bit>
#include <cmath>

namespace exprism {
namespace {

/// Sums of these wrap around exactly, so they do not depend on the order of their terms.
std::uint32_t hashOfValue(float value) {
  const std::uint32_t mixed = (std::isnan(value) ? 1U : std::bit_cast<std::uint32_t>(value + 0.0F)) * 0x9e3779b1U;
  return (mixed ^ (mixed >> 15)) * 0x85ebca6bU;
}

}  // namespace

Indices rowsByContent(const Matrix<float>& values) {
  std::vector<std::uint64_t> hashes(values.rows());
  for (int row = 0; row < values.rows(); ++row) {
    for (const float value : values.row(row)) hashes[row] += hashOfValue(value);
  }
  return orderOf(hashes);
}

Indices columnsByContent(const Matrix<float>& values) {
  std::vector<std::uint64_t> hashes(values.columns());
  for (int row = 0; row < values.rows(); ++row) {
    const float* cells = values.row(row).data();
    for (int column = 0; column < values.columns(); ++column) hashes[column] += hashOfValue(cells[column]);
  }
  return orderOf(hashes);
}

}  // namespace exprism
