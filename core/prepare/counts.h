#pragma once

#include "base/indices.h"
#include "base/matrix.h"
#include "base/progress.h"

// Normalisation of a genes-by-samples matrix of read counts, as in edgeR. A missing count adds nothing to a library.
namespace exprism {

/// The defaults of edgeR's filterByExpr, calcNormFactors and cpm.
struct CountConstants {
  /// Reads that a gene needs in a library of median size to count as expressed there.
  double leastCount = 10;
  double leastTotalCount = 15;
  /// Of a group larger than `largeGroup`, only `shareOfLargeGroup` of the further samples need express the gene.
  int largeGroup = 10;
  double shareOfLargeGroup = 0.7;
  /// Shares of the genes trimmed from each end of the log ratios, and of the mean log levels.
  double ratioTrim = 0.3;
  double levelTrim = 0.05;
  /// Added to a count in a library of mean size before its logarithm is taken.
  double priorCount = 2;
};

std::vector<double> librarySizesOf(const Matrix<float>& counts, Progress& progress);

/// The size of the smallest group worth keeping genes for, where the groups are not yet known.
int defaultSmallestGroup(int samples);

/// The rows that filterByExpr keeps when the smallest group has so many samples.
Indices expressedGenes(const Matrix<float>& counts, int smallestGroup, Progress& progress,
                       const CountConstants& constants = {});

/// Each library's size times its TMM factor (Robinson and Oshlack 2010).
std::vector<double> effectiveLibrarySizes(const Matrix<float>& counts, Progress& progress,
                                          const CountConstants& constants = {});

/// As cpm(log = TRUE).
void toModeratedLogCpm(Matrix<float>& counts, std::span<const double> librarySizes, Progress& progress,
                       const CountConstants& constants = {});

/// log2(1 + counts per million of the sample's total).
void toPlainLogCpm(Matrix<float>& counts, Progress& progress);

}  // namespace exprism
