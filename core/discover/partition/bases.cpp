#include "discover/partition/bases.h"

#include <cmath>

#include "base/summary.h"
#include "cluster/views.h"
#include "discover/findings/naming.h"

namespace exprism::partition {

Matrix<float> cappedVariableGenes(const Matrix<float>& values, const PartitionSettings& settings, Progress& progress) {
  const std::vector<double> variances = rowVariances(values, progress);
  Indices order = orderOf(variances, std::greater<>());
  const int capped =
      sizeOf(order) < settings.fewestGenesToCap ? 0 : static_cast<int>(settings.cappedShare * sizeOf(order));
  const double cap = variances[order[capped]];
  order.resize(std::min(sizeOf(order), settings.geneCounts.back()));
  Matrix<float> rows = values.selectRows(order);
  for (int i = 0; i < rows.rows() && variances[order[i]] > cap; ++i) {
    const auto scale = static_cast<float>(std::sqrt(cap / variances[order[i]]));
    for (float& value : rows.row(i)) value *= scale;
  }
  return rows;
}

Ensemble ensembleOfVariableGenes(const Matrix<float>& values, const Matrix<float>& variable,
                                 const std::vector<Block>& biclusters, const PartitionSettings& settings,
                                 Progress& progress) {
  const bool centred = values.rows() >= settings.fewestGenesToCentre;
  std::vector<Svd> views;
  views.reserve(settings.geneCounts.size());
  for (const int genes : settings.geneCounts) {
    const Indices rows = allIndices(std::min(genes, variable.rows()));
    const int components =
        genes == settings.geneCounts.back() ? std::ranges::max(settings.components) : settings.components.front();
    Svd view = componentsOfRows(variable, rows, centred, components, progress);
    // Genes that all move as one leave nothing once the samples are centred.
    views.push_back(view.values.empty() ? componentsOfRows(variable, rows, false, components, progress)
                                        : std::move(view));
  }
  const int fromViews =
      biclusters.empty() ? settings.runs : static_cast<int>(settings.runs * (1 - settings.biclusterShare));
  const std::array starts{startInViews(views, settings), startFromScores(values, biclusters, settings)};
  return {std::move(views.back()), settings.components, settings.runs,
          [starts, fromViews](int run, auto&&... others) { return starts[run < fromViews ? 0 : 1](run, others...); }};
}

std::optional<Ensemble> ensembleOfProgrammes(const Cohort& cohort, const SearchMatrix& matrix,
                                             const PartitionSettings& settings, Progress& progress) {
  const Indices genes = programmeGenesAmong(matrix.genes, cohort);
  if (sizeOf(genes) < settings.fewestProgrammeGenes) return {};
  Matrix<float> rows = matrix.values.selectRows(genes);
  standardiseRows(rows, progress);
  const Svd components = truncatedSvd(rows, settings.components.front(), progress);
  if (components.values.empty()) return {};
  return Ensemble{components, settings.programmeComponents, settings.runs, startInViews({components}, settings)};
}

}  // namespace exprism::partition
