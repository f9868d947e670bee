#include "io/formats/long_matrix.h"

#include <cmath>

#include "io/columns.h"
#include "io/formats/cells.h"
#include "io/limits.h"
#include "io/sniff/headings.h"
#include "io/text.h"

namespace exprism {

LongMatrixParser::LongMatrixParser(const Outline& outline, LongPlan plan)
    : outline_(outline), plan_(std::move(plan)), cells_(outline.header.cells.size()) {
  for (const int column : plan_.otherColumns) descriptions_.push_back({column});
}

int LongMatrixParser::Register::positionOf(const std::string& name) {
  // Rows mostly come in order, which saves the search.
  if (last < sizeOf(names) && names[last] == name) return last;
  if (last + 1 < sizeOf(names) && names[last + 1] == name) return ++last;
  const auto [entry, isNew] = positions.try_emplace(validText(name), sizeOf(names));
  if (isNew) names.push_back(entry->first);
  return last = entry->second;
}

void LongMatrixParser::take(RecordScanner& scanner) {
  while (const auto record = scanner.next()) {
    if (record->line < outline_.body[0].line || record->text.starts_with('#') || record->text.starts_with("```"))
      continue;
    const int count = splitInto(cells_, *record, outline_.separator);
    if (std::ranges::all_of(cells_, &std::string::empty)) continue;
    if (count != sizeOf(cells_)) refuseRagged(record->line, count, sizeOf(cells_));
    add(record->line);
  }
}

void LongMatrixParser::add(int line) {
  const std::string& name = cells_[plan_.sampleColumn];
  if (name.empty() && namesSummary(cells_[0])) return;
  if (name.empty()) refuseAt(line, "the row names no sample.");
  if (cells_[plan_.geneColumn].empty()) return;
  const int gene = genes_.positionOf(cells_[plan_.geneColumn]);
  const int sample = samples_.positionOf(name);
  if (plan_.symbolColumn && gene == sizeOf(symbols_)) symbols_.push_back(validText(cells_[*plan_.symbolColumn]));
  if (sample == sizeOf(values_)) {
    values_.emplace_back();
    for (auto& [column, cells] : descriptions_) cells.push_back(validText(cells_[column]));
  }
  std::erase_if(descriptions_, [&](const Description& each) {
    const std::string& cell = cells_[each.column];
    return each.cells[sample] != cell && each.cells[sample] != validText(cell);
  });
  std::vector<float>& values = values_[sample];
  if (gene >= sizeOf(values)) {
    requireWithinCellLimit(sizeOf(genes_.names), sizeOf(values_));
    values.resize(gene + 1, HUGE_VALF);
  }
  if (!std::isinf(values[gene])) {
    refuseAt(line, "the sample ", inQuotes(name), " has a second value for ", inQuotes(cells_[plan_.geneColumn]),
             ". A long table needs one row for each gene and sample.");
  }
  values[gene] =
      requireValue(cells_[plan_.valueColumn], plan_.decimalMark, line, outline_.header.cells[plan_.valueColumn]);
}

RawCohort LongMatrixParser::finish(Notes& notes) {
  if (values_.empty()) refuse("there are no rows of numbers in it.");
  requireWithinCellLimit(sizeOf(genes_.names), sizeOf(values_));
  RawCohort raw{.values = matrixOfSamples(values_, sizeOf(genes_.names)),
                .symbols = std::move(symbols_),
                .statedScale = plan_.statedScale};
  raw.genes = std::move(genes_.names);
  raw.samples = std::move(samples_.names);
  const Names& header = outline_.header.cells;
  for (auto& [column, cells] : descriptions_)
    raw.annotations.push_back(makeColumn(header[column], std::move(cells), plan_.decimalMark));
  const auto called = [&](int column) {
    return header[column].empty() ? message("column ", column + 1) : inQuotes(header[column]);
  };
  notes.push_back(message("Each row holds one value: genes from ", called(plan_.geneColumn), ", samples from ",
                          called(plan_.sampleColumn), ", values from ", called(plan_.valueColumn), "."));
  return raw;
}

}  // namespace exprism
