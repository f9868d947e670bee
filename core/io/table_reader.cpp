#include "io/table_reader.h"

#include <map>

#include "io/barcodes.h"
#include "io/columns.h"
#include "io/formats/geo.h"
#include "io/numbers.h"
#include "io/patient_rows.h"
#include "io/preview.h"
#include "io/repeats.h"
#include "io/sniff/headings.h"
#include "io/table_layout.h"
#include "io/text.h"

namespace exprism {
namespace {

struct Grid {
  std::vector<Names> columns;
  Indices lines;
  /// Only if the file has its samples in columns; from the second column on.
  Indices lineOfColumn;
};

Grid gridOf(std::string_view text, const Outline& outline, Notes& notes, Progress& progress) {
  const Names& header = outline.header.cells;
  const int width = sizeOf(header);
  Grid grid{std::vector<Names>(width)};
  Names remarks;
  RecordScanner scanner(text, outline.separator);
  while (const auto record = scanner.next()) {
    if (record->line < outline.body[0].line) continue;
    if (grid.lines.size() % 16 == 0) progress.check();
    Row row = rowOf(*record, outline.separator);
    if (filledWidth(row) == 0 || (isComment(row) && (sizeOf(row.cells) < width || filledWidth(row) == 1))) continue;
    if (sizeOf(row.cells) < width || filledWidth(row) > width) refuseRagged(row.line, sizeOf(row.cells), width);
    // TCGA's own tables have three header rows.
    const std::string& first = row.cells[0];
    if (outline.header.line > 0 && (first.starts_with("CDE_ID:") || (!first.empty() && first == header[0]) ||
                                    (grid.lines.empty() && first.starts_with("bcr_")))) {
      remarks.push_back(std::to_string(row.line));
      continue;
    }
    for (int column = 0; column < width; ++column) grid.columns[column].push_back(std::move(row.cells[column]));
    grid.lines.push_back(row.line);
  }
  if (!remarks.empty()) notes.push_back(message("Passed over further header lines: ", listed(remarks), "."));
  return grid;
}

/// The header becomes the first column, and the first column the header.
void transpose(Row& header, Grid& grid) {
  const Names samples(header.cells.begin() + 1, header.cells.end());
  Grid turned{{samples}, Indices(samples.size(), header.line)};
  // The top row may be a variable like the others, or R's V1, V2...
  const bool namesThem = header.line > 0 && firstRowsByName(samples).size() == samples.size() && samples[0] != "V2";
  header.cells = {namesThem ? "sample" : header.cells[0]};
  for (int row = 0; row < sizeOf(grid.lines); ++row) {
    header.cells.push_back(std::move(grid.columns[0][row]));
    Names& cells = turned.columns.emplace_back();
    for (Names& column : std::span(grid.columns).subspan(1)) cells.push_back(std::move(column[row]));
    turned.lineOfColumn.push_back(grid.lines[row]);
  }
  grid = std::move(turned);
}

/// Gives "Pos", "pos" and "POS." their commonest spelling. Short codes such as Aa and AA may differ on purpose.
void unifyLevels(Column& column, Notes& notes) {
  constexpr std::size_t mostLevels = 50;
  std::map<std::string, int> counts;
  for (const std::string& cell : column.text) {
    if (cell.size() > 2 || lowerCase(cell) == "no") ++counts[cell];
    if (counts.size() > mostLevels) return;
  }
  const auto keyOf = [](std::string_view level) {
    return lowerCase(level.substr(0, level.size() - level.ends_with('.')));
  };
  std::map<std::string, std::string> commonest;
  for (const auto& [level, count] : counts) {
    std::string& best = commonest.try_emplace(keyOf(level), level).first->second;
    if (count > counts.at(best)) best = level;
  }
  Names changes;
  for (const auto& [level, count] : counts) {
    const std::string& best = commonest.at(keyOf(level));
    if (best == level) continue;
    std::ranges::replace(column.text, level, best);
    changes.push_back(message(inQuotes(level), " as ", inQuotes(best)));
  }
  if (!changes.empty())
    notes.push_back(message("In the column ", inQuotes(column.name), ", read ", listed(changes), "."));
}

/// A column that cannot be read as numbers stays text, and a note says why if it was probably meant to be numbers.
Column typedColumn(std::string name, Names cells, const Indices& lines, std::optional<DecimalMark> mark,
                   const DecimalMarkVote& tableVote, Separator separator, Notes& notes) {
  DecimalMarkVote vote;
  CellTally tally;
  for (const auto& cell : cells) {
    tally.add(cell);
    if (!mark) vote.add(cell);
  }
  if (!mark && tally.fractions > 0) mark = vote.result(separator);
  if (!mark && (tally.fractions == 0 || tableVote.isDecisive()))
    mark = tableVote.result(separator).value_or(DecimalMark::Point);
  if (!mark && tally.words == 0) {
    notes.push_back(message("The column ", inQuotes(name), " is kept as text: ", vote.doubt()));
    for (std::string& cell : cells) {
      if (isMissingNumber(cell)) cell.clear();
    }
    return {std::move(name), std::move(cells)};
  }
  Column column = makeColumn(std::move(name), std::move(cells), mark.value_or(DecimalMark::Point));
  if (!column.isNumeric() && tally.numbers > tally.words && !namesAnnotation(column.name)) {
    const auto word = std::ranges::find_if(column.text, [&](const std::string& cell) {
      return !isMissingNumber(cell) && !numberIn(cell, mark.value_or(DecimalMark::Point));
    });
    notes.push_back(message("The column ", inQuotes(column.name), " is kept as text, because ", inQuotes(*word),
                            " on line ", lines[word - column.text.begin()], " is not a number."));
  }
  const bool holdsNames = namesGenes(column.name) || namesSamples(column.name) || namesPatients(column.name);
  if (!column.isNumeric() && !holdsNames) unifyLevels(column, notes);
  return column;
}

Table readDelimited(std::string_view text, const Outline& outline, FileContents& contents, Progress& progress) {
  ReadOptions& used = contents.used;
  Row headerRow = outline.header;
  const Names& header = headerRow.cells;
  if (outline.body.empty() || header.empty()) refuse("there are no rows below its header.");
  Grid grid = gridOf(text, outline, contents.notes, progress);
  if (used.orientation != Orientation::SamplesInRows && hasSamplesInColumns(header, grid.columns)) {
    transpose(headerRow, grid);
    contents.notes.emplace_back("The samples are in columns, so the table was transposed.");
  }
  const auto idColumn = used.idColumn ? columnCalled(header, *used.idColumn) : guessTableIdColumn(header, grid.columns);
  Table table{idColumn ? grid.columns[*idColumn] : numberedRows(sizeOf(grid.lines))};
  if (idColumn) used.idColumn = header[*idColumn];
  if (!idColumn) contents.notes.emplace_back("No column names the rows, so they are numbered.");

  const Indices named = indicesWhere(
      sizeOf(table.ids), [&](int row) { return !isMissingWord(table.ids[row]) && !namesSummary(table.ids[row]); });
  if (named.empty()) refuse("none of its rows has a name.");
  if (const int nameless = sizeOf(table.ids) - sizeOf(named); nameless > 0) {
    contents.notes.push_back(message("Left out ", counted(nameless, "row"), " of totals or without a name."));
    table.ids = pick(table.ids, named);
    grid.lines = pick(grid.lines, named);
    for (Names& column : grid.columns) column = pick(column, named);
  }
  // A probe may belong to several genes, and a list may name a sample twice.
  const bool listsProbes = idColumn && (namesGenes(header[*idColumn]) || std::ranges::any_of(header, namesGenes)) &&
                           !namesSamples(header[*idColumn]) && !namesPatients(header[*idColumn]);
  const Indices linesOfRows = grid.lines;

  constexpr int enoughRows = 1000;
  DecimalMarkVote vote;
  for (const Names& column : grid.columns) {
    for (int row = 0; row < std::min(sizeOf(column), enoughRows); ++row) vote.add(column[row]);
  }
  for (int j = 0; j < sizeOf(header); ++j) {
    progress.check();
    if (j == idColumn ||
        (header[j].empty() && (firstRowsByName(grid.columns[j]).empty() || countsRows(grid.columns[j]))))
      continue;
    if (j > 0 && !grid.lineOfColumn.empty()) std::ranges::fill(grid.lines, grid.lineOfColumn[j - 1]);
    addColumn(table, typedColumn(header[j].empty() ? message("column ", j + 1) : header[j], std::move(grid.columns[j]),
                                 grid.lines, used.decimalMark, vote, outline.separator, contents.notes));
  }
  if (idColumn && !listsProbes && header.size() > 1) {
    const auto barcode = barcodeIn(table.ids[0]);
    const bool ofPatients = barcode ? barcode->tissue.empty() : headsPatients(header[*idColumn]);
    foldPatientRows(table, ofPatients, linesOfRows, contents.notes);
  }
  applyLaterVisits(table, contents.notes);
  if (!used.decimalMark) used.decimalMark = vote.result(outline.separator);
  return table;
}

}  // namespace

void readTable(std::string_view text, const Outline& outline, FileContents& contents, Progress& progress) {
  Table table =
      outline.format == FileFormat::GeoSeries ? geoSamples(outline) : readDelimited(text, outline, contents, progress);
  if (outline.format == FileFormat::GeoSeries && outline.body.empty()) {
    contents.notes.push_back(message("Only the samples were read: ", geoHasNoValues));
  }
  identifyPatients(table);
  setTable(contents, hold(std::move(table)));
}

}  // namespace exprism
