#include "io/sniff/platform_plan.h"

#include "io/columns.h"
#include "io/numbers.h"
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
    const std::string& heading = header[column];
    const bool numbersGenes = containsAny(squashed(heading), {"pos", "coord", "start", "entrez", "ncbi", "address"}) ||
                              hasAnyOf(wordsOf(heading), {"id", "ids"});
    if (numbersGenes && tally.fractions == 0) continue;
    if (2 * tally.fractions > tally.numbers || splitHeading(header[column]).kind < MeasureKind::Plain) return true;
    ++unexplained;
  }
  const Names ids = cellsOfColumn(outline.body, idColumn);
  const bool countable = shareOfNames(ids, isEnsemblGene) + shareOfNames(ids, isTranscript) > 0.5;
  return unexplained > 0 && (countable || text < 2 * unexplained + 2);
}

/// A map may name the genes before their probes or transcripts, and R may number the rows.
int guessProbeColumn(const Outline& outline) {
  const Names& header = outline.header.cells;
  if (const auto headed = columnAmong(header, {"id", "ilmnid", "probeid", "probesetid", "probename"})) return *headed;
  const int first = header[0].empty() && sizeOf(header) > 2 && countsRows(cellsOfColumn(outline.body, 0)) ? 1 : 0;
  const auto holds = [&](int column, const auto& isOfKind) {
    Names cells = cellsOfColumn(outline.body, column);
    std::erase_if(cells, isMissingWord);
    return shareOfNames(cells, isOfKind) > 0.5;
  };
  const auto columnOf = [&](const auto& isOfKind) {
    const Indices found = indicesWhere(sizeOf(header), [&](int j) { return j > first && holds(j, isOfKind); });
    return found.empty() ? std::nullopt : std::optional(found[0]);
  };
  const auto isProbe = [](const std::string& id) { return isGeneId(id) && !isEnsemblGene(id) && !isTranscript(id); };
  const auto probes = columnOf(isProbe);
  const auto transcripts = columnOf(isTranscript);
  const Names leading = cellsOfColumn(outline.body, first);
  if (holds(first, isEnsemblGene))
    return probes.value_or(distinctCount(leading) < sizeOf(leading) ? transcripts.value_or(first) : first);
  const auto ids = probes ? probes : transcripts ? transcripts : columnOf(isEnsemblGene);
  const auto isSymbol = [&](const std::string& name) {
    return !isGeneId(name) && isKnownGene(name, outline.directory);
  };
  const bool entrez = probes && containsAny(squashed(header[first]), {"entrez", "gene"}) && holds(first, isDigits);
  return ids && (entrez || holds(first, isSymbol)) ? *ids : first;
}

}  // namespace

std::optional<PlatformPlan> planPlatform(const Outline& outline, const ReadOptions& options) {
  constexpr int widest = 100;
  const Names& header = outline.header.cells;
  if (sizeOf(header) < 2 || sizeOf(header) > widest || options.as.value_or(Content::Table) != Content::Table)
    return std::nullopt;
  PlatformPlan plan;
  plan.idColumn = options.idColumn ? columnCalled(header, *options.idColumn) : guessProbeColumn(outline);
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
