#include "io/formats/platform.h"

#include "io/formats/cells.h"
#include "io/limits.h"
#include "io/numbers.h"
#include "io/text.h"

namespace exprism {

PlatformParser::PlatformParser(const Outline& outline, const PlatformPlan& plan)
    : outline_(outline),
      plan_(plan),
      cells_(1 + std::max({plan.idColumn, plan.geneColumn, plan.regionColumn.value_or(0)})) {}

void PlatformParser::take(RecordScanner& scanner) {
  const auto textOf = [&](int column) { return isMissingWord(cells_[column]) ? "" : validText(cells_[column]); };
  while (const auto record = scanner.next()) {
    if (ended_ || record->line < outline_.body[0].line || record->text.starts_with('#')) continue;
    ended_ = endsSection(record->text);
    splitInto(cells_, *record, outline_.separator);
    if (ended_ || isMissingWord(cells_[plan_.idColumn])) continue;
    ids_.push_back(textOf(plan_.idColumn));
    genes_.push_back(textOf(plan_.geneColumn));
    if (plan_.regionColumn) regions_.push_back(textOf(*plan_.regionColumn));
  }
  requireWithinRowLimit(sizeOf(ids_));
}

Table PlatformParser::finish() {
  if (ids_.empty()) refuse("none of its rows has a name.");
  Table table{std::move(ids_)};
  table.columns.push_back({"gene", std::move(genes_)});
  if (plan_.regionColumn) table.columns.push_back({"region", std::move(regions_)});
  return table;
}

}  // namespace exprism
