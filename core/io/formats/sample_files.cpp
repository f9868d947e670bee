#include "io/formats/sample_files.h"

#include <fast_float/fast_float.h>

#include <cmath>

#include "io/formats/cells.h"
#include "io/limits.h"
#include "io/sniff/gene_names.h"
#include "io/text.h"

namespace exprism {

void SampleFilesParser::begin(const Outline& outline, MatrixPlan plan) {
  plan_ = std::move(plan);
  separator_ = outline.separator;
  ended_ = false;
  values_.assign(raw_.genes.size(), HUGE_VALF);
  rowCount_ = nextRow_ = 0;
}

void SampleFilesParser::take(RecordScanner& scanner) {
  while (const auto record = scanner.next()) {
    ended_ = ended_ || (record->line > plan_.firstLine && !isLetter(record->text[0]) && endsSection(record->text));
    if (record->line >= plan_.firstLine && !ended_ && record->text[0] != '#' && !takeExpectedRow(record->text))
      takeRow(*record);
  }
  requireWithinRowLimit(sizeOf(raw_.genes));
  requireWithinCellLimit(sizeOf(raw_.genes), sizeOf(samples_) + 1);
}

bool SampleFilesParser::takeExpectedRow(std::string_view text) {
  const int valueColumn = plan_.valueColumns[0];
  if (nextRow_ >= sizeOf(values_) || plan_.idColumn > valueColumn || separator_ == Separator::Space) return false;
  const char separator = characterOf(separator_);
  const std::string_view gene = raw_.genes[nextRow_];
  const char* at = text.data();
  const char* end = at + text.size();
  for (int column = 0; column < valueColumn; ++column, ++at) {
    if (column == plan_.idColumn) {
      if (!std::string_view(at, end).starts_with(gene)) return false;
      at += gene.size();
    } else {
      while (at < end && *at != separator && *at != '"') ++at;
    }
    if (at == end || *at != separator) return false;
  }
  float value = 0;
  const auto parsed = fast_float::from_chars(at, end, value);
  const bool plain =
      parsed.ec == std::errc() && (parsed.ptr == end || *parsed.ptr == separator) && std::isfinite(value);
  if (!plain || plan_.decimalMark != DecimalMark::Point || !std::isinf(values_[nextRow_])) return false;
  values_[nextRow_++] = value;
  ++rowCount_;
  return true;
}

void SampleFilesParser::takeRow(const Record& record) {
  const int valueColumn = plan_.valueColumns[0];
  CellScanner cells(record.text, separator_);
  float value = missing;
  for (int column = 0; column <= std::max(valueColumn, plan_.idColumn); ++column) {
    const auto cell = cells.next();
    if (!cell && trimmed(record.text).empty()) return;
    if (!cell) refuseRagged(record.line, column, sizeOf(plan_.header));
    if (column == plan_.idColumn) id_ = *cell;
    if (column == valueColumn) value = requireValue(*cell, plan_.decimalMark, record.line, plan_.header[column]);
  }
  // An array may print a control hundreds of times.
  if (id_.empty() || isRepeatedControl(id_)) return;
  const int row = rowOfGene(id_, record);
  values_[row] = value;
  nextRow_ = row + 1;
  ++rowCount_;
}

bool SampleFilesParser::isRepeatedControl(const std::string& id) const {
  if (!isControlProbe(id)) return false;
  const auto earlier = rows_.find(id);
  return earlier != rows_.end() && !std::isinf(values_[earlier->second]);
}

int SampleFilesParser::rowOfGene(std::string_view id, const Record& record) {
  if (nextRow_ < sizeOf(values_) && std::isinf(values_[nextRow_]) && raw_.genes[nextRow_] == id) return nextRow_;
  std::string name = validText(id);
  // A gene that a file has twice takes two rows, but one that it has very often is a sign of something else.
  constexpr int mostCopies = 100;
  int copies = 0;
  int vacant = sizeOf(values_);
  for (auto [entry, end] = rows_.equal_range(name); entry != end; ++entry) {
    if (std::isinf(values_[entry->second])) vacant = std::min(vacant, entry->second);
    if (++copies > mostCopies) refuseAt(record.line, inQuotes(name), " occurs over ", mostCopies, " times.");
  }
  if (vacant < sizeOf(values_)) return vacant;
  const Row row = rowOf(record, separator_);
  const auto describe = [&](Names& texts, std::optional<int> column) {
    if (!column) return;
    texts.resize(vacant);
    texts.push_back(*column < sizeOf(row.cells) ? row.cells[*column] : "");
  };
  describe(raw_.symbols, plan_.symbolColumn);
  describe(raw_.probeClasses, plan_.classColumn);
  rows_.emplace(name, vacant);
  raw_.genes.push_back(std::move(name));
  values_.push_back(HUGE_VALF);
  return vacant;
}

void SampleFilesParser::end() {
  samples_.push_back(std::move(values_));
  rowCounts_.push_back(rowCount_);
  raw_.statedScale = plan_.statedScale;
}

RawCohort SampleFilesParser::finish() {
  for (Names* texts : {&raw_.symbols, &raw_.probeClasses}) {
    if (!texts->empty()) texts->resize(raw_.genes.size());
  }
  raw_.values = matrixOfSamples(samples_, sizeOf(raw_.genes));
  return std::move(raw_);
}

}  // namespace exprism
