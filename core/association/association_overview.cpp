#include "association/association_overview.h"

#include "base/parallel.h"

namespace exprism {
namespace {

constexpr int mostClustered = 2000;

/// The feature for a measurement, for both levels of two, or for the given level of several.
OverviewFeature overviewFeatureOf(const ColumnAssociation& column, int level, const AssociationOptions& options) {
  const bool twoLevels = column.levels.size() == 2;
  OverviewFeature feature{column.name, "higher", "lower"};
  if (!column.levels.empty()) {
    feature.high = column.levels[level];
    feature.low = twoLevels ? std::optional(column.levels[0]) : std::nullopt;
  }
  for (const GroupAssociation& group : column.groups) {
    int direction = 1;
    double significance = 1;
    if (group.shift) {
      direction = group.shift->auc > 0.5 ? 1 : -1;
      significance = options.adjust ? *group.q : *group.p;
    } else if (group.p) {
      if (twoLevels && group.levels[0].p < group.levels[1].p) direction = -1;
      const LevelEnrichment& enrichment = group.levels[direction > 0 ? level : 0];
      significance = options.adjust ? enrichment.q : enrichment.p;
    }
    feature.states.push_back(significance < options.significance ? direction : 0);
    feature.significance.push_back(significance);
  }
  return feature;
}

std::optional<Dendrogram> linkByHamming(const Matrix<std::int8_t>& states, Progress& progress) {
  const int count = states.rows();
  if (count < 2 || count > mostClustered) return std::nullopt;
  Matrix<float> distances(count, count);
  parallelRows(progress, count, count * states.columns(), [&](int a) {
    for (int b = 0; b < count; ++b) {
      const auto row = states.row(a);
      const int different =
          std::inner_product(row.begin(), row.end(), states.row(b).begin(), 0, std::plus(), std::not_equal_to());
      distances(a, b) = static_cast<float>(different) / states.columns();
    }
  });
  return linkDistances(std::move(distances), Linkage::Complete, progress);
}

}  // namespace

void addOverview(AssociationResult& result, const AssociationOptions& options, Progress& progress) {
  for (const ColumnAssociation& column : result.columns) {
    const int levels = sizeOf(column.levels);
    for (int level = levels == 2 ? 1 : 0; level < std::max(levels, 1); ++level) {
      result.features.push_back(overviewFeatureOf(column, level, options));
    }
  }
  if (!options.cluster || result.features.empty()) return;
  Matrix<std::int8_t> states(sizeOf(result.features), sizeOf(result.groups));
  for (int feature = 0; feature < states.rows(); ++feature) {
    std::ranges::copy(result.features[feature].states, states.row(feature).data());
  }
  result.featureTree = linkByHamming(states, progress);
  result.groupTree = linkByHamming(states.transposed(), progress);
}

}  // namespace exprism
