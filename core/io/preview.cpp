#include "io/preview.h"

#include <cmath>

namespace exprism {

void setCohort(FileContents& contents, Handle<Cohort> cohort) {
  contents.rows = sizeOf(cohort->genes);
  contents.columns = sizeOf(cohort->samples);
  const int columns = std::min(contents.columns, previewColumns);
  contents.preview = {{"Gene"}};
  contents.preview[0].insert(contents.preview[0].end(), cohort->samples.begin(), cohort->samples.begin() + columns);
  for (int gene = 0; gene < std::min(contents.rows, previewRows); ++gene) {
    Names& row = contents.preview.emplace_back(Names{cohort->genes[gene]});
    for (const float value : cohort->values().row(gene).first(columns)) {
      const bool large = std::abs(value) >= 1e4F && std::abs(value) < 1e9F;
      row.push_back(std::isnan(value) ? "" : large ? std::to_string(std::lround(value)) : shortNumber(value));
    }
  }
  if (cohort->clinical) contents.table = cohort->clinical;
  contents.cohort = std::move(cohort);
}

void setTable(FileContents& contents, Handle<Table> table) {
  contents.rows = sizeOf(table->ids);
  contents.columns = sizeOf(table->columns);
  const auto shown = std::span(table->columns).first(std::min(contents.columns, previewColumns));
  contents.preview = {{contents.used.idColumn.value_or("")}};
  for (const Column& column : shown) contents.preview[0].push_back(column.name);
  for (int row = 0; row < std::min(contents.rows, previewRows); ++row) {
    Names& cells = contents.preview.emplace_back(Names{table->ids[row]});
    for (const Column& column : shown) cells.push_back(column.text[row]);
  }
  contents.table = std::move(table);
}

}  // namespace exprism
