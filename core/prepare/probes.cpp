#include "prepare/probes.h"

#include <cfloat>
#include <cmath>

#include "base/error.h"
#include "base/summary.h"
#include "io/repeats.h"
#include "io/sniff/gene_names.h"
#include "io/text.h"
#include "prepare/gene_match.h"

namespace exprism {
namespace {

const Column& geneColumn(const Table& map) {
  for (const std::string_view wanted : Words{"symbol", "genename", "gene", "entrez"}) {
    for (const Column& column : map.columns) {
      if (contains(squashed(column.name), wanted)) return column;
    }
  }
  if (map.columns.empty()) refuse("A probe map needs two columns: the probe and its gene.");
  return map.columns[0];
}

}  // namespace

Names genesOfProbes(const Names& probes, const Table& map) {
  const Names& symbols = geneColumn(map).text;
  Names mapped;
  Names genes;
  for (const Indices& rows : rowsByName(map.ids)) {
    std::string gene = soleGeneIn(symbols[rows[0]]);
    const bool unique =
        std::all_of(rows.begin() + 1, rows.end(), [&](int row) { return soleGeneIn(symbols[row]) == gene; });
    mapped.push_back(map.ids[rows[0]]);
    genes.push_back(unique ? std::move(gene) : "");
  }
  const GeneIndex index(mapped);
  const NameIndex named(genes);
  Names found;
  found.reserve(probes.size());
  int balance = 0;
  for (const auto& probe : probes) {
    const int row = index.find(probe);
    found.push_back(row == GeneIndex::absent ? "" : genes[row]);
    balance += row != GeneIndex::absent ? 1 : -(named.find(probe) != NameIndex::absent);
  }
  // The rows are genes already, but for a few that have no symbol.
  return balance < 0 ? Names(probes.size()) : found;
}

namespace {

/// Some counters give a read to every transcript that it overlaps, and a sum would then count it several times. In the
/// typical gene, the two largest transcripts then differ far less than two Poisson counts would, whose chi-squared has
/// a median of 0.45 or more for each sample.
bool keepLargestIfReadsAreShared(std::vector<Indices>& transcripts, const Matrix<float>& counts) {
  constexpr double mostChiSquared = 0.3;
  constexpr int fewestGenes = 20;
  std::vector<Indices> largest = transcripts;
  std::vector<double> gaps;
  for (Indices& rows : largest) {
    if (rows.size() < 2) continue;
    std::vector<double> means(rows.size());
    std::ranges::transform(rows, means.begin(),
                           [&](int row) { return std::fmax(momentsOf(counts.row(row)).mean, 0.0); });
    rows = pick(rows, orderOf(means, std::greater()));
    std::vector<double> terms(counts.columns());
    std::ranges::transform(counts.row(rows[0]), counts.row(rows[1]), terms.begin(),
                           [](double a, double b) { return (a - b) * (a - b) / (a + b); });
    gaps.push_back(momentsOf(terms).mean);
    rows.resize(1);
  }
  if (momentsOf(gaps).count < fewestGenes || quantileOf(gaps, 0.5) > mostChiSquared) return false;
  transcripts = std::move(largest);
  return true;
}

}  // namespace

std::optional<Cohort> sumTranscripts(Cohort cohort, const Table& map, Notes& notes) {
  const bool additive = cohort.scale == Scale::Counts || cohort.scale == Scale::Linear;
  if (!additive || shareOfNames(cohort.genes, isTranscript) <= 0.5) return std::nullopt;
  const Names genes = genesOfProbes(cohort.genes, map);
  std::vector<Indices> transcripts = rowsByName(genes);
  if (transcripts.empty()) return std::nullopt;
  const bool shared = cohort.scale == Scale::Counts && keepLargestIfReadsAreShared(transcripts, cohort.values());
  Matrix<float> sums(sizeOf(transcripts), cohort.values().columns());
  cohort.genes.clear();
  std::vector<double> sum;
  for (int gene = 0; gene < sums.rows(); ++gene) {
    sum.assign(sums.columns(), missing);
    for (const int row : transcripts[gene]) {
      std::ranges::transform(sum, cohort.values().row(row), sum.begin(), [](double total, float value) {
        return std::isnan(total) ? value : std::isnan(value) ? total : total + value;
      });
    }
    std::ranges::transform(sum, sums.row(gene).begin(), [](double total) {
      return static_cast<float>(std::clamp<double>(total, -FLT_MAX, FLT_MAX));
    });
    cohort.genes.push_back(genes[transcripts[gene][0]]);
  }
  cohort.matrix = hold(std::move(sums));
  const auto unmapped = std::ranges::count(genes, "");
  notes.push_back(
      message(shared ? "Reduced " : "Summed ", counted(sizeOf(genes) - unmapped, "transcript"), " to ",
              counted(sizeOf(cohort.genes), "gene"),
              shared ? ", keeping the one with most reads: a gene's transcripts count the same reads." : "."));
  if (unmapped > 0)
    notes.push_back(message("Dropped ", counted(unmapped, "transcript"), " with no gene, or with several."));
  return cohort;
}

void showSymbols(Names& genes, const Matrix<float>& values, const GeneDirectory& directory, Notes& notes) {
  const bool numbered = shareOfNames(genes, isDigits) > 0.5;
  if (numbered && !areEntrezIds(genes, directory)) {
    notes.emplace_back(
        "The rows have numbers that are not human Entrez ids. To match them to genes, give a probe map.");
    return;
  }
  if (shareOfNames(genes, isTranscript) > 0.5)
    notes.emplace_back("The rows are transcripts. To sum them to genes, give a probe map of transcripts and genes.");
  if (!numbered && shareOfNames(genes, isEnsemblGene) <= 0.5) return;
  Names symbols(genes.size());
  std::ranges::transform(genes, symbols.begin(),
                         [&](const std::string& gene) { return std::string(directory.symbolOf(partsOf(gene).id)); });
  renameGenes(genes, symbols, values, notes);
}

bool mergeCorrelatedProbes(Matrix<float>& values, const Indices& rows, double least) {
  if (rows.size() == 1) return true;
  std::vector<Indices> partners(rows.size());
  for (int a = 0; a < sizeOf(rows); ++a) {
    partners[a].push_back(rows[a]);
    for (int b = 0; b < a; ++b) {
      if (spearman(values.row(rows[a]), values.row(rows[b])) < least) continue;
      partners[a].push_back(rows[b]);
      partners[b].push_back(rows[a]);
    }
  }
  const std::size_t most = std::ranges::max(partners, {}, sizeOf<Indices>).size();
  if (most < 2) return false;
  const Indices centres = pick(rows, indicesWhere(sizeOf(rows), [&](int a) { return partners[a].size() == most; }));
  const Indices& agreeing = partners[std::ranges::find(rows, mostVariableOf(values, centres)) - rows.begin()];
  std::vector<float> own(agreeing.size());
  for (int sample = 0; sample < values.columns(); ++sample) {
    std::ranges::transform(agreeing, own.begin(), [&](int row) { return values(row, sample); });
    values(rows[0], sample) = static_cast<float>(quantileOf(own, 0.5));
  }
  return true;
}

}  // namespace exprism
