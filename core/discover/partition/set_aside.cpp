#include "discover/partition/set_aside.h"

#include <cmath>

#include "base/parallel.h"
#include "base/simd.h"
#include "cluster/distances.h"

namespace exprism::partition {
namespace {

using Regressor = std::vector<float>;

/// Of a vector's squared length; what is left below this share is rounding error.
constexpr float negligibleResidual = 1e-8F;

/// `rows` holds each sample's row of the table, or NameIndex::absent.
std::vector<Regressor> regressorsOf(const VariableColumn& variable, const Indices& rows) {
  const bool measured = variable.isMeasured();
  std::map<std::string, Regressor> byLevel;
  Regressor numbers(rows.size(), missing);
  for (int j = 0; j < sizeOf(rows); ++j) {
    const bool present = rows[j] != NameIndex::absent;
    if (present && measured && !std::isnan(variable.numbers[rows[j]])) {
      numbers[j] = static_cast<float>(variable.numbers[rows[j]]);
    } else {
      byLevel.try_emplace(present && !measured ? variable.text[rows[j]] : "", rows.size()).first->second[j] = 1;
    }
    if (2 * byLevel.size() > rows.size()) {
      refuse("\"", variable.name, "\" has too many different values to set aside: little would be left of the data.");
    }
  }
  std::vector<Regressor> regressors{numbers};
  for (auto& [level, members] : byLevel) regressors.push_back(std::move(members));
  return regressors;
}

/// The basis is orthonormal. A vector that lies within it becomes zeros.
void removeProjection(std::span<float> values, const std::vector<Regressor>& basis) {
  const int count = sizeOf(values);
  const float squares = simd::dot(values.data(), values.data(), count);
  for (const Regressor& direction : basis) {
    simd::addScaled(values.data(), direction.data(), -simd::dot(values.data(), direction.data(), count), count);
  }
  if (simd::dot(values.data(), values.data(), count) <= negligibleResidual * squares) std::ranges::fill(values, 0);
}

}  // namespace

void setAside(SearchMatrix& matrix, const VariableFinder& finder, const std::vector<VariableColumn>& variables,
              Progress& progress) {
  const int samples = sizeOf(matrix.samples);
  Indices rows(samples, NameIndex::absent);
  const Indices positions = finder.positionsAmong(matrix.samples);
  for (int row = 0; row < sizeOf(positions); ++row) {
    if (positions[row] != NameIndex::absent) rows[positions[row]] = row;
  }
  std::vector<Regressor> basis{Regressor(samples, 1 / std::sqrt(static_cast<float>(samples)))};
  for (const VariableColumn& variable : variables) {
    for (Regressor& regressor : regressorsOf(variable, rows)) {
      progress.check();
      centreToUnitLength(regressor);
      removeProjection(regressor, basis);
      scaleToUnitLength(regressor);
      basis.push_back(std::move(regressor));
    }
  }
  Matrix<float>& values = matrix.values;
  parallelRows(progress, values.rows(), samples, [&](int gene) { removeProjection(values.row(gene), basis); });
  const Indices varying = indicesWhere(values.rows(), [&](int gene) {
    return std::ranges::any_of(values.row(gene), [](float value) { return value != 0; });
  });
  if (varying.empty()) refuse("No gene varies once those variables are set aside.");
  if (sizeOf(varying) == values.rows()) return;
  values = values.selectRows(varying);
  matrix.genes = pick(matrix.genes, varying);
}

}  // namespace exprism::partition
