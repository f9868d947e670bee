#include "io/formats/records.h"

#include <bit>

#include "io/byte_bits.h"
#include "io/limits.h"
#include "io/numbers.h"
#include "io/text.h"

namespace exprism {
namespace {

constexpr std::size_t npos = std::string_view::npos;
/// Past this, an opening quotation mark is taken for a stray one.
constexpr std::size_t longestQuotedCell = 1 << 16;

bool isLineEnd(char letter) { return letter == '\n' || letter == '\r'; }

bool separates(char letter, Separator separator) {
  return letter == characterOf(separator) || (separator == Separator::Space && letter == '\t');
}

std::size_t findLineEndOrQuote(std::string_view text, std::size_t at) {
  constexpr int stride = 4 * simd::lanes<char>;
  const auto hits = [&](int part) {
    const auto bytes = simd::load(text.data() + at + part * simd::lanes<char>);
    return (bytes == '\n') | (bytes == '\r') | (bytes == '"');
  };
  for (; at + stride <= text.size(); at += stride) {
    if (bitsOf(hits(0) | hits(1) | hits(2) | hits(3)) != 0) break;
  }
  for (; at + simd::lanes<char> <= text.size(); at += simd::lanes<char>) {
    if (const unsigned bits = bitsOf(hits(0)); bits != 0) return at + std::countr_zero(bits);
  }
  while (at < text.size() && !isLineEnd(text[at]) && text[at] != '"') ++at;
  return at;
}

bool endsCell(std::string_view text, std::size_t at, Separator separator) {
  while (at < text.size() && text[at] == ' ' && separator != Separator::Space) ++at;
  return at == text.size() || isLineEnd(text[at]) || separates(text[at], separator);
}

bool startsCell(std::string_view text, std::size_t at, Separator separator) {
  while (at > 0 && text[at - 1] == ' ' && separator != Separator::Space) --at;
  return at == 0 || separates(text[at - 1], separator);
}

struct Closing {
  /// Of the closing mark; npos if the opening one is a stray.
  std::size_t position = npos;
  /// The text ended before that was certain.
  bool cutShort = false;
};

/// The text starts with a quotation mark. Inside, a mark is doubled or, as R writes it, follows a backslash.
Closing closingQuote(std::string_view text, Separator separator) {
  const std::string_view window = text.substr(0, longestQuotedCell);
  for (std::size_t at = window.find('"', 1); at != npos; at = window.find('"', at + 1)) {
    if (endsCell(text, at + 1, separator)) return {at};
    const bool doubled = text[at + 1] == '"';
    if (text[at - 1] == '\\' && (!doubled || endsCell(text, at + 2, separator))) continue;
    if (!doubled) return {};
    ++at;
  }
  return {npos, window.size() == text.size()};
}

}  // namespace

std::optional<Record> RecordScanner::next() {
  while (!rest_.empty()) {
    int innerLines = 0;
    std::size_t end = findLineEndOrQuote(rest_, 0);
    for (; end < rest_.size() && rest_[end] == '"'; end = findLineEndOrQuote(rest_, end + 1)) {
      if (!startsCell(rest_, end, separator_)) continue;
      const Closing closing = closingQuote(rest_.substr(end), separator_);
      if (closing.cutShort && !complete_) return std::nullopt;
      if (closing.position == npos) continue;
      innerLines += static_cast<int>(std::ranges::count(rest_.substr(end, closing.position), '\n'));
      end += closing.position;
    }
    // A carriage return may yet be followed by a line feed.
    if (!complete_ && (end == rest_.size() || rest_.substr(end) == "\r")) return std::nullopt;
    const Record record{rest_.substr(0, end), line_};
    rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
    line_ += 1 + innerLines;
    if (end > 0) return record;
  }
  return std::nullopt;
}

std::optional<std::string_view> CellScanner::next() {
  const bool spaced = separator_ == Separator::Space;
  while (rest_.starts_with(' ') || (spaced && rest_.starts_with('\t'))) rest_.remove_prefix(1);
  if (ended_ || (spaced && rest_.empty())) return std::nullopt;
  const std::size_t closing = rest_.starts_with('"') ? closingQuote(rest_, separator_).position : npos;
  std::size_t end = closing == npos ? 0 : closing;
  while (end < rest_.size() && !separates(rest_[end], separator_)) ++end;
  std::string_view cell = closing == npos ? rest_.substr(0, end) : rest_.substr(1, closing - 1);
  ended_ = end == rest_.size();
  rest_.remove_prefix(ended_ ? end : end + 1);
  if (closing != npos && contains(cell, "\"")) {
    unescaped_.clear();
    for (std::size_t at = 0; at < cell.size(); ++at) {
      // In \"" the backslash is text, and the mark is doubled.
      const std::string_view ahead = cell.substr(at);
      at += ahead.starts_with("\"\"") || (ahead.starts_with("\\\"") && !ahead.starts_with("\\\"\""));
      unescaped_ += cell[at];
    }
    cell = unescaped_;
  }
  return trimmed(cell);
}

Row rowOf(const Record& record, Separator separator) {
  Row row{.line = record.line};
  CellScanner scanner(record.text, separator);
  while (const auto cell = scanner.next()) {
    if (sizeOf(row.cells) == mostColumns)
      refuseAt(record.line, "a row may have ", withCommas(mostColumns), " cells at most.");
    row.cells.push_back(validText(*cell));
  }
  return row;
}

std::vector<Row> rowsOf(RecordScanner scanner) {
  std::vector<Row> rows;
  while (const auto record = scanner.next()) {
    if (Row row = rowOf(*record, scanner.separator()); filledWidth(row) > 0) rows.push_back(std::move(row));
  }
  return rows;
}

int filledWidth(const Row& row) {
  int width = sizeOf(row.cells);
  while (width > 0 && row.cells[width - 1].empty()) --width;
  return width;
}

bool isComment(const Row& row) {
  if (row.cells.empty()) return false;
  return (row.cells[0].starts_with('#') && !isMissingWord(row.cells[0])) || row.cells[0].starts_with("```");
}

bool endsSection(std::string_view line) {
  return line.starts_with("</") || (line.starts_with('!') && contains(line, "_table_end")) ||
         line.starts_with("[Control") || line.starts_with("[Columns]") || line.starts_with("[Samples Table]") ||
         line.starts_with("[Excluded");
}

void refuseRagged(int line, int cells, int expected) {
  refuseAt(line, "the row has ", counted(cells, "cell"), ", but the header calls for ", withCommas(expected), ".");
}

void requireDistinctIds(const Names& ids, const Indices& lines) {
  const NameIndex index(ids);
  for (int row = 0; row < sizeOf(ids); ++row) {
    if (const int first = index.find(ids[row]); first != row && !ids[row].empty()) {
      refuseAt(lines[row], "the sample name ", inQuotes(ids[row]), " occurs twice, here and on line ", lines[first],
               ". Give each sample a name of its own, or choose another identifier column.");
    }
  }
}

}  // namespace exprism
