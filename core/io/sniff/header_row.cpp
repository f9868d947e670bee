#include "io/sniff/header_row.h"

#include "io/sniff/gene_names.h"
#include "io/sniff/headings.h"
#include "io/text.h"

namespace exprism {
namespace {

/// Whole numbers may be sample names, unless they stand beside a name like that of the next row.
bool isData(const Row& row, const Row* next, const GeneDirectory* directory) {
  const CellTally tally = tallyRow(row);
  const std::string& first = row.cells[0];
  if (first.empty() || namesIds(first)) return false;
  if (tally.numbers == 0 || tally.isText()) {
    // Labels beside sample names: S1 above S2 is no heading.
    return next != nullptr && fullWidth(row) > 1 && filledWidth(*next) == filledWidth(row) &&
           tallyRow(*next).numbers == tally.numbers && std::ranges::any_of(first, isDigit) &&
           stemOf(first) == stemOf(next->cells[0]);
  }
  if (next != nullptr && filledWidth(*next) == filledWidth(row) + 1 && isDigits(first)) return false;
  return tally.fractions > 0 || geneLikeness({first}, directory) != 0 || namesSummary(first) ||
         (next != nullptr && stemOf(first) == stemOf(next->cells[0]));
}

bool hasRepeats(const Row& row) {
  Names cells(row.cells.begin() + 1, row.cells.begin() + filledWidth(row));
  std::ranges::sort(cells);
  return std::ranges::adjacent_find(cells) != cells.end();
}

/// A title is much narrower than the table, or stands above a row that is plainly the header.
bool isTitle(const Row& row, const Row* next, int width) {
  if (next == nullptr) return false;
  const auto isPlainHeader = [&](const Row& other) {
    return (namesIds(other.cells[0]) || other.cells[0].empty()) && filledWidth(other) >= width &&
           tallyRow(other).numbers == 0 && !hasRepeats(other);
  };
  if (isPlainHeader(row)) return false;
  if (namesIds(next->cells[0]) && isPlainHeader(*next) && !namesIds(row.cells[0])) return true;
  const int named = fullWidth(row) - static_cast<int>(std::ranges::count(row.cells, ""));
  if (filledWidth(row) >= width && 2 * named >= width) return false;
  if (namesIds(row.cells[0]) && named > 1 && tallyRow(*next).numbers > 0) return false;
  // One cell short is how R writes a header, which has numbers below it.
  return named < width - 1 || (tallyRow(*next).numbers == 0 && (named == 1 || isPlainHeader(*next)));
}

/// The position of the first row of the body, which follows the header if there is one.
int findHeader(std::vector<Row>& rows, Outline& outline) {
  const int width = usualWidth(rows, filledWidth);
  const auto below = [&](int i) { return i + 1 < sizeOf(rows) ? &rows[i + 1] : nullptr; };
  int first = 0;
  while (first < sizeOf(rows) && (isRemark(rows[first]) || isTitle(rows[first], below(first), width))) ++first;
  if (first == sizeOf(rows)) return first;
  Row* above = first > 0 ? &rows[first - 1] : nullptr;
  if (above != nullptr && isComment(*above) && filledWidth(*above) >= width && width > 1 &&
      !namesIds(rows[first].cells[0]) && tallyRow(*above).numbers == 0 &&
      (tallyRow(rows[first]).numbers > 0 || (first == 1 && namesIds(above->cells[0])))) {
    outline.header = *above;
    outline.header.cells[0] = trimmed(above->cells[0].substr(1));
    return first;
  }
  if (!isData(rows[first], below(first), outline.directory)) {
    outline.header = rows[first];
    return first + 1;
  }
  if (above != nullptr && !isRemark(*above) && filledWidth(*above) > 1) {
    refuseRagged(rows[first].line, filledWidth(rows[first]), filledWidth(*above));
  }
  return first;
}

/// Gives the header one cell for each column.
void fitHeader(Outline& outline) {
  Names& names = outline.header.cells;
  const int width = usualWidth(outline.body, filledWidth);
  names.resize(filledWidth(outline.header));
  if (outline.header.line == 0) return names.resize(usualWidth(outline.body, fullWidth));
  if (outline.body.empty()) return;
  // R leaves out the heading of the row names. Where the first heading is that of the ids, a name is lacking instead.
  const int fullest = usualWidth(outline.body, fullWidth);
  const bool oneShort = width == sizeOf(names) + 1 ||
                        (fullest == sizeOf(names) + 1 && std::ranges::count(outline.body, fullest, filledWidth) > 1);
  const bool hasCorner = names[0].empty() || (namesIds(names[0]) && !tallyColumn(outline.body, 1).isText() &&
                                              !countsRows(cellsOfColumn(outline.body, 0)));
  if (oneShort && !hasCorner && filledWidth(outline.body[0]) >= std::min(width, sizeOf(names) + 1)) {
    names.insert(names.begin(), "");
    outline.notes.emplace_back("The header is one cell short, as R writes it; the first column holds the row names.");
  }
}

/// Illumina's, Agilent's and NanoString's files hold the table in one of several sections. Leaves out what follows it,
/// and returns the position of its header if the section is marked.
std::optional<int> keepSection(std::vector<Row>& rows) {
  const auto headsFeatures = [](const Row& row) {
    return row.cells[0] == "FEATURES" && fullWidth(row) > 1 && row.cells[1] == "FeatureNum";
  };
  if (const auto header = std::ranges::find_if(rows, headsFeatures); header != rows.end())
    return static_cast<int>(header - rows.begin());
  const auto opens = [](const Row& row) {
    const std::string& title = row.cells[0];
    return isAnyOf(title, {"[Assay]", "[Probes]", "<Code_Summary>"}) ||
           ((title.starts_with("[Sample ") || title.starts_with("[Group ")) && title.ends_with(" Profile]"));
  };
  const int opening = static_cast<int>(std::ranges::find_if(rows, opens) - rows.begin());
  const bool marked = opening + 1 < sizeOf(rows);
  const auto closes = [](const Row& row) { return endsSection(row.cells[0]); };
  rows.erase(std::find_if(rows.begin() + (marked ? opening + 2 : 1), rows.end(), closes), rows.end());
  return marked ? std::optional(opening + 1) : std::nullopt;
}

/// GenePattern's RES format: each sample heads its value and its call, above a line of remarks and the number of rows.
bool isRes(const std::vector<Row>& rows) {
  return rows.size() > 2 && fullWidth(rows[0]) > 2 && rows[0].cells[0] == "Description" &&
         rows[0].cells[1] == "Accession" && (filledWidth(rows[1]) == 1 || filledWidth(rows[2]) == 1);
}

/// Returns the position of the first row of the body.
int takeResHeader(const std::vector<Row>& rows, Outline& outline) {
  outline.header = rows[0];
  Names& names = outline.header.cells;
  names.resize((filledWidth(rows[0]) + 1) / 2 * 2);
  for (int column = 3; column < sizeOf(names); column += 2) names[column] = names[column - 1] + " call";
  return filledWidth(rows[2]) == 1 ? 3 : 2;
}

}  // namespace

void divide(std::vector<Row> rows, Outline& outline, const ReadOptions& options) {
  int body = 0;
  const std::optional<int> section = keepSection(rows);
  if (options.headerRow) {
    const auto found = std::ranges::find(rows, *options.headerRow, &Row::line);
    if (found != rows.end()) {
      outline.header = *found;
      body = static_cast<int>(found - rows.begin()) + 1;
    } else if (*options.headerRow > 0) {
      refuseAt(*options.headerRow, "there is no header on this line.");
    }
  } else if (section) {
    outline.header = rows[*section];
    body = *section + 1;
  } else if (outline.format == FileFormat::Delimited) {
    body = isRes(rows) ? takeResHeader(rows, outline) : findHeader(rows, outline);
  } else {
    body = outline.format == FileFormat::Gct
               ? 2
               : static_cast<int>(std::ranges::find_if_not(rows, isRemark) - rows.begin());
    if (body < sizeOf(rows)) outline.header = rows[body];
    ++body;
  }
  for (int i = 0; i < sizeOf(rows); ++i) {
    if (i >= body && (!isRemark(rows[i]) || fullWidth(rows[i]) >= std::max(2, filledWidth(outline.header)))) {
      outline.body.push_back(std::move(rows[i]));
    } else if (i < body && rows[i].line != outline.header.line) {
      outline.preamble.push_back(std::move(rows[i]));
    }
  }
  fitHeader(outline);
  const auto titles = std::ranges::count_if(outline.preamble, [](const Row& row) { return !isRemark(row); });
  if (titles > 0 && !section && outline.format == FileFormat::Delimited) {
    outline.notes.push_back(message("Passed over ", counted(titles, "line"), " above the table."));
  }
}

}  // namespace exprism
