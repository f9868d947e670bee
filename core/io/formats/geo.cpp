#include "io/formats/geo.h"

#include "io/columns.h"
#include "io/repeats.h"
#include "io/text.h"

namespace exprism {

Table geoSamples(const Outline& outline) {
  constexpr std::string_view prefix = "!Sample_";
  const auto accessions =
      std::ranges::find(outline.preamble, "!Sample_geo_accession", [](const Row& row) { return row.cells[0]; });
  const Row& named = accessions != outline.preamble.end() ? *accessions : outline.header;
  if (filledWidth(named) < 2) refuse("this GEO file names no samples.");
  Table table{{named.cells.begin() + 1, named.cells.begin() + filledWidth(named)}};
  if (firstRowsByName(table.ids).size() < table.ids.size())
    refuseAt(named.line, "a sample's accession is blank, or occurs twice.");

  // Samples need not list the same characteristics, nor in the same order, so each cell goes by its own key.
  std::vector<Column> fields;
  std::unordered_map<std::string, int> positions;
  const auto put = [&](std::string_view key, int sample, std::string_view value) {
    const auto [entry, isNew] = positions.emplace(key, sizeOf(fields));
    if (isNew) fields.push_back({std::string(key), Names(table.ids.size())});
    std::string& cell = fields[entry->second].text[sample];
    cell += message(cell.empty() ? "" : "; ", value);
  };
  for (const auto& [cells, line] : outline.preamble) {
    if (!cells[0].starts_with(prefix) || cells.size() <= table.ids.size()) continue;
    std::string field = cells[0].substr(prefix.size());
    if (field.ends_with("_ch1")) field.resize(field.size() - 4);
    const std::span<const std::string> values(&cells[1], table.ids.size());
    const bool keyed = field.starts_with("characteristics");
    const bool varies = std::ranges::count(values, values[0]) < sizeOf(values);
    const bool clerical = containsAny(field, {"accession", "supplementary", "relation", "contact", "row_count"});
    if (!keyed && !isAnyOf(field, {"title", "source_name"}) && (!varies || clerical)) continue;
    for (int sample = 0; sample < sizeOf(values); ++sample) {
      const std::string_view value = values[sample];
      const std::size_t colon = keyed ? value.find(':') : std::string_view::npos;
      if (colon != std::string_view::npos && colon > 0) {
        put(message(trimmed(value.substr(0, colon)), field.ends_with("_ch2") ? " (ch2)" : ""), sample,
            trimmed(value.substr(colon + 1)));
      } else if (!value.empty()) {
        put(field, sample, value);
      }
    }
  }
  for (Column& field : fields) table.columns.push_back(makeColumn(std::move(field.name), std::move(field.text)));
  return table;
}

}  // namespace exprism
