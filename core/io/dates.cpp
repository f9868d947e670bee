#include "io/dates.h"

#include <chrono>

#include "base/data.h"
#include "io/text.h"

namespace exprism {
namespace {

/// The runs of digits and of letters before any time of day.
std::vector<std::string_view> partsOfDate(std::string_view text) {
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos)
    text = text.substr(0, text.find_last_of(" T", colon));
  std::vector<std::string_view> parts;
  for (std::size_t start = 0, end = 0; start < text.size(); start = std::max(end, start + 1)) {
    const auto isOfRun = isDigit(text[start]) ? isDigit : isLetter;
    for (end = start; end < text.size() && isOfRun(text[end]);) ++end;
    if (end > start) parts.push_back(text.substr(start, end - start));
  }
  if (parts.size() == 1 && text.size() == 8 && isDigits(text))
    return {text.substr(0, 4), text.substr(4, 2), text.substr(6)};
  return parts;
}

/// 0 if it is neither a number nor the English name of a month.
int numberOfPart(std::string_view part) {
  if (isDigits(part)) return part.size() > 4 ? 0 : std::stoi(std::string(part));
  const std::size_t at =
      std::string_view("jan feb mar apr may jun jul aug sep oct nov dec").find(lowerCase(part.substr(0, 3)));
  return part.size() < 3 || at == std::string_view::npos ? 0 : static_cast<int>(at / 4 + 1);
}

}  // namespace

std::optional<int> dayOf(std::string_view text, DateOrder order) {
  using namespace std::chrono;
  constexpr std::size_t longestDate = 40;
  if (text.size() > longestDate) return std::nullopt;
  auto parts = partsOfDate(text);
  if (parts.size() != 3) return std::nullopt;
  if (isDigits(parts[0]) && parts[0].size() == 4) {
    std::swap(parts[0], parts[2]);
  } else if (!isDigits(parts[0]) || (isDigits(parts[1]) && order == DateOrder::MonthFirst)) {
    std::swap(parts[0], parts[1]);
  }
  if (!isDigits(parts[0]) || parts[0].size() > 2 || !isDigits(parts[2]) ||
      (parts[2].size() != 2 && parts[2].size() != 4))
    return std::nullopt;
  int yearNumber = numberOfPart(parts[2]);
  if (parts[2].size() == 2) yearNumber += yearNumber < 50 ? 2000 : 1900;
  const int monthNumber = numberOfPart(parts[1]);
  const year_month_day date = year(yearNumber) / monthNumber / numberOfPart(parts[0]);
  if (monthNumber > 12 || !date.ok() || yearNumber < 1850 || yearNumber > 2200) return std::nullopt;
  return static_cast<int>(sys_days(date).time_since_epoch().count());
}

}  // namespace exprism
