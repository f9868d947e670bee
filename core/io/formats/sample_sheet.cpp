#include "io/formats/sample_sheet.h"

#include "io/columns.h"
#include "io/text.h"

namespace exprism {

Table parseSampleSheet(std::string_view text, const Outline& outline) {
  std::vector<Row> rows = rowsOf(RecordScanner(text, outline.separator));
  std::erase_if(rows, [&](const Row& row) { return row.line <= outline.header.line; });
  Table sheet{cellsOfColumn(rows, 1)};
  for (std::string& name : sheet.ids) name = std::string(nameOfFile(name));
  for (int column = 2; column < sizeOf(outline.header.cells); ++column) {
    const std::string& heading = outline.header.cells[column];
    Names cells = cellsOfColumn(rows, column);
    // A file made from several aliquots lists each.
    for (std::string& cell : cells) cell.resize(std::min(cell.size(), cell.find(", ")));
    if (!heading.starts_with("Data ")) addColumn(sheet, makeColumn(heading, std::move(cells)));
  }
  return sheet;
}

std::vector<Column> applySampleSheet(const Table& sheet, const Names& paths, Names& samples, Notes& notes) {
  const NameIndex files(sheet.ids);
  Indices rows;
  rows.reserve(paths.size());
  for (const std::string& path : paths) rows.push_back(files.find(nameOfFile(path)));
  const auto unlisted = std::ranges::count(rows, NameIndex::absent);
  if (unlisted > 0)
    notes.push_back(message("The sample sheet lacks ", counted(unlisted, "file"), ", which keep their own names."));
  if (unlisted == sizeOf(rows)) return {};

  std::vector<Column> columns;
  for (const Column& column : sheet.columns) {
    Column picked = pickRows(column, rows);
    if (squashed(column.name) != "sampleid") {
      columns.push_back(std::move(picked));
      continue;
    }
    std::unordered_map<std::string, int> copies;
    for (const int file : orderOf(paths)) {
      const std::string& name = picked.text[file];
      if (name.empty()) continue;
      const int copy = ++copies[name];
      samples[file] = copy == 1 ? name : message(name, "-", copy);
    }
    notes.emplace_back("The samples are named as in the sample sheet.");
  }
  return columns;
}

}  // namespace exprism
