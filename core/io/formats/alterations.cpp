#include "io/formats/alterations.h"

#include <set>

#include "io/columns.h"
#include "io/formats/cells.h"
#include "io/numbers.h"
#include "io/text.h"

namespace exprism {
namespace {

/// Every column is tested against every group, so a whole exome's worth would bury the clinical ones.
constexpr int mostGenesKeptWhole = 100;
constexpr int mostOftenMutated = 30;
constexpr std::int8_t unknownCall = 9;

bool isCancerGene(std::string_view gene) {
  return isAnyOf(gene, {"AKT1",   "ALK",    "APC",  "AR",     "ARID1A", "ATM",   "BRAF",  "BRCA1",  "BRCA2",  "CCND1",
                        "CCNE1",  "CDH1",   "CDK4", "CDKN2A", "CTNNB1", "EGFR",  "ERBB2", "ESR1",   "FBXW7",  "FGFR1",
                        "FGFR2",  "FGFR3",  "FLT3", "GATA3",  "HRAS",   "IDH1",  "IDH2",  "JAK2",   "KEAP1",  "KIT",
                        "KRAS",   "MAP3K1", "MDM2", "MET",    "MYC",    "MYCN",  "NF1",   "NFE2L2", "NOTCH1", "NRAS",
                        "PIK3CA", "POLE",   "PTEN", "RB1",    "SMAD4",  "STK11", "TP53",  "VHL"});
}

/// Variant classes that leave the protein as it is.
bool isSilentClass(std::string_view variantClass) {
  return isAnyOf(squashed(variantClass), {"silent", "synonymous", "intron", "3utr", "5utr", "3flank", "5flank", "igr",
                                          "rna", "lincrna", "spliceregion", "targetedregion"});
}

std::optional<std::int8_t> copyNumberCallIn(std::string_view cell) {
  if (isMissingNumber(cell)) return unknownCall;
  const auto number = numberIn(cell, DecimalMark::Point);
  for (std::int8_t call = -2; call <= 2; ++call) {
    if (number == call) return call;
  }
  return std::nullopt;
}

std::optional<int> columnHeaded(const Names& header, Words headings) {
  const auto found =
      std::ranges::find_if(header, [&](const std::string& cell) { return isAnyOf(squashed(cell), headings); });
  return found == header.end() ? std::nullopt : std::optional(static_cast<int>(found - header.begin()));
}

}  // namespace

std::optional<AlterationPlan> planAlterations(std::string_view name, const Outline& outline) {
  const Names& header = outline.header.cells;
  const auto genes = columnHeaded(header, {"hugosymbol", "genesymbol", "gene"});
  if (!genes) return std::nullopt;
  AlterationPlan plan{*genes, columnHeaded(header, {"tumorsamplebarcode"}),
                      columnHeaded(header, {"variantclassification"})};
  if (plan.sampleColumn) return plan;

  plan.callColumns = indicesWhere(sizeOf(header), [&](int column) {
    return column != *genes && !header[column].empty() &&
           !isAnyOf(squashed(header[column]), {"entrezgeneid", "locusid", "geneid", "cytoband"});
  });
  std::set<int> seen;
  for (const int column : plan.callColumns) {
    for (const std::string& cell : cellsOfColumn(outline.body, column)) {
      const auto call = copyNumberCallIn(cell);
      if (!call) return std::nullopt;
      seen.insert(*call);
    }
  }
  // Expression that was cut into -1, 0 and 1 looks much the same, so something else must say what this is.
  const bool named = hasAnyOf(wordsOf(name), {"cna", "cnv", "scna", "gistic", "gistic2", "thresholded"}) ||
                     contains(squashed(name), "copynumber") || columnHeaded(header, {"cytoband"});
  return !seen.empty() && (named || (seen.contains(-1) && seen.contains(2))) ? std::optional(plan) : std::nullopt;
}

AlterationParser::AlterationParser(const Outline& outline, AlterationPlan plan, Names alsoGenes)
    : outline_(outline), plan_(std::move(plan)), alsoGenes_(std::move(alsoGenes)) {
  const int lastCall = plan_.callColumns.empty() ? 0 : plan_.callColumns.back();
  cells_.resize(1 +
                std::max({plan_.geneColumn, plan_.sampleColumn.value_or(0), plan_.classColumn.value_or(0), lastCall}));
  for (const int column : plan_.callColumns) {
    const std::string& sample = outline.header.cells[column];
    if (rows_.contains(sample)) refuse("the sample ", inQuotes(sample), " has two columns.");
    rowOfSample(sample);
  }
  // cBioPortal lists every sequenced sample, including those in which nothing was found.
  for (const Row& row : outline.preamble) {
    if (!row.cells[0].starts_with("#sequenced_samples:")) continue;
    for (const std::string& cell : row.cells) {
      for (const std::string_view word : splitAt(std::string_view(cell).substr(cell.find(':') + 1), ' ')) {
        if (!word.empty()) rowOfSample(std::string(word));
      }
    }
  }
}

int AlterationParser::rowOfSample(const std::string& sample) {
  const auto [entry, isNew] = rows_.emplace(sample, sizeOf(samples_));
  if (isNew) samples_.push_back(validText(sample));
  return entry->second;
}

void AlterationParser::take(RecordScanner& scanner) {
  while (const auto record = scanner.next()) {
    if (record->line < outline_.body[0].line || record->text.starts_with('#')) continue;
    splitInto(cells_, *record, outline_.separator);
    // Files that were joined end to end repeat their header.
    if (cells_[plan_.geneColumn] == outline_.header.cells[plan_.geneColumn]) continue;
    if (plan_.sampleColumn) {
      takeVariant();
    } else {
      takeCalls(record->line);
    }
  }
}

void AlterationParser::takeVariant() {
  if (isMissingWord(cells_[*plan_.sampleColumn])) return;
  const int row = rowOfSample(cells_[*plan_.sampleColumn]);
  const std::string& gene = cells_[plan_.geneColumn];
  if (isMissingNumber(gene) || (plan_.classColumn && isSilentClass(cells_[*plan_.classColumn]))) return;
  variants_[gene].push_back(row);
}

void AlterationParser::takeCalls(int line) {
  const std::string& gene = cells_[plan_.geneColumn];
  if (isMissingNumber(gene) || calls_.contains(gene)) return;
  std::vector<std::int8_t>& calls = calls_[gene];
  if (sizeOf(calls_) > mostGenesKeptWhole && !isAlwaysKept(gene)) return;
  calls.reserve(plan_.callColumns.size());
  for (const int column : plan_.callColumns) {
    const auto call = copyNumberCallIn(cells_[column]);
    if (!call) refuseAt(line, inQuotes(cells_[column]), " is not a copy-number call, which is -2, -1, 0, 1 or 2.");
    calls.push_back(*call);
  }
}

bool AlterationParser::isAlwaysKept(const std::string& gene) const {
  return isCancerGene(gene) || std::ranges::count(alsoGenes_, lowerCase(gene), lowerCase) > 0;
}

Names AlterationParser::keptGenes(Notes& notes) const {
  Names genes;
  Indices carriers;
  for (const auto& [gene, rows] : variants_) {
    genes.push_back(gene);
    carriers.push_back(sizeOf(std::set(rows.begin(), rows.end())));
  }
  for (const auto& [gene, calls] : calls_) {
    genes.push_back(gene);
    carriers.push_back(0);
  }
  Indices order = orderOf(carriers, std::greater());
  Names absent = alsoGenes_;
  std::erase_if(absent,
                [&](const std::string& gene) { return std::ranges::count(genes, lowerCase(gene), lowerCase) > 0; });
  if (!absent.empty()) notes.push_back(message("The file has no alteration of ", listed(absent), "."));
  if (sizeOf(genes) <= mostGenesKeptWhole) return pick(genes, order);
  const int usual = carriers[order[mostOftenMutated]];
  std::erase_if(order, [&](int gene) { return carriers[gene] <= usual && !isAlwaysKept(genes[gene]); });
  notes.push_back(message("Of ", counted(sizeOf(genes), "gene"), ", kept ", sizeOf(order), ": well-known cancer genes",
                          plan_.sampleColumn ? " and the most often mutated" : "",
                          ". Others can be asked for by name."));
  return pick(genes, order);
}

Table AlterationParser::finish(Notes& notes) {
  if (samples_.empty()) refuse("it names no sample.");
  Table table{samples_};
  for (const std::string& gene : keptGenes(notes)) {
    Names cells(samples_.size(), "no");
    if (plan_.sampleColumn) {
      for (const int row : variants_[gene]) cells[row] = "yes";
    } else {
      std::ranges::transform(calls_[gene], cells.begin(),
                             [](int call) { return call == unknownCall ? "" : std::to_string(call); });
    }
    const char* what = plan_.sampleColumn ? " mutated" : " copy number";
    table.columns.push_back(makeColumn(validText(gene) + what, std::move(cells)));
  }
  if (!plan_.sampleColumn) return table;
  Indices counts(samples_.size());
  for (const auto& [gene, rows] : variants_) {
    for (const int row : rows) ++counts[row];
  }
  Names cells(counts.size());
  std::ranges::transform(counts, cells.begin(), [](int count) { return std::to_string(count); });
  table.columns.push_back(makeColumn("Mutation count", std::move(cells)));
  notes.push_back(message("Silent and non-coding variants do not count. The ", counted(sizeOf(samples_), "sample"),
                          " named in the file count as sequenced; any others are missing, not wild type."));
  return table;
}

}  // namespace exprism
