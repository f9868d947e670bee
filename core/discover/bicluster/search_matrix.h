#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"
#include "base/progress.h"

namespace exprism {

enum class GeneScaling : std::uint8_t { Centre, ZScore, None };
constexpr auto namesOf(GeneScaling) { return std::array{"centre", "z-score", "none"}; }

void describeScaling(OptionSheet& sheet, GeneScaling& scaling);

/// The part of a cohort that a search sees: complete, and with no constant gene. Genes come in order of falling
/// variance and samples in order of their distance from the mean, so that no result depends on names or on the order
/// of a file. Names only break exact ties.
struct SearchMatrix {
  Names genes;
  Names samples;
  Matrix<float> values;
  Notes notes;
};

/// A group with no members yet, whose population and universe are the matrix's samples and genes, in order of name.
Group blankGroupOf(const SearchMatrix& matrix);

/// The matrix's columns, in the order that the cohort has them.
Indices columnsInOrderOf(const Cohort& cohort, const SearchMatrix& matrix);

/// As many cells as a quick method searches by default.
constexpr int defaultSearchCells = 25'000'000;

/// How many of the cohort's genes fit in so many cells, but 2,000 wherever memory allows.
int genesWithin(int cells, const Cohort& cohort);

/// Centres on each gene's median, which a bicluster moves less than the mean. Missing values become that median.
SearchMatrix searchMatrixOf(const Cohort& cohort, int mostGenes, GeneScaling scaling, Progress& progress);

}  // namespace exprism
