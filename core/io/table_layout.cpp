#include "io/table_layout.h"

#include <functional>

#include "io/barcodes.h"
#include "io/columns.h"
#include "io/numbers.h"
#include "io/repeats.h"
#include "io/rows.h"
#include "io/sniff/headings.h"
#include "io/text.h"

namespace exprism {
namespace {

template <class Test>
bool holdsMostly(std::span<const std::string> cells, Test&& passes) {
  constexpr std::size_t enough = 200;
  cells = cells.first(std::min(cells.size(), enough));
  return 2 * std::ranges::count_if(cells, passes) > sizeOf(cells);
}

bool isSampleBarcode(const std::string& cell) {
  const auto barcode = barcodeIn(cell);
  return barcode && !barcode->tissue.empty();
}

bool isPatientBarcode(const std::string& cell) {
  const auto barcode = barcodeIn(cell);
  return barcode && barcode->whole == barcode->patient;
}

bool isAccessionOfSample(const std::string& cell) {
  return barcodeIn(cell) || (cell.starts_with("GSM") && isDigits(std::string_view(cell).substr(3)));
}

bool isUuid(const std::string& cell) { return cell.size() == 36 && std::ranges::count(cell, '-') == 4; }

/// A variable holds numbers or words, and a sample both. These are the cells that break that rule, either way round.
struct MixedCells {
  int inColumns = 0;
  int inRows = 0;
};

MixedCells mixedCellsOf(const std::vector<Names>& columns) {
  constexpr int enough = 300;
  std::vector<CellTally> rows(std::min(sizeOf(columns[0]), enough));
  MixedCells mixed;
  for (int column = 1; column < std::min(sizeOf(columns), enough); ++column) {
    CellTally tally;
    for (int row = 0; row < sizeOf(rows); ++row) {
      tally.add(columns[column][row]);
      rows[row].add(columns[column][row]);
    }
    mixed.inColumns += std::min(tally.numbers, tally.words);
  }
  for (const CellTally& tally : rows) mixed.inRows += std::min(tally.numbers, tally.words);
  return mixed;
}

}  // namespace

bool hasSamplesInColumns(const Names& header, const std::vector<Names>& columns) {
  // A first column of values, such as "dead", has repeats.
  if (header.size() < 2 || firstRowsByName(columns[0]).size() < columns[0].size()) return false;
  const Names others(header.begin() + 1, header.end());
  if (holdsMostly(columns[0], isAccessionOfSample) || variableLikeness(others) > 0) return false;
  if (variableLikeness(columns[0]) >= 0.2 || holdsMostly(others, isAccessionOfSample)) return true;
  const MixedCells mixed = mixedCellsOf(columns);
  const bool namesVariables = variableLikeness(columns[0]) > 0 || std::ranges::any_of(columns[0], headsPatients);
  return header.size() > 2 && mixed.inColumns > 4 * mixed.inRows &&
         (namesVariables || 2 * mixed.inColumns >= sizeOf(header) + 4);
}

std::optional<int> guessTableIdColumn(const Names& header, const std::vector<Names>& columns) {
  const int rows = sizeOf(columns[0]);
  const auto distinct = [&](int column) { return sizeOf(firstRowsByName(columns[column])); };
  const auto isText = [&](int column) { return !makeColumn("", columns[column]).isNumeric(); };
  const auto firstWhere = [&](const std::function<bool(int)>& holds) -> std::optional<int> {
    for (int column = 0; column < sizeOf(header); ++column) {
      if (holds(column)) return column;
    }
    return std::nullopt;
  };
  int first = 0;
  while (first + 1 < sizeOf(header) && distinct(first) == 0) ++first;
  if (namesAnnotation(header[first]) && squashed(header[first]) != "id") return first;

  // People know their samples by barcode or name, and not by a database's key.
  const auto isKey = [&](int column) { return holdsMostly(columns[column], isUuid); };
  auto sample = firstWhere([&](int j) { return headsSamples(header[j]) && !isKey(j) && 2 * distinct(j) > rows; });
  if (!sample)
    sample = firstWhere([&](int j) { return holdsMostly(columns[j], isSampleBarcode) && 2 * distinct(j) > rows; });
  if (sample) return sample;
  auto patient = firstWhere([&](int j) { return holdsMostly(columns[j], isPatientBarcode); });
  if (!patient) patient = firstWhere([&](int j) { return headsPatients(header[j]) && !isKey(j) && distinct(j) > 0; });
  if (!patient)
    patient =
        firstWhere([&](int j) { return (headsSamples(header[j]) || headsPatients(header[j])) && distinct(j) > 0; });
  if (patient) {
    if (distinct(*patient) == rows) return patient;
    // A patient's rows may be their samples, under a heading that is not known.
    const auto namesRows = [&](int j) {
      const bool ofSamples =
          containsAny(lowerCase(header[j]), {"sample", "specimen", "array", "aliquot", "library", "biops", "file"});
      return (ofSamples || (j == first && !isKey(j)) || holdsMostly(columns[j], isAccessionOfSample)) &&
             distinct(j) == rows && (isText(j) || squashed(header[j]).ends_with("id")) &&
             !contains(lowerCase(header[j]), "submitter");
    };
    return firstWhere(namesRows).value_or(*patient);
  }

  const bool numbered = header[first].empty() && countsRows(columns[first]);
  if (numbered && first + 1 < sizeOf(header) && distinct(first + 1) == rows && isText(first + 1)) return first + 1;
  const std::string heading = squashed(header[first]);
  if (heading.ends_with("id")) return first;
  if (header.size() == 1) return distinct(first) == rows || heading.empty() ? std::optional(first) : std::nullopt;
  if (namesClinicalVariable(header[first])) return std::nullopt;
  if (heading.empty() ||
      (isText(first) && 2 * distinct(first) > rows && !containsAny(heading, {"group", "type", "treat"})))
    return first;
  return std::nullopt;
}

}  // namespace exprism
