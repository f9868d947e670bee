#include "io/formats/gct.h"

#include "io/limits.h"
#include "io/numbers.h"
#include "io/text.h"

namespace exprism {

GctSizes gctSizesOf(const Outline& outline) {
  const bool extended = outline.preamble.size() > 1 && outline.preamble[0].cells[0] == "#1.3";
  const Row line = outline.preamble.size() > 1 ? outline.preamble[1] : Row{.line = 2};
  Indices sizes;
  for (const std::string& cell : line.cells) {
    for (const auto word : splitAt(cell, ' ')) {
      if (isDigits(word) && word.size() < 10) sizes.push_back(std::stoi(std::string(word)));
    }
  }
  if (sizeOf(sizes) < (extended ? 4 : 2))
    refuseAt(line.line, "a GCT file must state its numbers of rows and columns here.");
  requireWithinCellLimit(sizes[0], sizes[1]);
  const GctSizes stated = extended ? GctSizes{sizes[0], sizes[1], sizes[2], sizes[3]} : GctSizes{sizes[0], sizes[1]};
  if (const int found = sizeOf(outline.header.cells) - 1 - stated.annotationColumns; found != stated.columns) {
    refuseAt(outline.header.line, "the header has ", counted(std::max(found, 0), "sample"), ", but line ", line.line,
             " states ", stated.columns, ".");
  }
  return stated;
}

int gctAnnotationRows(std::span<const Row> rows, const GctSizes& stated) {
  const auto annotates = [&](const Row& row) {
    CellTally values;
    bool placeholders = true;
    for (int column = 1; column < sizeOf(row.cells); ++column) {
      const std::string& cell = row.cells[column];
      if (column > stated.annotationColumns) values.add(cell);
      placeholders = placeholders && (column > stated.annotationColumns || isMissingNumber(cell) || cell == "-666");
    }
    return placeholders || values.isText();
  };
  int count = std::min(stated.annotationRows, sizeOf(rows));
  while (count > 0 && !annotates(rows[count - 1])) --count;
  return count;
}

}  // namespace exprism
