#include "discover/bicluster/biclusters.h"

#include "base/bitset.h"
#include "discover/bicluster/chance.h"
#include "discover/bicluster/consensus/consensus.h"

namespace exprism {
namespace {

/// For the methods that find one bicluster after another until told to stop.
constexpr int defaultCount = 10;

/// How large a matrix each method searches in a few seconds.
int cellBudget(BiclusterMethod method) {
  return method == BiclusterMethod::Las || method == BiclusterMethod::SparseBc ? 1'000'000 : defaultSearchCells;
}

BlockSearch searchWith(const SearchMatrix& matrix, const BiclusterOptions& options, Progress& progress) {
  const Matrix<float>& values = matrix.values;
  const int count = options.count.value_or(defaultCount);
  switch (options.method) {
    case BiclusterMethod::Consensus: {
      ConsensusSettings settings = options.consensus;
      if (!options.moduleGenes.empty()) settings.moduleRows = NameIndex(matrix.genes).findAll(options.moduleGenes);
      return searchConsensus(values, options.seed, progress, settings);
    }
    case BiclusterMethod::ApIsa: return searchApIsa(values, options.isa, options.filter, options.seed, progress);
    case BiclusterMethod::Isa: return searchIsa(values, options.isa, options.filter, options.seed, progress);
    case BiclusterMethod::Las:
      return searchLas(values, options.las, options.isa.direction, count, options.seed, progress);
    case BiclusterMethod::ChengChurch:
      return searchChengChurch(values, options.chengChurch, count, options.seed, progress);
    case BiclusterMethod::Ssvd: return searchSsvd(values, options.ssvd, count, progress);
    case BiclusterMethod::SparseBc: return searchSparseBc(values, options.sparseBc, options.seed, progress);
  }
  return {};
}

/// `blank` holds the population and the universe.
Bicluster named(const Block& block, int rank, const SearchMatrix& matrix, const Group& blank) {
  Bicluster bicluster{.group = blank, .score = block.score, .details = block.details};
  Group& group = bicluster.group;
  group.name = message("Bicluster ", rank);
  group.genes = pick(matrix.genes, block.genes);
  group.samples = pick(matrix.samples, block.samples);
  // Samples that the method did not rank are listed by name.
  if (std::ranges::is_sorted(block.samples)) std::ranges::sort(group.samples);
  const Bitset down(sizeOf(matrix.genes), block.down);
  for (const int gene : block.genes) (down.test(gene) ? group.down : bicluster.up).push_back(matrix.genes[gene]);
  return bicluster;
}

}  // namespace

void BiclusterOptions::describe(OptionSheet& sheet) {
  sheet.add("method", method, "Method", "How to search for groups of samples that share a set of genes.");
  sheet
      .add("count", count, "Most biclusters",
           "By default 10 for LAS, Cheng-Church and SSVD, and otherwise all that are found.")
      .between(1, 1000);
  isa.describe(sheet);
  sheet
      .add("filter", filter, "Filter",
           "Significance drops what chance explains; robustness is the laxer rule of isa2, for the two ISA methods.")
      .advanced()
      .when("method", {"ap-isa", "isa", "las", "cc", "ssvd", "sparse-bc"});
  las.describe(sheet);
  chengChurch.describe(sheet);
  ssvd.describe(sheet);
  sparseBc.describe(sheet);
  sheet
      .add("searchGenes", searchGenes, "Genes searched",
           "Searches this many of the most variable genes; by default all, unless the matrix is very large.")
      .atLeast(3)
      .advanced();
  describeScaling(sheet, normalise);
  sheet.addSeed(seed);
}

Biclusters findBiclusters(const Cohort& cohort, const BiclusterOptions& options, Progress& progress) {
  return searchBiclusters(cohort, options, progress).found;
}

BiclusterSearch searchBiclusters(const Cohort& cohort, const BiclusterOptions& options, Progress& progress) {
  const bool isIsa = options.method == BiclusterMethod::ApIsa || options.method == BiclusterMethod::Isa;
  const bool isConsensus = options.method == BiclusterMethod::Consensus;
  if (options.filter == ChanceFilter::Robustness && !isIsa && !isConsensus) {
    refuse("The robustness filter is for AP-ISA and ISA only. Choose another \"Filter\".");
  }
  const int mostGenes = options.searchGenes.value_or(genesWithin(cellBudget(options.method), cohort));
  const SearchMatrix matrix = searchMatrixOf(cohort, mostGenes, options.normalise, progress);
  BlockSearch search = searchWith(matrix, options, progress);
  // Consensus makes this test as it chooses.
  if (options.filter == ChanceFilter::Significance && !isConsensus) {
    if (const int dropped = dropChanceBlocks(matrix.values, search.blocks, progress); dropped > 0) {
      search.notes.push_back(
          message("Left out ", counted(dropped, "bicluster"), " that chance or a stronger one explains."));
    }
  }
  const Group blank = blankGroupOf(matrix);

  Biclusters result{.method = options.method,
                    .scoreName = search.scoreName,
                    .converged = search.converged,
                    .genesUsed = blank.universe.names(),
                    .samplesUsed = sizeOf(matrix.samples),
                    .settings = search.settings,
                    .notes = matrix.notes};
  result.notes.insert(result.notes.end(), search.notes.begin(), search.notes.end());
  const int found = sizeOf(search.blocks);
  const int kept = std::min(found, options.count.value_or(found));
  for (int i = 0; i < kept; ++i) result.biclusters.push_back(named(search.blocks[i], i + 1, matrix, blank));
  if (kept < found) result.notes.push_back(message("Kept the best ", kept, " of ", counted(found, "bicluster"), "."));
  if (found == 0) result.notes.emplace_back("No bicluster was found.");
  if (!isConsensus) return {std::move(result), options};
  BiclusterOptions lighter = options;
  lighter.consensus = settingsForResamples(options.consensus, sizeOf(matrix.genes));
  lighter.moduleGenes = pick(matrix.genes, search.moduleGenes);
  return {std::move(result), std::move(lighter), pick(matrix.genes, search.genesInPlay)};
}

}  // namespace exprism
