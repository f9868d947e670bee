#pragma once

#include "discover/subtype/centroids.h"

// Centring a cohort on itself works only if it spans the main contrast among the centroids: ER-positive against
// ER-negative for a breast signature, else the two classes furthest apart. These are the tests of whether it does.
namespace exprism {

/// The samples at each end of the contrast.
struct Sides {
  Indices high;
  Indices low;

  [[nodiscard]] int minority() const { return std::min(sizeOf(high), sizeOf(low)); }
  [[nodiscard]] double minorityShare() const { return minority() / std::max(1.0, 1.0 * sizeOf(high) + sizeOf(low)); }
  /// Whether each end has enough samples for a centre.
  [[nodiscard]] bool areBothPopulated() const {
    return minority() >= 10 || (minority() >= 5 && minorityShare() >= 0.15);
  }
};

/// How well the difference between two sides shows the contrast.
struct SplitEvidence {
  /// The correlation, over all genes, between that difference and the centroids' own.
  double resemblance = 0;
  /// Its mean over the genes that carry the contrast, in standard deviations within the sides.
  double effect = 0;
};

class MainContrast {
 public:
  /// Samples are rows; missing values count as typical of their gene.
  MainContrast(const Matrix<double>& samples, const Centroids& centroids);

  /// Such as "ER-positive and ER-negative" or "ALL and AML".
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Cuts the samples' scores along the contrast where that leaves the least variance. Even a one-sided cohort is cut.
  [[nodiscard]] Sides split() const;
  [[nodiscard]] SplitEvidence evidenceFor(const Sides& sides) const;

 private:
  Matrix<double> residuals_;
  std::vector<double> direction_;
  Indices leadingGenes_;
  std::string name_;
};

/// Subtracts each row's mean, and puts 0 for what is missing.
void centreRows(Matrix<double>& matrix);

/// From samples in rows to genes in rows, with each gene's and each sample's mean removed.
Matrix<double> residualsByGene(const Matrix<double>& samples);

/// Unit vectors, one in each row, that span the differences between the centroids: all of a profile that can change a
/// call. They take no notice of a profile's own mean.
Matrix<double> axesAmongClasses(const Centroids& centroids, Progress& progress);

/// The samples that a clinical column calls ER-positive (high) and ER-negative; nothing if it calls under half either.
std::optional<Sides> sidesOfReceptorColumn(const Column& column);

/// The first column whose name and values are those of ER status.
const Column* findReceptorColumn(const Table& table);

}  // namespace exprism
