#include "regression/features.h"

#include <cmath>

namespace exprism {

void FeatureOptions::describe(OptionSheet& sheet) {
  sheet.add("among", among, "Among",
            "The genes, or the activities and scores of other analyses; the latter if any are given.");
  sheet.add("only", only, "Only these", "Names of the genes or variables to use, between commas; all by default.")
      .advanced();
}

Features::Features(const VariableFinder& finder, const FeatureOptions& options, Notes& notes)
    : source_(options.among.value_or(finder.sets().empty() ? FeatureSource::Genes : FeatureSource::Variables)) {
  if (source_ == FeatureSource::Genes) {
    takeGenes(finder, options.only, notes);
  } else {
    takeVariables(finder, options.only);
  }
}

void Features::takeGenes(const VariableFinder& finder, const Names& only, Notes& notes) {
  const Cohort* cohort = finder.cohort();
  if (cohort == nullptr) refuse("This analysis needs an expression matrix, or the variables of another analysis.");
  matrixRows_ = only.empty() ? allIndices(sizeOf(cohort->genes)) : GeneIndex(*cohort).findAll(only);
  if (matrixRows_.empty()) refuse("The cohort has none of the genes ", listed(only), ".");
  if (matrixRows_.size() < only.size()) {
    notes.push_back(message("The ", counted(sizeOf(only), "name"), " given are ", counted(sizeOf(matrixRows_), "gene"),
                            " of the cohort."));
  }
  names_ = pick(cohort->genes, matrixRows_);
  kinds_.assign(names_.size(), VariableKind::Gene);
  matrix_ = cohort->matrix;
  matrixColumns_ = finder.positionsAmong(cohort->samples);
}

void Features::takeVariables(const VariableFinder& finder, const Names& only) {
  Matrix<float> values(0, sizeOf(finder.table().ids));
  for (const VariableSet& set : finder.sets()) {
    const Indices samples = finder.positionsAmong(set.samples);
    const Indices chosen = only.empty() ? allIndices(sizeOf(set.names)) : NameIndex(set.names).findAll(only);
    values.resizeRows(size() + sizeOf(chosen));
    for (const int column : chosen) {
      std::ranges::transform(samples, values.row(size()).begin(), [&](int sample) {
        return sample == NameIndex::absent ? missing : static_cast<float>(set.values[sample][column]);
      });
      names_.push_back(set.names[column]);
      kinds_.push_back(set.kind);
    }
  }
  if (names_.empty()) refuse("No activities or scores", only.empty() ? "" : " of those names", " were given.");
  matrixRows_ = allIndices(size());
  matrixColumns_ = allIndices(values.columns());
  matrix_ = hold(std::move(values));
}

Indices Features::measuredRows(Notes& notes) const {
  Indices rows = indicesWhere(sizeOf(matrixColumns_), [&](int row) {
    const int column = matrixColumns_[row];
    return column != NameIndex::absent &&
           std::ranges::any_of(matrixRows_, [&](int feature) { return !std::isnan((*matrix_)(feature, column)); });
  });
  if (rows.empty()) refuse("No sample of the clinical table was measured.");
  if (const int others = sizeOf(matrixColumns_) - sizeOf(rows); others > 0) {
    notes.push_back(message("Left out ", counted(others, "sample"), " of the clinical table that were not measured."));
  }
  return rows;
}

Moments Features::centred(int feature, std::span<const int> rows, std::span<double> values) const {
  const std::span<const float> source = matrix_->row(matrixRows_[feature]);
  std::ranges::transform(rows, values.begin(), [&](int row) { return source[matrixColumns_[row]]; });
  const Moments moments = momentsOf(std::span<const double>(values));
  for (double& value : values) value = std::isnan(value) ? 0 : value - moments.mean;
  return moments;
}

Indices Features::known(int feature, std::span<const int> rows) const {
  const std::span<const float> source = matrix_->row(matrixRows_[feature]);
  return indicesWhere(sizeOf(rows), [&](int subject) { return !std::isnan(source[matrixColumns_[rows[subject]]]); });
}

}  // namespace exprism
