#include "io/repeats.h"

#include <bit>
#include <cmath>
#include <tuple>

#include "base/summary.h"

namespace exprism {
namespace {

/// For each row, the first that has its name. The table is flat: a map would allocate for every gene of a file.
Indices firstRowsAlike(const Names& names) {
  constexpr int vacant = -1;
  Indices slots(std::bit_ceil(2 * names.size() + 1), vacant);
  Indices firsts(names.size());
  const std::size_t mask = slots.size() - 1;
  for (int row = 0; row < sizeOf(names); ++row) {
    std::size_t slot = std::hash<std::string>()(names[row]) & mask;
    while (slots[slot] != vacant && names[slots[slot]] != names[row]) slot = (slot + 1) & mask;
    if (slots[slot] == vacant) slots[slot] = row;
    firsts[row] = slots[slot];
  }
  return firsts;
}

}  // namespace

std::vector<Indices> rowsByName(const Names& names) {
  const Indices firsts = firstRowsAlike(names);
  std::vector<Indices> groups(names.size());
  for (int row = 0; row < sizeOf(names); ++row) {
    if (!names[row].empty()) groups[firsts[row]].push_back(row);
  }
  std::erase(groups, Indices());
  return groups;
}

Indices firstRowsByName(const Names& names) {
  const Indices firsts = firstRowsAlike(names);
  return indicesWhere(sizeOf(names), [&](int row) { return !names[row].empty() && firsts[row] == row; });
}

int mostVariableOf(const Matrix<float>& values, const Indices& rows) {
  if (rows.size() == 1) return rows[0];
  const auto orLowest = [](double value) { return std::isnan(value) ? -HUGE_VAL : value; };
  const auto meritOf = [&](int row) {
    const Moments moments = momentsOf(values.row(row));
    return std::tuple(orLowest(moments.variance), moments.count, orLowest(moments.mean));
  };
  return *std::ranges::max_element(rows, [&](int a, int b) {
    const auto order = meritOf(a) <=> meritOf(b);
    return std::is_neq(order)
               ? std::is_lt(order)
               : std::ranges::lexicographical_compare(values.row(a), values.row(b), {}, orLowest, orLowest);
  });
}

void renameGenes(Names& ids, const Names& symbols, const Matrix<float>& values, Notes& notes) {
  const Names before = ids;
  const NameIndex taken(before);
  const auto meritOf = [&](int row) {
    const double mean = momentsOf(values.row(row)).mean;
    return std::pair<double, std::string_view>(std::isnan(mean) ? -HUGE_VAL : mean, before[row]);
  };
  int renamed = 0;
  std::string example;
  for (const Indices& rows : rowsByName(symbols)) {
    const int row = rows.size() == 1 ? rows[0] : *std::ranges::max_element(rows, {}, meritOf);
    if (taken.find(symbols[row]) != NameIndex::absent) continue;
    if (renamed++ == 0) example = message(ids[row], " as ", symbols[row]);
    ids[row] = symbols[row];
  }
  if (renamed == 0) return;
  const int others = sizeOf(ids) - renamed;
  notes.push_back(
      message("Named ", counted(renamed, "gene"), " by symbol, such as ", example, ".",
              others > 0 ? message(" The other ", withCommas(others), " have no symbol of their own.") : ""));
}

void keepRows(Matrix<float>& values, const Indices& rows) {
  for (int i = 0; i < sizeOf(rows); ++i) {
    if (rows[i] != i) std::ranges::copy(values.row(rows[i]), values.row(i).data());
  }
  values.resizeRows(sizeOf(rows));
}

}  // namespace exprism
