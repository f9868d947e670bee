#include "io/formats/wide_matrix.h"

#include <cmath>

#include "base/parallel.h"
#include "io/columns.h"
#include "io/formats/cells.h"
#include "io/formats/number_run.h"
#include "io/limits.h"
#include "io/numbers.h"
#include "io/repeats.h"
#include "io/sniff/gene_names.h"
#include "io/sniff/headings.h"
#include "io/text.h"
#include "io/transpose.h"

namespace exprism {

WideMatrixParser::WideMatrixParser(const Outline& outline, MatrixPlan plan, Progress& progress)
    : outline_(outline),
      progress_(progress),
      plan_(std::move(plan)),
      runs_(plan_.header.size() + 1),
      texts_(plan_.header.size()),
      values_(0, sizeOf(plan_.valueColumns)) {
  for (int i = sizeOf(plan_.valueColumns) - 1; i >= 0; --i)
    runs_[plan_.valueColumns[i]] = 1 + runs_[plan_.valueColumns[i] + 1];
  texts_[plan_.idColumn].emplace();
  for (const int column : plan_.annotationColumns) {
    if (plan_.orientation == Orientation::SamplesInRows || column == plan_.spareIdColumn ||
        column == plan_.symbolColumn || column == plan_.classColumn)
      texts_[column].emplace();
  }
}

bool WideMatrixParser::holdsValues(const Record& record) {
  if (record.line < plan_.firstLine || ended_) return false;
  ended_ = endsSection(record.text);
  if (ended_) return false;
  // A footnote.
  if (record.text.find(characterOf(outline_.separator)) == std::string_view::npos &&
      contains(trimmed(record.text), " "))
    return false;
  if (isLetter(record.text[0]) || isDigit(record.text[0])) return true;
  CellScanner cells(record.text, outline_.separator);
  auto cell = cells.next();
  ended_ = cell && endsSection(*cell);
  if (ended_) return false;
  if (cell && (cell->starts_with('#') || cell->starts_with('!') || cell->starts_with("```"))) {
    const Row row = rowOf(record, outline_.separator);
    return row.cells.size() >= texts_.size() && filledWidth(row) > 1 && looksNumeric(row.cells[filledWidth(row) - 1]);
  }
  while (cell && cell->empty()) cell = cells.next();
  return cell.has_value();
}

void WideMatrixParser::makeRoom(int rows, double expectedRows) {
  const int columns = values_.columns();
  requireWithinRowLimit(rows);
  requireWithinCellLimit(rows, columns);
  // The estimate is rough, so only a file well past the limit is refused on it.
  if (expectedRows * columns > 1.1 * mostCells)
    requireWithinCellLimit(std::llround(std::min(expectedRows, 1e15)), columns);
  if (rows <= values_.rows()) return;
  const double ample = rows + std::min(1.08 * (expectedRows - rows), static_cast<double>(mostCells) / columns - rows);
  const int room = std::max(rows, static_cast<int>(ample));
  values_.resizeRows(plan_.orientation == Orientation::SamplesInRows ? rowsToTranspose(room) : room);
}

void WideMatrixParser::take(RecordScanner& scanner, std::int64_t bytesToCome) {
  std::vector<Record> records;
  const int first = sizeOf(lines_);
  while (const auto record = scanner.next()) {
    if (!holdsValues(*record)) continue;
    records.push_back(*record);
    lines_.push_back(record->line);
    bytes_ += static_cast<std::int64_t>(record->text.size()) + 1;
    // A row has at least its separators. Stopping here keeps a file of scraps from claiming memory.
    if (record->text.size() + 1 < texts_.size()) {
      bytesToCome = 0;
      break;
    }
  }
  if (scanner.line() - sizeOf(lines_) > mostRows)
    refuse("it has millions of lines that are blank or comments, and hardly any data.");
  if (records.empty()) return;
  const int rows = sizeOf(lines_);
  const double expected = bytesToCome >= 0
                              ? rows + static_cast<double>(bytesToCome) * rows / static_cast<double>(bytes_)
                              : std::min(1.5 * rows, static_cast<double>(mostCells) / values_.columns());
  makeRoom(rows, expected);
  for (auto& text : texts_) {
    if (text) text->resize(rows);
  }
  parallelBlocks(progress_, sizeOf(records), 1 + 8192 / values_.columns(), [&](int begin, int end) {
    for (int i = begin; i < end; ++i) readRow(records[i], first + i);
  });
}

void WideMatrixParser::readRow(const Record& record, int row) {
  const int width = sizeOf(texts_);
  const char separator = characterOf(outline_.separator);
  const char mark = plan_.decimalMark == DecimalMark::Point ? '.' : ',';
  const auto refuseWidth = [&] { refuseRagged(record.line, sizeOf(rowOf(record, outline_.separator).cells), width); };
  CellScanner cells(record.text, outline_.separator);
  float* value = values_.row(row).data();
  for (int column = 0; column < width; ++column) {
    const int taken = takeNumbers(cells.rest(), separator, mark, {value, value + runs_[column]});
    value += taken;
    column += taken;
    if (column == width) break;
    const auto cell = cells.next();
    if (!cell) return refuseWidth();
    if (runs_[column] > 0) {
      const std::optional<float> number = valueOf(*cell);
      if (!number) return takeWords(record, row, column);
      *value++ = *number;
    } else if (texts_[column]) {
      (*texts_[column])[row] = validText(*cell);
    }
  }
  while (const auto extra = cells.next()) {
    if (!extra->empty()) refuseWidth();
  }
}

std::optional<float> WideMatrixParser::valueOf(std::string_view cell) {
  if (cell.empty() || cell == "NA") return missing;
  const auto number = numberIn(cell, plan_.decimalMark);
  if (!number) return isMissingNumber(cell) ? std::optional(missing) : std::nullopt;
  if (std::abs(*number) <= std::numeric_limits<float>::max()) return static_cast<float>(*number);
  ++infinities_;
  return missing;
}

void WideMatrixParser::takeWords(const Record& record, int row, int column) {
  Row words = rowOf(record, outline_.separator);
  const int width = sizeOf(texts_);
  if (sizeOf(words.cells) < width || filledWidth(words) > width) refuseRagged(record.line, sizeOf(words.cells), width);
  CellTally tally;
  for (const int each : plan_.valueColumns) tally.add(words.cells[each]);
  if (tally.numbers > 0 || tally.words < 2 || plan_.orientation != Orientation::GenesInRows)
    refuseWord(words.cells[column], plan_.decimalMark, record.line, plan_.header[column]);
  std::ranges::fill(values_.row(row), missing);
  const std::scoped_lock lock(wordRowsGuard_);
  wordRows_.emplace(row, std::move(words));
}

Names WideMatrixParser::textsOf(std::optional<int> column) { return column ? std::move(*texts_[*column]) : Names(); }

RawCohort WideMatrixParser::withGenesInRows(Notes& notes) {
  RawCohort raw{textsOf(plan_.idColumn), plan_.valueNames, std::move(values_), std::move(plan_.columnAnnotations)};
  if (plan_.symbolColumn) raw.symbols = *texts_[*plan_.symbolColumn];
  if (plan_.classColumn) raw.probeClasses = *texts_[*plan_.classColumn];
  raw.spareIds = textsOf(plan_.spareIdColumn);
  raw.statedScale = plan_.statedScale;
  // A file of words is no matrix with annotations.
  constexpr int mostWordRows = 200;
  for (const auto& [row, words] : wordRows_) {
    Names cells = pick(words.cells, plan_.valueColumns);
    if (sizeOf(wordRows_) > std::min(mostWordRows, sizeOf(lines_) / 2) ||
        isKnownGene(words.cells[plan_.idColumn], outline_.directory))
      refuseWord(cells[0], plan_.decimalMark, words.line, plan_.header[plan_.valueColumns[0]]);
    if (cells == pick(plan_.header, plan_.valueColumns)) {
      notes.push_back(message("Passed over line ", words.line, ", which repeats the header."));
    } else {
      raw.annotations.push_back(makeColumn(words.cells[plan_.idColumn], std::move(cells)));
    }
    raw.genes[row] = RawCohort::notAGene;
  }
  return raw;
}

RawCohort WideMatrixParser::withSamplesInRows(Notes& notes) {
  Names samples = textsOf(plan_.idColumn);
  for (std::string& name : samples) {
    if (isMissingWord(name) || namesSummary(name)) name.clear();
  }
  requireDistinctIds(samples, lines_);
  const Indices named = firstRowsByName(samples);
  if (named.empty()) refuse("none of its rows has a name.");
  if (const int others = sizeOf(samples) - sizeOf(named); others > 0)
    notes.push_back(message("Left out ", counted(others, "row"), " of totals or without a name."));
  keepRows(values_, named);
  transposeInPlace(values_, progress_);
  RawCohort raw{plan_.valueNames, pick(samples, named), std::move(values_)};
  for (const int column : plan_.annotationColumns) {
    if (const std::string& name = plan_.header[column]; !name.empty())
      raw.annotations.push_back(makeColumn(name, pick(*texts_[column], named), plan_.decimalMark));
  }
  notes.emplace_back("The samples are in rows, so the matrix was transposed.");
  return raw;
}

RawCohort WideMatrixParser::finish(Notes& notes) {
  const int rows = sizeOf(lines_);
  if (rows == 0) refuse("there are no rows of numbers in it.");
  if (outline_.format == FileFormat::GeoSeries && !ended_)
    refuseAt(lines_.back(), "the file ends before !series_matrix_table_end, so it has been cut short.");
  if (plan_.statedRows && rows != *plan_.statedRows) {
    refuseAt(lines_.back(), "the file ends after ", counted(rows, "row"), ", but its second line states ",
             *plan_.statedRows, ".");
  }
  if (infinities_ > 0) notes.push_back(message("Took ", counted(infinities_, "infinite value"), " as missing."));
  if (plan_.orientation == Orientation::SamplesInRows) return withSamplesInRows(notes);
  values_.resizeRows(rows);
  return withGenesInRows(notes);
}

}  // namespace exprism
