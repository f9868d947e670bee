#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"
#include "base/progress.h"

namespace exprism {

enum class GeneScaling : std::uint8_t { Centre, ZScore, None };
constexpr auto namesOf(GeneScaling) { return std::array{"centre", "z-score", "none"}; }

void describeScaling(OptionSheet& sheet, GeneScaling& scaling);

/// The part of a cohort that a search sees: complete, with no constant gene, and in order of name, so that no result
/// depends on the order of a file.
struct SearchMatrix {
  Names genes;
  Names samples;
  Matrix<float> values;
  Notes notes;
};

/// As many cells as a quick method searches by default.
constexpr int roomyCells = 25'000'000;

/// How many of the cohort's genes fit in so many cells, but 2,000 wherever memory allows.
int genesWithin(int cells, const Cohort& cohort);

/// Centres on each gene's median, which a bicluster moves less than the mean. Missing values become that median.
SearchMatrix searchMatrixOf(const Cohort& cohort, int mostGenes, GeneScaling scaling, Progress& progress);

}  // namespace exprism
