#include "base/data.h"

#include <algorithm>
#include <map>

#include "base/error.h"

namespace exprism {

Names Column::levels() const {
  std::map<std::string, double> distinct;
  for (int row = 0; row < sizeOf(text); ++row) {
    if (!text[row].empty()) distinct.emplace(text[row], isNumeric() ? numbers[row] : 0);
  }
  Names names;
  std::vector<double> values;
  for (const auto& [level, value] : distinct) {
    names.push_back(level);
    values.push_back(value);
  }
  return pick(names, orderOf(values));
}

const Column* Table::find(std::string_view name) const {
  auto found = std::ranges::find(columns, name, &Column::name);
  if (found == columns.end()) {
    found = std::ranges::find(columns, lowerCase(name), [](const Column& column) { return lowerCase(column.name); });
  }
  return found == columns.end() ? nullptr : &*found;
}

const Column& Table::column(std::string_view name) const {
  if (const Column* found = find(name)) return *found;
  Names names;
  for (const Column& column : columns) names.push_back(column.name);
  refuse("There is no column \"", name, "\". The table has ", names.empty() ? "none" : listed(names, 30), ".");
}

std::vector<Group> groupsByLevel(const Table& table, const Column& column) {
  const Names levels = column.levels();
  const NameIndex index(levels);
  std::vector<Group> groups;
  groups.reserve(levels.size());
  const SharedNames population =
      pick(table.ids, indicesWhere(sizeOf(table.ids), [&](int row) { return !column.text[row].empty(); }));
  for (const auto& level : levels) groups.push_back({.name = level, .population = population});
  for (int row = 0; row < sizeOf(table.ids); ++row) {
    if (!column.text[row].empty()) groups[index.find(column.text[row])].samples.push_back(table.ids[row]);
  }
  return groups;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

}  // namespace exprism
