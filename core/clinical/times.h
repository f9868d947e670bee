#pragma once

#include "base/data.h"
#include "io/dates.h"

// Reads the columns that hold durations or dates.
namespace exprism {

enum class TimeForm : std::uint8_t { None, Duration, Date };

/// What most of a column's values are. Numbers are dates only under a heading that says so, as a spreadsheet's are.
TimeForm timeFormOf(const Column& column);

/// The unit that follows every number, as in "14 months".
std::optional<std::string> unitInValues(const Column& column);

/// Of days, weeks, months or years; nothing for any other word.
std::optional<double> daysIn(std::string_view unit);

/// Durations as they stand, or dates as days; NaN where a value is missing or unreadable.
std::vector<double> timesOf(const Column& column, DateOrder order);

/// The orders in which the most dates of these columns can be read: one, unless the two give different days and nothing
/// decides between them.
std::vector<DateOrder> possibleDateOrders(const std::vector<const Column*>& columns);

/// Refuses a value that is neither missing nor read as one of `times`.
void requireReadableTimes(const Table& table, const Column& column, std::span<const double> times);

}  // namespace exprism
