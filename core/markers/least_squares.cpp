#include "markers/least_squares.h"

#include <cmath>

#include "base/simd.h"

namespace exprism {

LeastSquares::LeastSquares(const GroupDesign& design)
    : design_(design), rootWeights_(design.size()), blockWeights_(design.blockEnds.size()), basis_(design.terms) {
  setWeights(std::vector<double>(design.size(), 1));
}

void LeastSquares::setWeights(std::span<const double> weights) {
  // R's lm sets a term aside at this share of its length too.
  constexpr double tolerance = 1e-7;
  const int size = design_.size();
  weights_.assign(weights.begin(), weights.end());
  std::ranges::transform(weights, rootWeights_.begin(), [](double weight) { return std::sqrt(weight); });
  degrees_ = size - static_cast<int>(std::ranges::count(weights, 0.0));
  for (int block = 0, begin = 0; block < sizeOf(blockWeights_); begin = design_.blockEnds[block++]) {
    const double total = std::reduce(weights.begin() + begin, weights.begin() + design_.blockEnds[block]);
    blockWeights_[block] = total > 0 ? total : 1;
    degrees_ -= total > 0 ? 1 : 0;
  }
  for (int term = 0; term < basis_.rows(); ++term) {
    const double* original = design_.terms.row(term).data();
    double* row = basis_.row(term).data();
    for (int i = 0; i < size; ++i) row[i] = original[i] * rootWeights_[i];
    const double before = std::sqrt(simd::dot(row, row, size));
    std::copy_n(original, size, row);
    removeBlocks(row);
    removeTerms(row, term);
    const double length = std::sqrt(simd::dot(row, row, size));
    const bool isNew = length > tolerance * before;
    const double scale = isNew ? 1 / length : 0;
    for (int i = 0; i < size; ++i) row[i] *= scale;
    degrees_ -= isNew ? 1 : 0;
    groupLength_ = isNew ? length : 0;
  }
}

GeneFit LeastSquares::fit(std::span<double> values) const {
  removeBlocks(values.data());
  const double alongGroup = removeTerms(values.data(), basis_.rows());
  GeneFit result;
  if (degrees_ > 0) result.residual = {simd::dot(values.data(), values.data(), sizeOf(values)) / degrees_, degrees_};
  if (isEstimable()) {
    result.difference = alongGroup / groupLength_;
    result.unscaledVariance = 1 / (groupLength_ * groupLength_);
  }
  return result;
}

void LeastSquares::removeBlocks(double* values) const {
  const double* roots = rootWeights_.data();
  for (int block = 0, begin = 0; block < sizeOf(blockWeights_); begin = design_.blockEnds[block++]) {
    const int end = design_.blockEnds[block];
    const double mean = simd::dot(values + begin, weights_.data() + begin, end - begin) / blockWeights_[block];
    for (int i = begin; i < end; ++i) values[i] = (values[i] - mean) * roots[i];
  }
}

double LeastSquares::removeTerms(double* values, int count) const {
  double component = 0;
  for (int term = 0; term < count; ++term) {
    const double* row = basis_.row(term).data();
    component = simd::dot(values, row, basis_.columns());
    simd::addScaled(values, row, -component, basis_.columns());
  }
  return component;
}

}  // namespace exprism
