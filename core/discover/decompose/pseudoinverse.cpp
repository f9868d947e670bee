#include "discover/decompose/pseudoinverse.h"

#include <cmath>

#include "base/products.h"
#include "base/simd.h"

namespace exprism {
namespace {

/// Independent components, each in turn the one of which the earlier ones leave the largest share.
Indices pivotsOf(const Matrix<double>& gram, Progress& progress) {
  const int count = gram.rows();
  Matrix<double> projections(count, count);
  std::vector<double> shares(count);
  for (int j = 0; j < count; ++j) shares[j] = gram(j, j) > 0 ? 1 : 0;
  Indices pivots;
  for (int rank = 0; rank < count; ++rank) {
    progress.check();
    const int pivot = std::ranges::max_element(shares) - shares.begin();
    if (shares[pivot] <= GrowingCholesky::dependence) break;
    pivots.push_back(pivot);
    const double length = std::sqrt(shares[pivot] * gram(pivot, pivot));
    shares[pivot] = 0;
    for (int j = 0; j < count; ++j) {
      if (shares[j] <= 0) continue;
      const double projection = (gram(pivot, j) - simd::dot(&projections(pivot, 0), &projections(j, 0), rank)) / length;
      projections(j, rank) = projection;
      shares[j] -= projection * projection / gram(j, j);
    }
  }
  return pivots;
}

}  // namespace

int rankOf(const Matrix<double>& gram, Progress& progress) { return sizeOf(pivotsOf(gram, progress)); }

Pseudoinverse::Pseudoinverse(const Matrix<double>& gram, Progress& progress) {
  std::vector<bool> inBasis(gram.rows());
  for (const int pivot : pivotsOf(gram, progress)) {
    progress.check();
    inBasis[pivot] = basisFactor_.append(pick(gram.row(pivot), basis_).data(), gram(pivot, pivot));
    if (inBasis[pivot]) basis_.push_back(pivot);
  }
  dependent_ = indicesWhere(gram.rows(), [&](int component) { return !inBasis[component]; });
  combinations_ = gram.select(dependent_, basis_);
  for (int i = 0; i < sizeOf(dependent_); ++i) {
    progress.check();
    basisFactor_.solve(combinations_.row(i).data());
  }
  const Matrix<double> overlaps = rowProducts(combinations_, progress);
  for (int i = 0; i < sizeOf(dependent_); ++i) {
    progress.check();
    sharingFactor_.append(overlaps.row(i).data(), 1 + overlaps(i, i));
  }
}

std::vector<double> Pseudoinverse::solve(std::span<const double> products) const {
  // Fit with the basis alone, then hand the dependent components the share that makes the whole shortest.
  std::vector<double> basic = pick(products, basis_);
  basisFactor_.solve(basic.data());
  std::vector<double> shared(dependent_.size());
  for (int i = 0; i < sharingFactor_.size(); ++i)
    shared[i] = simd::dot(combinations_.row(i).data(), basic.data(), rank());
  sharingFactor_.solve(shared.data());

  std::vector<double> weights(products.size());
  for (int i = 0; i < sizeOf(dependent_); ++i) {
    weights[dependent_[i]] = shared[i];
    simd::addScaled(basic.data(), combinations_.row(i).data(), -shared[i], rank());
  }
  for (int i = 0; i < rank(); ++i) weights[basis_[i]] = basic[i];
  return weights;
}

}  // namespace exprism
