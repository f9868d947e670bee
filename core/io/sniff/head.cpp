#include "io/sniff/head.h"

#include "io/text.h"

namespace exprism {
namespace {

/// With letters in place of what is inside quoted cells, whichever the separator is.
std::string withQuotedCellsMasked(std::string_view text) {
  constexpr std::string_view borders = "\t,;| \r\n";
  std::string masked(text);
  for (std::size_t open = text.find('"'); open != std::string_view::npos; open = text.find('"', open + 1)) {
    if (open > 0 && !contains(borders, text.substr(open - 1, 1))) continue;
    std::size_t close = text.find('"', open + 1);
    while (close != std::string_view::npos && text.substr(close).starts_with("\"\"")) close = text.find('"', close + 2);
    if (close == std::string_view::npos) break;
    if (!contains(borders, text.substr(close + 1, 1))) continue;
    // The first character may mark a comment.
    for (std::size_t at = open + 1; at < close; ++at) masked[at] = text[at] == '#' ? '#' : 'x';
    open = close;
  }
  return masked;
}

/// The share of the rows that the separator cuts to one width.
double agreementOf(const std::vector<Row>& rows) {
  const int width = usualWidth(rows, fullWidth);
  const auto agrees = [&](const Row& row) {
    return fullWidth(row) > 1 &&
           (width == 1 || fullWidth(row) == width || (fullWidth(row) == width - 1 && &row == rows.data()));
  };
  return static_cast<double>(std::ranges::count_if(rows, agrees)) / sizeOf(rows);
}

}  // namespace

Head headOf(std::string_view text, Separator separator, bool complete, int headerLine) {
  constexpr int mostHeadRows = 400;
  // A spreadsheet may save all of its million rows, however few are filled.
  constexpr int mostBlankLines = 1'100'000;
  constexpr int mostRemarkCells = 4'000'000;
  Head head;
  RecordScanner scanner(text, separator, complete);
  for (int rows = 0, cells = 0, remarkCells = 0; !head.ample;) {
    const auto record = scanner.next();
    if (scanner.line() > mostBlankLines || remarkCells > mostRemarkCells)
      refuse("it has over a million lines or cells that are blank or comments, and hardly any data.");
    if (!record) break;
    if (record->text.find_first_not_of(characterOf(separator)) == std::string_view::npos) continue;
    Row row = rowOf(*record, separator);
    if (filledWidth(row) == 0) continue;
    // The fourth number on a GCT file's second line counts its annotation rows.
    if (head.rows.size() == 1 && head.rows[0].cells[0] == "#1.3" && filledWidth(row) == 4 && isDigits(row.cells[3]) &&
        row.cells[3].size() < 6) {
      rows -= std::stoi(row.cells[3]);
    }
    const bool counts = !isRemark(row) && row.line > headerLine;
    rows += counts;
    (counts ? cells : remarkCells) += sizeOf(row.cells);
    head.rows.push_back(std::move(row));
    head.ample = rows >= mostHeadRows || (rows >= 24 && cells >= 8000) || (rows >= 3 && cells >= 1'000'000);
  }
  return head;
}

Separator guessSeparator(std::string_view quoted, bool complete, int headerLine) {
  using enum Separator;
  const std::string text = withQuotedCellsMasked(quoted);
  Separator best = Tab;
  double mostAgreement = 0;
  for (const Separator separator : {Tab, Semicolon, Comma, Bar, Space}) {
    if (!contains(text, std::string(1, characterOf(separator)))) continue;
    std::vector<Row> rows = headOf(text, separator, complete, headerLine).rows;
    const auto isSplit = [](const Row& row) { return row.cells.size() > 1; };
    if (separator == Tab && !rows.empty() && isRemark(rows.back()) && std::ranges::any_of(rows, isSplit)) return Tab;
    std::erase_if(rows, [&](const Row& row) { return isRemark(row) || row.line < headerLine; });
    if (2 * std::ranges::count_if(rows, isSplit) < sizeOf(rows) || rows.empty()) continue;
    if (separator == Tab) return Tab;
    // Cells hold spaces far more often than they hold another separator on every line.
    const double agreement = agreementOf(rows) * (separator == Space ? 0.5 : 1);
    if (agreement > mostAgreement) best = separator;
    mostAgreement = std::max(mostAgreement, agreement);
  }
  return best;
}

}  // namespace exprism
