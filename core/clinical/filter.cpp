#include "clinical/filter.h"

#include "io/numbers.h"
#include "io/text.h"

namespace exprism {

void FilterOptions::describe(OptionSheet& sheet) {
  sheet.add("where", where, "Conditions", "Such as \"ER = pos\", \"age >= 50\" or \"subtype != LumA | LumB\".");
  sheet.add("match", match, "Must meet", "Whether a sample must meet all the conditions, or any one.");
  sheet.add("name", name, "Name", "What to call the group; by default its conditions.");
}

namespace {

struct Condition {
  const Column& column;
  std::string_view sign;
  std::string_view value;
};

/// Names and values may hold signs themselves, so the sign is the last one that follows a column's name.
Condition conditionOf(const Table& table, std::string_view text) {
  constexpr auto none = std::string_view::npos;
  const auto first = text.find_first_of("=!<>");
  auto at = text.find_last_of("=!<>");
  while (at != first && (text[at - 1] == '=' || table.find(trimmed(text.substr(0, at))) == nullptr)) {
    at = text.find_last_of("=!<>", at - 1);
  }
  for (const std::string_view sign : {"==", "!=", "<=", ">=", "=", "<", ">"}) {
    if (at == none || !text.substr(at).starts_with(sign)) continue;
    return {table.column(trimmed(text.substr(0, at))), sign, trimmed(text.substr(at + sign.size()))};
  }
  refuse("\"", text, "\" is no condition. Write a column, one of = != < <= > >=, and a value.");
}

Indices rowsBeyond(const Condition& condition) {
  const auto& [column, sign, value] = condition;
  const std::optional<double> limit = numberIn(value, DecimalMark::Point);
  if (!column.isNumeric()) refuse("\"", column.name, "\" holds text, so it can be compared only with = or !=.");
  if (!limit) refuse("\"", value, "\" is not a number.");
  return indicesWhere(sizeOf(column.numbers), [&](int row) {
    const double number = condition.column.numbers[row];
    if (number == *limit) return condition.sign.ends_with('=');
    return condition.sign.starts_with('<') ? number < *limit : number > *limit;
  });
}

/// By spelling, else ignoring case. Undefined if the column cannot have that value.
std::optional<Indices> rowsWith(const Column& column, std::string_view value) {
  const int count = sizeOf(column.text);
  if (const auto number = numberIn(value, DecimalMark::Point); number && column.isNumeric()) {
    return indicesWhere(count, [&](int row) { return column.numbers[row] == *number; });
  }
  const std::string lower = lowerCase(value);
  Indices rows = indicesWhere(count, [&](int row) { return column.text[row] == value; });
  if (rows.empty()) rows = indicesWhere(count, [&](int row) { return lowerCase(column.text[row]) == lower; });
  if (!rows.empty() && !value.empty()) return rows;
  if (value.empty() || (lower != "missing" && !isMissingWord(value))) return std::nullopt;
  return indicesWhere(count, [&](int row) { return column.text[row].empty(); });
}

Indices rowsMeeting(const Condition& condition) {
  if (condition.sign.starts_with('<') || condition.sign.starts_with('>')) return rowsBeyond(condition);
  const Column& column = condition.column;
  std::vector<bool> named(column.text.size());
  for (std::string_view rest = condition.value;;) {
    const auto bar = rowsWith(column, trimmed(rest)) ? std::string_view::npos : rest.find('|');
    const std::string_view value = trimmed(rest.substr(0, bar));
    const auto rows = rowsWith(column, value);
    if (!rows) refuse("\"", column.name, "\" has no value \"", value, "\". It has ", listed(column.levels(), 20), ".");
    for (const int row : *rows) named[row] = true;
    if (bar == std::string_view::npos) break;
    rest.remove_prefix(bar + 1);
  }
  return indicesWhere(sizeOf(named), [&](int row) -> bool {
    return condition.sign == "!=" ? !named[row] && !column.text[row].empty() : named[row];
  });
}

}  // namespace

FilteredSamples filterSamples(const FilterInputs& inputs, const FilterOptions& options, Progress& progress) {
  const Table& table = *inputs.clinical;
  if (options.where.empty()) refuse("Give at least one condition, such as \"age >= 50\".");
  const bool all = options.match == FilterMatch::All;
  FilteredSamples result{.total = sizeOf(table.ids)};
  Indices timesMet(table.ids.size());
  std::string description;
  for (const auto& text : options.where) {
    progress.check();
    const Condition condition = conditionOf(table, text);
    const Indices rows = rowsMeeting(condition);
    for (const int row : rows) ++timesMet[row];
    const int unknown = std::ranges::count(condition.column.text, "");
    result.conditions.push_back({text, sizeOf(rows), unknown});
    if (unknown > 0)
      result.notes.push_back(message(condition.column.name, " is missing for ", counted(unknown, "sample"), "."));
    description += message(description.empty() ? "" : all ? " and " : " or ", trimmed(text));
  }
  const int needed = all ? sizeOf(options.where) : 1;
  const Indices rows = indicesWhere(result.total, [&](int row) { return timesMet[row] >= needed; });
  result.groups.push_back({options.name.value_or(description), pick(table.ids, rows)});
  return result;
}

}  // namespace exprism
