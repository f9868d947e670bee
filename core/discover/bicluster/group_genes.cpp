#include "discover/bicluster/group_genes.h"

#include <cmath>

#include "base/products.h"
#include "base/summary.h"
#include "cluster/selection.h"
#include "stats/distributions.h"

namespace exprism {

GroupCorrelations::GroupCorrelations(const Matrix<float>& values, Progress& progress) : values_(values) {
  lengths_.reserve(values.rows());
  for (const double variance : rowVariances(values, progress)) {
    lengths_.push_back(static_cast<float>(std::sqrt(variance * (values.columns() - 1))));
  }
}

Matrix<float> GroupCorrelations::of(const std::vector<Bitset>& groups, Progress& progress) const {
  const int samples = values_.columns();
  Matrix<float> contrasts(sizeOf(groups), samples);
  for (int k = 0; k < contrasts.rows(); ++k) {
    const double share = static_cast<double>(groups[k].count()) / samples;
    const double length = std::sqrt(samples * share * (1 - share));
    for (int j = 0; j < samples; ++j)
      contrasts(k, j) = static_cast<float>((groups[k].test(j) ? 1 - share : -share) / length);
  }
  Matrix<float> result = rowProducts(values_, contrasts, progress).transposed();
  for (int k = 0; k < result.rows(); ++k) {
    for (int gene = 0; gene < result.columns(); ++gene) {
      result(k, gene) = lengths_[gene] > 0 ? std::clamp(result(k, gene) / lengths_[gene], -1.0F, 1.0F) : 0;
    }
  }
  return result;
}

Indices markerGenes(std::span<const float> correlations, int samples, const MarkerRules& rules) {
  const int genes = sizeOf(correlations);
  const int degrees = samples - 2;
  // The median of the five best, so that one exceptional gene does not set the bar.
  const Indices best = strongest(correlations, 5);
  const double top = std::abs(correlations[best[sizeOf(best) / 2]]);
  Indices markers = indicesWhere(genes, [&](int gene) { return std::abs(correlations[gene]) >= rules.share * top; });
  markers = pick(markers, strongest(pick(correlations, markers), genes));
  // Benjamini and Hochberg's step-up, from the weakest.
  for (; !markers.empty(); markers.pop_back()) {
    const double r = std::min(std::abs(correlations[markers.back()]), 0.9999F);
    if (sizeOf(markers) > rules.plenty && r < rules.shareBeyondPlenty * top) continue;
    const double p = 2 * studentTail(r * std::sqrt(degrees / (1 - r * r)), degrees);
    if (p * genes <= rules.falseDiscoveryRate * sizeOf(markers)) break;
  }
  return markers;
}

}  // namespace exprism
