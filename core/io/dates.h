#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace exprism {

/// How 01/02/2024 is meant.
enum class DateOrder : std::uint8_t { DayFirst, MonthFirst };
constexpr auto namesOf(DateOrder) { return std::array{"day-first", "month-first"}; }

/// Days since 1970 of 2024-02-01, 20240201, 01/02/2024, 1.2.24, 1-Feb-2024, 01FEB2024 or Feb 1, 2024, with or without
/// a time of day. Years of two digits are those from 1950 to 2049.
std::optional<int> dayOf(std::string_view text, DateOrder order);

}  // namespace exprism
