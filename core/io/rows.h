#pragma once

#include "io/formats/records.h"

// What a few rows hold, from which a file's layout is guessed.
namespace exprism {

/// How many of some cells are numbers, and how many are words; missing values are neither.
struct CellTally {
  int numbers = 0;
  int words = 0;
  int fractions = 0;

  void add(std::string_view cell);
  [[nodiscard]] bool isText() const { return words > numbers; }
};

/// Without the first cell.
CellTally tallyRow(const Row& row);
CellTally tallyColumn(std::span<const Row> rows, int column);
Names cellsOfColumn(std::span<const Row> rows, int column);

/// A comment, or one of GEO's fields.
bool isRemark(const Row& row);
int fullWidth(const Row& row);
/// The commonest width of the rows that are not remarks; of equals, the greatest.
int usualWidth(std::span<const Row> rows, int (*widthOf)(const Row&));

/// Of the cells that are not blank.
int distinctCount(const Names& cells);

/// The position of the column that an option names.
int columnCalled(const Names& header, const std::string& name);
/// Its cells count the rows, from 0 or 1.
bool countsRows(const Names& cells);

}  // namespace exprism
