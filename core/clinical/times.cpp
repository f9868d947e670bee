#include "clinical/times.h"

#include <cmath>

#include "base/summary.h"
#include "io/numbers.h"
#include "io/outcome_headings.h"
#include "io/text.h"

namespace exprism {
namespace {

std::string_view lettersAtEnd(std::string_view cell) {
  return cell.substr(std::ranges::find_if_not(cell.rbegin(), cell.rend(), isLetter).base() - cell.begin());
}

/// Spreadsheets count days from 1900, and SAS and Stata from 1960; either way, differences are days.
bool holdsNumberedDays(const Column& column) {
  if (!column.isNumeric()) return false;
  const OutcomeHeading heading = readOutcomeHeading(column.name);
  constexpr double earliestDay = 5000;
  return heading.date && !heading.unit && quantileOf(column.numbers, 0.5) > earliestDay;
}

}  // namespace

TimeForm timeFormOf(const Column& column) {
  if (column.isNumeric()) return holdsNumberedDays(column) ? TimeForm::Date : TimeForm::Duration;
  constexpr int enough = 50;
  int filled = 0;
  int dates = 0;
  int numbers = 0;
  for (const std::string& cell : column.text) {
    if (isMissingNumber(cell)) continue;
    dates += dayOf(cell, DateOrder::DayFirst) || dayOf(cell, DateOrder::MonthFirst) ? 1 : 0;
    numbers += looksNumeric(cell) ? 1 : 0;
    if (++filled == enough) break;
  }
  if (2 * dates > filled) return TimeForm::Date;
  return (numbers > 0 && 2 * numbers >= filled) || unitInValues(column) ? TimeForm::Duration : TimeForm::None;
}

std::optional<double> daysIn(std::string_view unit) {
  using Unit = std::pair<std::string_view, double>;
  constexpr std::array<Unit, 4> units{{{"days", 1}, {"weeks", 7}, {"months", 365.25 / 12}, {"years", 365.25}}};
  const auto found = std::ranges::find(units, unit, &Unit::first);
  return found == units.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> unitInValues(const Column& column) {
  std::optional<std::string> unit;
  for (const std::string& cell : column.text) {
    if (isMissingNumber(cell)) continue;
    if (!isDigit(cell[0])) return std::nullopt;
    const auto own = readOutcomeHeading(message("time ", lettersAtEnd(cell))).unit;
    if (!own || (unit && own != unit)) return std::nullopt;
    unit = own;
  }
  return unit;
}

std::vector<double> timesOf(const Column& column, DateOrder order) {
  const bool dated = timeFormOf(column) == TimeForm::Date;
  if (column.isNumeric() && !dated) return column.numbers;
  const bool hasUnit = unitInValues(column).has_value();
  std::vector<double> times(column.text.size(), missing);
  for (int row = 0; row < sizeOf(times); ++row) {
    std::string_view cell = column.text[row];
    if (hasUnit) cell = trimmed(cell.substr(0, cell.size() - lettersAtEnd(cell).size()));
    if (!dated) {
      times[row] = numberIn(cell, DecimalMark::Point).value_or(missing);
    } else if (const auto day = dayOf(cell, order)) {
      times[row] = *day;
    } else if (column.isNumeric() && column.numbers[row] < 1e5) {
      constexpr int spreadsheetDayOf1970 = 25569;
      times[row] = column.numbers[row] - spreadsheetDayOf1970;
    }
  }
  return times;
}

std::vector<DateOrder> possibleDateOrders(const std::vector<const Column*>& columns) {
  using enum DateOrder;
  int lead = 0;
  bool differ = false;
  for (const Column* column : columns) {
    for (const std::string& cell : column->text) {
      const auto dayFirst = dayOf(cell, DayFirst);
      const auto monthFirst = dayOf(cell, MonthFirst);
      lead += (dayFirst ? 1 : 0) - (monthFirst ? 1 : 0);
      differ = differ || dayFirst != monthFirst;
    }
  }
  if (lead == 0 && differ) return {DayFirst, MonthFirst};
  return {lead < 0 ? MonthFirst : DayFirst};
}

void requireReadableTimes(const Table& table, const Column& column, std::span<const double> times) {
  for (int row = 0; row < sizeOf(times); ++row) {
    if (!std::isnan(times[row]) || isMissingNumber(column.text[row])) continue;
    refuse("The time column ", column.name, " must hold ",
           timeFormOf(column) == TimeForm::Date ? "dates in one style" : "numbers", ", but has ",
           inQuotes(column.text[row]), " for ", table.ids[row], ".");
  }
}

}  // namespace exprism
