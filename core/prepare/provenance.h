#pragma once

#include "prepare/prepare.h"

// The way back from a merged or prepared cohort to what it was made from.
namespace exprism {

/// The clinical column that says which file a sample of a merged cohort came from.
constexpr std::string_view fileColumn = "cohort";
/// The clinical column that tells tumours from normal tissue, where barcodes show both.
constexpr std::string_view tissueColumn = "tumour_normal";

struct Provenance {
  /// It speaks of this matrix only, and not of a copy of the cohort that has been given other values.
  std::weak_ptr<const Matrix<float>> subject;

  /// Of a merged cohort: each sample's name in its own file.
  Names ownNames;

  /// Of a prepared cohort: the call that made it.
  PrepareInputs inputs;
  PrepareOptions options;
  /// Where its genes and samples stand in `inputs.cohort`.
  Indices rows;
  Indices columns;
  /// Effective sizes, if the values are still log-CPM after TMM.
  std::vector<double> librarySizes;
  Names normalsSetAside;
  std::optional<Correction> correction;
};

/// Null for a cohort as read.
const Provenance* provenanceOf(const Cohort& cohort);

struct Counts {
  /// With the genes and samples of the prepared cohort.
  Matrix<float> values;
  /// Each sample's total times its TMM factor.
  std::vector<double> librarySizes;
};

/// Nothing unless the cohort's values are log-CPM after TMM, and changed no further.
std::optional<Counts> countsBehind(const Cohort& cohort);

/// The cohort with its normal samples back in, if the column tells them from the tumours; else the cohort itself.
Handle<Cohort> cohortToCompare(const Handle<Cohort>& cohort, const std::optional<std::string>& by, Progress& progress,
                               Notes& notes);

/// The cohort prepared in the same way but for the correction of batches; null if there was none.
Handle<Cohort> beforeCorrection(const Cohort& cohort, Progress& progress);

}  // namespace exprism
