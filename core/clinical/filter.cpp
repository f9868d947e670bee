#include "clinical/filter.h"

#include "base/summary.h"
#include "io/numbers.h"
#include "io/text.h"

namespace exprism {

void FilterOptions::describe(OptionSheet& sheet) {
  sheet.add("where", where, "Conditions",
            "Such as \"ER = pos\", \"age >= 50\", \"MKI67 > median\" or \"subtype != LumA | LumB\".");
  sheet.add("match", match, "Must meet", "Whether a sample must meet all the conditions, or any one.");
  sheet.add("name", name, "Name", "What to call the group; by default its conditions.");
}

namespace {

struct Condition {
  VariableColumn column;
  std::string_view sign;
  std::string_view value;
};

/// Names and values may hold signs themselves, so the sign is the last one that follows a column's name.
Condition conditionOf(const VariableFinder& finder, const Names& conditions, int entry) {
  const Table& table = finder.table();
  const std::string_view text = conditions[entry];
  constexpr auto none = std::string_view::npos;
  const auto first = text.find_first_of("=!<>");
  auto at = text.find_last_of("=!<>");
  while (at != first && (text[at - 1] == '=' || table.find(trimmed(text.substr(0, at))) == nullptr)) {
    at = text.find_last_of("=!<>", at - 1);
  }
  for (const std::string_view sign : {"==", "!=", "<=", ">=", "=", "<", ">"}) {
    if (at == none || !text.substr(at).starts_with(sign)) continue;
    return {finder.find(text.substr(0, at), {"where", conditions, entry}), sign,
            trimmed(text.substr(at + sign.size()))};
  }
  refuse("\"", text, "\" is no condition. Write a variable, one of = != < <= > >=, and a value.");
}

Indices rowsBeyond(const Condition& condition) {
  const auto& [column, sign, value] = condition;
  const std::optional<double> limit =
      value == "median" ? quantileOf(column.numbers, 0.5) : numberIn(value, DecimalMark::Point);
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

FilteredSamples filterSamples(const VariableInputs& inputs, const FilterOptions& options, Progress& progress) {
  if (options.where.empty()) refuse("Give at least one condition, such as \"age >= 50\".");
  FilteredSamples result;
  const VariableFinder finder(inputs, result.notes, progress);
  const Names& samples = finder.table().ids;
  result.total = sizeOf(samples);
  const bool all = options.match == FilterMatch::All;
  Indices timesMet(samples.size());
  std::vector<bool> undecided(samples.size());
  Names universe;
  std::string description;
  for (int entry = 0; entry < sizeOf(options.where); ++entry) {
    progress.check();
    const Condition condition = conditionOf(finder, options.where, entry);
    const VariableColumn& column = condition.column;
    const Indices rows = rowsMeeting(condition);
    for (const int row : rows) ++timesMet[row];
    const Indices unknown = indicesWhere(result.total, [&](int row) { return column.text[row].empty(); });
    for (const int row : unknown) undecided[row] = undecided[row] || !std::ranges::binary_search(rows, row);
    result.conditions.push_back({options.where[entry], sizeOf(rows), sizeOf(unknown)});
    if (!unknown.empty()) {
      result.notes.push_back(message(column.name, " is missing for ", counted(sizeOf(unknown), "sample"), "."));
    }
    if (universe.empty()) universe = finder.genesBehind(column);
    if (entry > 0) description += all ? " and " : " or ";
    description += trimmed(options.where[entry]);
  }
  const auto isMember = [&](int row) { return timesMet[row] >= (all ? sizeOf(options.where) : 1); };
  const Indices population = indicesWhere(result.total, [&](int row) { return isMember(row) || !undecided[row]; });
  result.groups.push_back({.name = options.name.value_or(description),
                           .samples = pick(samples, indicesWhere(result.total, isMember)),
                           .population = pick(samples, population),
                           .universe = std::move(universe)});
  return result;
}

}  // namespace exprism
