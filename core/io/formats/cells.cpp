#include "io/formats/cells.h"

#include <cmath>

#include "io/numbers.h"
#include "io/text.h"

namespace exprism {

int splitInto(Names& cells, const Record& record, Separator separator) {
  CellScanner scanner(record.text, separator);
  int count = 0;
  for (int column = 0; const auto cell = scanner.next(); ++column) {
    if (column < sizeOf(cells)) cells[column] = *cell;
    if (column < sizeOf(cells) || !cell->empty()) count = column + 1;
  }
  for (int column = count; column < sizeOf(cells); ++column) cells[column].clear();
  return count;
}

float requireValue(std::string_view cell, DecimalMark mark, int line, std::string_view heading) {
  if (const auto number = numberIn(cell, mark))
    return std::abs(*number) <= std::numeric_limits<float>::max() ? static_cast<float>(*number) : missing;
  if (!isMissingNumber(cell)) refuseWord(cell, mark, line, heading);
  return missing;
}

void refuseWord(std::string_view cell, DecimalMark mark, int line, std::string_view heading) {
  refuseAt(line, inQuotes(cell), heading.empty() ? "" : message(" in column ", inQuotes(heading)), " is not a number",
           looksNumeric(cell) ? message(", as the decimal mark is a ", nameOf(mark), " elsewhere.")
                              : ". Correct it, or write NA if the value is missing.");
}

Matrix<float> matrixOfSamples(std::vector<std::vector<float>>& samples, int genes) {
  auto values = Matrix<float>::uninitialised(genes, sizeOf(samples));
  // A cache line of samples at a time.
  constexpr int tile = 16;
  for (int first = 0; first < values.columns(); first += tile) {
    const int end = std::min(first + tile, values.columns());
    for (int gene = 0; gene < genes; ++gene) {
      for (int sample = first; sample < end; ++sample) {
        const std::vector<float>& own = samples[sample];
        values(gene, sample) = gene < sizeOf(own) && !std::isinf(own[gene]) ? own[gene] : missing;
      }
    }
  }
  samples.clear();
  return values;
}

}  // namespace exprism
