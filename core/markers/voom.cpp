#include "markers/voom.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"

namespace exprism {

Voom::Voom(const Counts& counts, const GroupDesign& design, const LeastSquares& unweighted, Progress& progress)
    : counts_(counts), design_(design), unweighted_(unweighted) {
  offsets_.reserve(design.size());
  for (const Indices& samples : design.observations) {
    const std::vector<double> sizes = pick(counts.librarySizes, samples);
    offsets_.push_back(std::log2((std::reduce(sizes.begin(), sizes.end()) + 1) / 1e6));
  }
  const double meanOffset = momentsOf(offsets_).mean;
  std::vector<std::pair<double, double>> points(counts.values.rows(), {missing, missing});
  parallelBlocks(progress, sizeOf(points), 64, [&](int begin, int end) {
    std::vector<double> values(design.size());
    for (int gene = begin; gene < end; ++gene) {
      if (!readLogCpm(gene, values)) continue;
      const double logCount = std::reduce(values.begin(), values.end()) / design.size() + meanOffset;
      points[gene] = {logCount, std::sqrt(std::sqrt(unweighted.fit(values).residual.variance))};
    }
  });
  std::erase_if(points, [](const auto& point) { return std::isnan(point.first); });
  constexpr double span = 0.5;
  if (points.size() > 1) trend_ = lowess(std::move(points), span);
}

bool Voom::readLogCpm(int gene, std::span<double> values) const {
  const float* row = counts_.values.row(gene).data();
  bool hasReads = false;
  for (int i = 0; i < sizeOf(values); ++i) {
    double count = 0;
    for (const int sample : design_.observations[i]) count += row[sample];
    hasReads |= count > 0;
    values[i] = std::log2(count + 0.5) - offsets_[i];
  }
  return hasReads;
}

void Voom::read(int gene, std::span<double> values, std::span<double> weights) const {
  // Replicates that never differ would have infinite weight.
  constexpr double leastVariance = 1e-12;
  readLogCpm(gene, values);
  std::ranges::copy(values, weights.begin());
  unweighted_.fit(weights);
  for (int i = 0; i < sizeOf(values); ++i) {
    const double fitted = values[i] - weights[i];
    const double root = trend_(fitted + offsets_[i]);
    weights[i] = 1 / std::max(root * root * root * root, leastVariance);
  }
}

}  // namespace exprism
