#include "discover/decompose/overlap.h"

#include <cmath>

#include "base/parallel.h"
#include "stats/symmetric_solver.h"

namespace exprism {

void OverlapCorrection::apply(const Matrix<float>& scores, std::span<float> corrected) const {
  const auto own = static_cast<float>(coefficients[0]);
  std::ranges::transform(scores.row(components[0]), corrected.begin(), [own](float score) { return own * score; });
  for (int k = 1; k < sizeOf(components); ++k) {
    const float* other = scores.row(components[k]).data();
    const auto factor = static_cast<float>(coefficients[k]);
    for (int i = 0; i < sizeOf(corrected); ++i) corrected[i] += factor * (std::isnan(other[i]) ? 0.0F : other[i]);
  }
}

double OverlapCorrection::deviation(std::span<const double> deviations) const {
  double variance = 0;
  for (int a = 0; a < sizeOf(components); ++a) {
    for (int b = 0; b < sizeOf(components); ++b) {
      variance +=
          coefficients[a] * coefficients[b] * cosines(a, b) * deviations[components[a]] * deviations[components[b]];
    }
  }
  return std::sqrt(std::max(variance, 0.0));
}

std::vector<OverlapCorrection> overlapCorrections(const Matrix<double>& gram, const Names& names, int neighbours,
                                                  double ridge, Progress& progress) {
  const int count = gram.rows();
  const auto cosine = [&](int a, int b) {
    return gram(a, b) == 0 ? 0 : gram(a, b) / std::sqrt(gram(a, a) * gram(b, b));
  };
  std::vector<OverlapCorrection> corrections(count);
  parallelRows(progress, count, count, [&](int component) {
    std::vector<std::pair<double, int>> overlapping;
    for (int other = 0; other < count; ++other) {
      if (other != component && gram(component, other) != 0)
        overlapping.emplace_back(std::abs(cosine(component, other)), other);
    }
    const int kept = std::min(neighbours, sizeOf(overlapping));
    std::ranges::partial_sort(overlapping, overlapping.begin() + kept, [&](const auto& a, const auto& b) {
      return a.first != b.first ? a.first > b.first : names[a.second] < names[b.second];
    });
    OverlapCorrection& correction = corrections[component];
    correction.components.resize(kept + 1, component);
    for (int k = 0; k < kept; ++k) correction.components[k + 1] = overlapping[k].second;
    correction.cosines = Matrix<double>(kept + 1, kept + 1);
    for (int a = 0; a <= kept; ++a) {
      for (int b = 0; b <= kept; ++b)
        correction.cosines(a, b) = cosine(correction.components[a], correction.components[b]);
    }
    Matrix<double> penalised = correction.cosines;
    for (int a = 0; a <= kept; ++a) penalised(a, a) += ridge;
    std::vector<double> first(kept + 1);
    first[0] = 1;
    correction.coefficients = SymmetricSolver(std::move(penalised)).solve(first);
  });
  return corrections;
}

}  // namespace exprism
