#include "io/sniff/long_plan.h"

#include "base/question.h"
#include "io/columns.h"
#include "io/repeats.h"
#include "io/sniff/gene_names.h"
#include "io/sniff/headings.h"
#include "io/sniff/matrix_plan.h"
#include "io/sniff/measures.h"
#include "io/text.h"

namespace exprism {
namespace {

using TextColumns = std::vector<Names>;

Names pairsOf(const Names& a, const Names& b) {
  Names pairs = a;
  for (int row = 0; row < sizeOf(a); ++row) pairs[row] += '\t' + b[row];
  return pairs;
}

std::optional<int> repeatedGeneColumn(const Outline& outline, const TextColumns& columns) {
  const Names& header = outline.header.cells;
  for (int column = 0; column < sizeOf(header); ++column) {
    const Names distinct = pick(columns[column], firstRowsByName(columns[column]));
    const bool text = tallyColumn(outline.body, column).isText();
    if (namesGenes(header[column]) || (text && geneLikeness(distinct, outline.directory) >= 0.5)) return column;
  }
  return std::nullopt;
}

/// With the gene it must tell the rows apart. Either the genes repeat, or the first rows are all one sample's.
std::optional<int> sampleColumnBeside(const Outline& outline, const TextColumns& columns, int geneColumn) {
  const Names& header = outline.header.cells;
  const int rows = sizeOf(outline.body);
  const bool genesRepeat = 3 * distinctCount(columns[geneColumn]) <= 2 * rows;
  constexpr int run = 100;
  const bool startsWithOneGene =
      std::ranges::count(columns[geneColumn] | std::views::take(run), columns[geneColumn][0]) == run;
  std::optional<int> best;
  int bestScore = 0;
  for (int column = 0; column < sizeOf(header); ++column) {
    const Names& cells = columns[column];
    const CellTally tally = tallyColumn(outline.body, column);
    const bool headed = headsSamples(header[column]) || headsPatients(header[column]);
    if (column == geneColumn || (!headed && !tally.isText()) || tally.fractions > 0) continue;
    const int levels = distinctCount(cells);
    const bool identifies = 10 * distinctCount(pairsOf(columns[geneColumn], cells)) > 9 * rows;
    const bool named = geneLikeness({cells[0]}, outline.directory) < 0;
    const bool recurs = 3 * levels <= 2 * rows;
    const bool fits =
        genesRepeat ? recurs || ((headed || named) && startsWithOneGene)
                    : levels <= 2 && recurs && tally.isText() &&
                          (headed || named ||
                           (sizeOf(header) == 3 && rows > 300 && levels == 1 && !namesAnnotation(header[column])));
    const int score = identifies && fits ? 1 + named + 2 * headed + headsSamples(header[column]) : 0;
    if (score > bestScore) best = column;
    bestScore = std::max(bestScore, score);
  }
  return best;
}

/// The columns of numbers that vary within a sample and within a gene.
Indices measuredColumns(const Outline& outline, const TextColumns& columns, const LongPlan& plan) {
  const Names& header = outline.header.cells;
  const auto follows = [&](int column, int key) {
    const int keys = distinctCount(columns[key]);
    return 3 * keys <= 2 * sizeOf(outline.body) && distinctCount(pairsOf(columns[key], columns[column])) == keys;
  };
  const Indices numeric = indicesWhere(sizeOf(header), [&](int column) {
    const CellTally tally = tallyColumn(outline.body, column);
    return column != plan.geneColumn && column != plan.sampleColumn && tally.numbers > 0 && !tally.isText() &&
           !namesAnnotation(header[column]) && !countsRows(columns[column]);
  });
  Indices measured = numeric;
  std::erase_if(measured, [&](int column) {
    return splitHeading(header[column]).kind == MeasureKind::Plain &&
           (namesClinicalVariable(header[column]) || follows(column, plan.sampleColumn) ||
            follows(column, plan.geneColumn));
  });
  return measured.empty() && numeric.size() == 1 ? numeric : measured;
}

int valueColumnAmong(const Indices& measured, const Outline& outline, const ReadOptions& options) {
  const Names& header = outline.header.cells;
  if (options.measure) return columnCalled(header, *options.measure);
  const auto kindOf = [&](int column) { return splitHeading(header[column]).kind; };
  const int best = *std::ranges::min_element(measured, {}, kindOf);
  if (kindOf(best) != MeasureKind::Plain || std::ranges::count(measured, kindOf(best), kindOf) == 1) return best;
  std::vector<Answer> answers;
  answers.reserve(measured.size());
  for (const int column : measured)
    answers.push_back({header[column], listed(cellsOfColumn(outline.body, column), 3), {{"measure", header[column]}}});
  ask("Each row is one gene in one sample. Which column holds the expression?", std::move(answers));
}

}  // namespace

std::optional<LongPlan> planLong(const Outline& outline, const ReadOptions& options) {
  constexpr int widest = 40;
  constexpr int mostMeasures = 8;
  const Names& header = outline.header.cells;
  const bool required = options.orientation == Orientation::Long;
  if (!required && (options.orientation || sizeOf(header) < 3 || sizeOf(header) > widest)) return std::nullopt;
  TextColumns columns;
  columns.reserve(header.size());
  for (int column = 0; column < sizeOf(header); ++column) columns.push_back(cellsOfColumn(outline.body, column));
  std::optional<int> genes =
      options.idColumn && required ? columnCalled(header, *options.idColumn) : repeatedGeneColumn(outline, columns);
  std::optional<int> samples = genes ? sampleColumnBeside(outline, columns, *genes) : std::nullopt;
  if (required && sizeOf(header) >= 3) {
    genes = genes.value_or(0);
    samples = samples.value_or(*genes == 0 ? 1 : 0);
  }
  LongPlan plan{genes.value_or(0), samples.value_or(0)};
  const Indices measured = samples ? measuredColumns(outline, columns, plan) : Indices();
  if (required && measured.empty()) refuse("a long table needs a column each of genes, samples and numbers.");
  // Several columns of numbers that no heading explains are the samples of a wide matrix.
  const auto isExplained = [&](int column) { return splitHeading(header[column]).sample.empty(); };
  const bool headed = samples && (headsSamples(header[*samples]) || headsPatients(header[*samples]));
  const bool fits = sizeOf(measured) == 1 ||
                    (sizeOf(measured) <= mostMeasures && (headed || std::ranges::any_of(measured, isExplained)));
  if (measured.empty() || !(fits || required)) return std::nullopt;

  plan.valueColumn = valueColumnAmong(measured, outline, options);
  plan.otherColumns = indicesWhere(sizeOf(header), [&](int column) {
    return column != *genes && column != *samples && !header[column].empty() &&
           std::ranges::count(measured, column) == 0;
  });
  if (!options.idColumn && !isKnownGene(columns[*genes][0], outline.directory))
    plan.symbolColumn = symbolColumnOf(outline, outline.body, plan.otherColumns);
  plan.decimalMark = options.decimalMark ? *options.decimalMark
                                         : guessDecimalMark(outline.body, {plan.valueColumn}, outline.separator);
  if (isExplained(plan.valueColumn)) plan.statedScale = scaleOfMeasure(splitHeading(header[plan.valueColumn]).kind);
  return plan;
}

}  // namespace exprism
