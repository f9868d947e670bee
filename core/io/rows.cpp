#include "io/rows.h"

#include <map>

#include "io/numbers.h"
#include "io/repeats.h"
#include "io/text.h"

namespace exprism {

void CellTally::add(std::string_view cell) {
  if (looksNumeric(cell)) {
    ++numbers;
    fractions += std::ranges::any_of(cell, [](char letter) { return letter == '.' || letter == ','; });
  } else {
    words += !isMissingNumber(cell);
  }
}

CellTally tallyRow(const Row& row) {
  CellTally tally;
  for (int column = 1; column < fullWidth(row); ++column) tally.add(row.cells[column]);
  return tally;
}

CellTally tallyColumn(std::span<const Row> rows, int column) {
  CellTally tally;
  for (const Row& row : rows) {
    if (column < fullWidth(row)) tally.add(row.cells[column]);
  }
  return tally;
}

Names cellsOfColumn(std::span<const Row> rows, int column) {
  Names cells;
  cells.reserve(rows.size());
  for (const Row& row : rows) cells.push_back(column < fullWidth(row) ? row.cells[column] : "");
  return cells;
}

bool isRemark(const Row& row) {
  return isComment(row) || row.cells[0].starts_with('!') || row.cells[0].starts_with('^');
}

int fullWidth(const Row& row) { return sizeOf(row.cells); }

int usualWidth(std::span<const Row> rows, int (*widthOf)(const Row&)) {
  std::map<int, int> counts;
  for (const Row& row : rows) counts[widthOf(row)] += !isRemark(row);
  int usual = 0;
  int most = 1;
  for (const auto [width, count] : counts) {
    if (count < most) continue;
    usual = width;
    most = count;
  }
  return usual;
}

int distinctCount(const Names& cells) { return sizeOf(firstRowsByName(cells)); }

int columnCalled(const Names& header, const std::string& name) {
  auto found = std::ranges::find(header, name);
  if (found == header.end()) found = std::ranges::find(header, lowerCase(name), lowerCase);
  if (found == header.end())
    refuse("there is no column ", inQuotes(name), ". The header has ", listed(header, 12), ".");
  return static_cast<int>(found - header.begin());
}

bool countsRows(const Names& cells) {
  const int first = !cells.empty() && cells[0] == "0" ? 0 : 1;
  for (int row = 0; row < sizeOf(cells); ++row) {
    if (cells[row] != std::to_string(first + row)) return false;
  }
  return true;
}

}  // namespace exprism
