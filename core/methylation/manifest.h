#pragma once

#include "base/data.h"
#include "base/error.h"

namespace exprism {

/// From upstream to downstream. Anywhere is for values that have a gene but no region.
enum class GeneRegion : std::uint8_t { Tss1500, Tss200, Utr5, FirstExon, Body, Utr3, Anywhere };
constexpr auto namesOf(GeneRegion) {
  return std::array{"TSS1500", "TSS200", "5'UTR", "First exon", "Body", "3'UTR", "Whole gene"};
}
constexpr int geneRegionCount = namesOf(GeneRegion{}).size();

/// For each gene, the rows of the beta values that lie in each of its regions.
struct ProbeSites {
  Names genes;
  std::vector<std::array<Indices, geneRegionCount>> probes;
};

/// From an Illumina manifest, or any table of probes with a gene column and perhaps a region column. A probe counts
/// once in each gene and region that one of its transcripts puts it in.
ProbeSites locateProbes(const Names& probes, const Table& manifest, Notes& notes);

/// For beta values that already have one row for each gene.
ProbeSites sitesOfGeneRows(const Names& genes);

}  // namespace exprism
