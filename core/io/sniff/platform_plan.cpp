#include "io/sniff/platform_plan.h"

#include "io/columns.h"
#include "io/sniff/gene_names.h"
#include "io/sniff/headings.h"
#include "io/sniff/measures.h"
#include "io/text.h"

namespace exprism {
namespace {

/// Best name first.
std::optional<int> columnAmong(const Names& header, Words names) {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(header, name, squashed);
    if (found != header.end()) return static_cast<int>(found - header.begin());
  }
  return std::nullopt;
}

bool saysPlatform(const Outline& outline) {
  return std::ranges::any_of(outline.preamble, [](const Row& row) {
    return isAnyOf(row.cells[0], {"!platform_table_begin", "[Assay]", "[Probes]"}) || row.cells[0].starts_with("#%");
  });
}

/// An annotation table has numbers too, but whole ones, among many more columns of text.
bool measuresSamples(const Outline& outline, int idColumn) {
  const Names& header = outline.header.cells;
  int text = 0;
  int unexplained = 0;
  for (int column = 0; column < sizeOf(header); ++column) {
    const CellTally tally = tallyColumn(outline.body, column);
    if (column == idColumn || namesAnnotation(header[column]) || tally.isText() || tally.numbers == 0) {
      text += tally.numbers == 0 || tally.isText();
      continue;
    }
    const bool numbersGenes = containsAny(squashed(header[column]), {"pos", "coord", "start", "entrez", "address"});
    if (numbersGenes && tally.fractions == 0) continue;
    if (2 * tally.fractions > tally.numbers || splitHeading(header[column]).kind < MeasureKind::Plain) return true;
    ++unexplained;
  }
  const Names ids = cellsOfColumn(outline.body, idColumn);
  const bool countable = shareOfNames(ids, isEnsemblGene) + shareOfNames(ids, isTranscript) > 0.5;
  return unexplained > 0 && (countable || text < 2 * unexplained + 2);
}

}  // namespace

std::optional<PlatformPlan> planPlatform(const Outline& outline, const ReadOptions& options) {
  constexpr int widest = 100;
  const Names& header = outline.header.cells;
  if (sizeOf(header) < 2 || sizeOf(header) > widest || options.as.value_or(Content::Table) != Content::Table)
    return std::nullopt;
  PlatformPlan plan;
  if (options.idColumn) {
    plan.idColumn = columnCalled(header, *options.idColumn);
  } else if (const auto probes = columnAmong(header, {"id", "ilmnid", "probeid", "probesetid", "probename"})) {
    plan.idColumn = *probes;
  } else {
    // A map of transcripts may name the gene first, and R may number the rows.
    const Indices transcripts = indicesWhere(sizeOf(header), [&](int column) {
      return shareOfNames(cellsOfColumn(outline.body, column), isTranscript) > 0.5;
    });
    const Names first = cellsOfColumn(outline.body, 0);
    const bool numbered = header[0].empty() && sizeOf(header) > 2 && countsRows(first);
    const bool genesFirst = shareOfNames(first, isEnsemblGene) > 0.5 && distinctCount(first) < sizeOf(first);
    plan.idColumn = genesFirst && !transcripts.empty() ? transcripts[0] : numbered;
  }
  const std::string& heading = header[plan.idColumn];
  const Names ids = cellsOfColumn(outline.body, plan.idColumn);
  const bool marked = saysPlatform(outline);
  const bool listsProbes = marked || shareOfNames(ids, isGeneId) > 0.5;
  if (!listsProbes && (headsSamples(heading) || headsPatients(heading) || geneLikeness(ids, outline.directory) < 0 ||
                       variableLikeness(header) > 0))
    return std::nullopt;

  Indices others = allIndices(sizeOf(header));
  std::erase(others, plan.idColumn);
  std::optional<int> genes = columnAmong(header, {"ucscrefgenename", "genesymbol", "geneassignment"});
  if (!genes) genes = symbolColumnOf(outline, outline.body, others);
  if (!genes && listsProbes) genes = columnAmong(header, {"entrezgeneid", "entrezgene", "entrezid", "geneid", "gene"});
  if (!genes || genes == plan.idColumn) return std::nullopt;
  // A patient's driver gene is one of a few.
  const Names cells = cellsOfColumn(outline.body, *genes);
  const int filled = sizeOf(cells) - static_cast<int>(std::ranges::count(cells, ""));
  if (!listsProbes && !namesGenes(heading) && (filled < 10 || 3 * distinctCount(cells) < filled)) return std::nullopt;
  if (!marked && !(options.as && listsProbes) && measuresSamples(outline, plan.idColumn)) return std::nullopt;
  plan.geneColumn = *genes;
  plan.regionColumn = columnAmong(header, {"ucscrefgenegroup", "region", "generegion", "group", "feature"});
  return plan;
}

}  // namespace exprism
