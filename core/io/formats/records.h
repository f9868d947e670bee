#pragma once

#include "io/contents.h"

// Splits delimited text into records and cells, as RFC 4180 does. A quotation mark that does not enclose a whole
// cell is plain text.
namespace exprism {

template <class... Parts>
[[noreturn]] void refuseAt(int line, const Parts&... parts) {
  refuse("line ", line, ": ", parts...);
}

constexpr char characterOf(Separator separator) { return "\t,;| "[static_cast<int>(separator)]; }

/// One line, or more if a quoted cell holds line ends.
struct Record {
  std::string_view text;
  int line = 0;
};

class RecordScanner {
 public:
  /// Unless the text is complete, a last record that might go on is left unread.
  RecordScanner(std::string_view text, Separator separator, bool complete = true, int firstLine = 1)
      : rest_(text), separator_(separator), complete_(complete), line_(firstLine) {}

  /// Passes over empty lines.
  std::optional<Record> next();
  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] Separator separator() const { return separator_; }

 private:
  std::string_view rest_;
  Separator separator_;
  bool complete_;
  int line_;
};

class CellScanner {
 public:
  CellScanner(std::string_view record, Separator separator) : rest_(record), separator_(separator) {}

  /// Trimmed and unquoted; valid until the next call.
  std::optional<std::string_view> next();
  /// From the start of the next cell. A caller may take cells off its front, each with its separator.
  std::string_view& rest() { return rest_; }

 private:
  std::string_view rest_;
  Separator separator_;
  bool ended_ = false;
  std::string unescaped_;
};

struct Row {
  Names cells;
  int line = 0;
};

Row rowOf(const Record& record, Separator separator);
/// The rows that are not blank.
std::vector<Row> rowsOf(RecordScanner scanner);
/// The number of cells up to the last that is not empty.
int filledWidth(const Row& row);
/// It starts with #, but not with a spreadsheet's error value such as #N/A; or it is the fence round pasted text.
bool isComment(const Row& row);

/// The line closes the table of a GEO, Illumina or NanoString file.
bool endsSection(std::string_view line);

[[noreturn]] void refuseRagged(int line, int cells, int expected);
/// Refuses a sample or patient that has two rows. Blank ids are passed over.
void requireDistinctIds(const Names& ids, const Indices& lines);

}  // namespace exprism
