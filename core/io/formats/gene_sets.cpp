#include "io/formats/gene_sets.h"

#include <unordered_set>

#include "io/numbers.h"
#include "io/repeats.h"
#include "io/sniff/dates.h"
#include "io/sniff/headings.h"
#include "io/text.h"

namespace exprism {
namespace {

/// Enrichr writes a weight after each gene, as in "TP53,1.0".
std::string withoutWeight(const std::string& gene) {
  const std::size_t comma = gene.find(',');
  return comma != std::string::npos && looksNumeric(gene.substr(comma + 1)) ? gene.substr(0, comma) : gene;
}

GeneSets fromGmt(const std::vector<Row>& rows) {
  GeneSets collection;
  for (const auto& [cells, line] : rows) {
    if (cells[0].empty()) refuseAt(line, "the gene set has no name.");
    GeneSet& set = collection.sets.emplace_back(GeneSet{cells[0], cells.size() > 1 ? cells[1] : ""});
    for (int i = 2; i < sizeOf(cells); ++i) set.genes.push_back(withoutWeight(cells[i]));
  }
  return collection;
}

GeneSets fromGmx(const std::vector<Row>& rows) {
  GeneSets collection;
  for (const auto& name : rows[0].cells) collection.sets.push_back({name});
  for (int i = 1; i < sizeOf(rows); ++i) {
    for (int j = 0; j < sizeOf(rows[i].cells); ++j) {
      const std::string& cell = rows[i].cells[j];
      if (cell.empty()) continue;
      if (j >= sizeOf(collection.sets) || collection.sets[j].name.empty()) {
        refuseAt(rows[i].line, inQuotes(cell), " is in a column that names no gene set.");
      }
      (i == 1 ? collection.sets[j].description : collection.sets[j].genes.emplace_back()) = cell;
    }
  }
  std::erase_if(collection.sets, [](const GeneSet& set) { return set.name.empty(); });
  return collection;
}

/// A table with a column of genes is one list, or several if its only other column names the set of each gene.
GeneSets fromList(std::vector<Row> rows, const std::string& name) {
  const Names heading = rows[0].cells;
  const int geneColumn = static_cast<int>(std::ranges::find_if(heading, namesGenes) - heading.begin());
  if (geneColumn < sizeOf(heading) && rows.size() > 1) {
    rows.erase(rows.begin());
    const Names genes = cellsOfColumn(rows, geneColumn);
    const Names labels = heading.size() == 2 ? cellsOfColumn(rows, 1 - geneColumn) : Names();
    const auto groups = rowsByName(labels);
    if (groups.empty() || groups.size() == genes.size() || looksNumeric(labels[0])) return {{{name, "", genes}}};
    GeneSets collection;
    for (const Indices& group : groups) collection.sets.push_back({labels[group[0]], "", pick(genes, group)});
    return collection;
  }
  GeneSet list{name};
  for (const Row& row : rows) {
    for (int i = 0; i < sizeOf(row.cells); ++i) {
      // A number beside a gene is its score.
      if (i > 0 && !looksNumeric(row.cells[0]) && looksNumeric(row.cells[i])) continue;
      std::string cell = row.cells[i];
      std::ranges::replace_if(cell, [](char letter) { return contains(",;\t\"'", {&letter, 1}); }, ' ');
      for (const auto word : splitAt(cell, ' ')) list.genes.emplace_back(word);
    }
  }
  return {{list}};
}

}  // namespace

void readGeneSets(std::string_view text, const Outline& outline, FileContents& contents) {
  std::vector<Row> rows = rowsOf(RecordScanner(text, outline.separator));
  std::erase_if(rows, isComment);
  if (rows.empty()) refuse("there is nothing in it but comments.");
  GeneSets collection = outline.format == FileFormat::Gmt   ? fromGmt(rows)
                        : outline.format == FileFormat::Gmx ? fromGmx(rows)
                                                            : fromList(std::move(rows), stemOfFile(contents.name));
  Notes dates;
  for (GeneSet& set : collection.sets) {
    std::erase_if(set.genes, isMissingWord);
    set.genes = pick(set.genes, firstRowsByName(set.genes));
    repairDates(set.genes, dates);
  }
  if (!dates.empty()) contents.notes.push_back(dates[0]);
  if (const auto empty = std::erase_if(collection.sets, [](const GeneSet& set) { return set.genes.empty(); })) {
    contents.notes.push_back(message("Dropped ", counted(static_cast<int>(empty), "gene set"), " without genes."));
  }
  if (collection.sets.empty())
    refuse("it has no gene sets. A line of GMT is a name, a description and genes, between tabs.");
  makeNamesDistinct(collection, contents.notes);

  std::unordered_set<std::string_view> distinct;
  contents.preview = {{"Gene set", "Genes", "First genes"}};
  for (const GeneSet& set : collection.sets) {
    distinct.insert(set.genes.begin(), set.genes.end());
    if (sizeOf(contents.preview) <= previewRows)
      contents.preview.push_back({set.name, withCommas(sizeOf(set.genes)), listed(set.genes)});
  }
  contents.rows = sizeOf(collection.sets);
  contents.columns = sizeOf(distinct);
  contents.geneSets = hold(std::move(collection));
}

void makeNamesDistinct(GeneSets& collection, Notes& notes) {
  struct Namesakes {
    int first = 0;
    int count = 1;
  };
  std::vector<GeneSet> kept;
  std::unordered_map<std::string, Namesakes> seen;
  Names repeated;
  for (GeneSet& set : collection.sets) {
    const std::string stem = set.name;
    if (const auto earlier = seen.find(stem); earlier != seen.end()) {
      repeated.push_back(stem);
      if (kept[earlier->second.first].genes == set.genes) continue;
      while (seen.contains(set.name)) set.name = message(stem, " (", ++earlier->second.count, ")");
    }
    seen.emplace(set.name, Namesakes{sizeOf(kept)});
    kept.push_back(std::move(set));
  }
  collection.sets = std::move(kept);
  if (!repeated.empty()) {
    notes.push_back(
        message("Gene sets that share a name are numbered, or dropped if identical: ", listed(repeated), "."));
  }
}

}  // namespace exprism
