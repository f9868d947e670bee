#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/progress.h"

namespace exprism {

/// The gene of each probe; blank where the map gives none, or several.
Names genesOfProbes(const Names& probes, const Table& map);

/// Sums the counts or linear values of each gene's transcripts, or takes the largest if they count the same reads.
/// Nothing if the rows are anything else or the map has none of them.
std::optional<Cohort> sumTranscripts(Cohort cohort, const Table& map, Notes& notes);

/// Where the rows are Ensembl or Entrez ids, gives the known ones their symbols.
void showSymbols(Names& genes, const Matrix<float>& values, const GeneDirectory& directory, Notes& notes);

/// Overwrites the first row with the median of the largest set of rows that have a Spearman correlation of at least
/// `least` with one of them. False if no two rows correlate that well.
bool mergeCorrelatedProbes(Matrix<float>& values, const Indices& rows, double least);

}  // namespace exprism
