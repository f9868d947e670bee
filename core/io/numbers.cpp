#include "io/numbers.h"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>

#include "io/text.h"

namespace exprism {
namespace {

constexpr std::size_t longestMissingWord = 20;

/// Spares most cells the lists below.
bool mayBeMissing(std::string_view cell) {
  const char first = cell.front();
  return isLetter(first) ? contains("nNmMuU", {&first, 1}) : !isDigit(first);
}

/// Rewrites "−1 234,5" as "-1234,5". Empty if the digits are not in groups of three.
std::string ungrouped(std::string_view cell, DecimalMark mark) {
  std::string plain;
  for (const std::string_view minus : Words{"-", "\u2212", "\u2013"}) {
    if (plain.empty() && cell.starts_with(minus)) {
      plain = "-";
      cell.remove_prefix(minus.size());
    }
  }
  const auto takeDigits = [&] {
    const std::size_t count = std::ranges::find_if_not(cell, isDigit) - cell.begin();
    plain += cell.substr(0, count);
    cell.remove_prefix(count);
    return count;
  };
  const bool startsWithZero = cell.starts_with('0');
  const std::size_t leading = takeDigits();
  for (const std::string_view gap : Words{mark == DecimalMark::Point ? "," : ".", " ", "'", "\u00A0", "\u202F"}) {
    while (cell.starts_with(gap)) {
      cell.remove_prefix(gap.size());
      if (startsWithZero || leading < 1 || leading > 3 || takeDigits() != 3) return {};
    }
  }
  return plain.append(cell);
}

std::optional<double> plainNumberIn(std::string_view cell, DecimalMark mark) {
  if (cell.starts_with('+') && !cell.starts_with("+-")) cell.remove_prefix(1);
  const fast_float::parse_options options(fast_float::chars_format::general, mark == DecimalMark::Point ? '.' : ',');
  double value = 0;
  const char* begin = std::to_address(cell.begin());
  const char* end = begin + cell.size();
  const auto parsed = fast_float::from_chars_advanced(begin, end, value, options);
  if (parsed.ec == std::errc::invalid_argument || parsed.ptr != end || std::isnan(value)) return std::nullopt;
  return value;
}

/// The digits after the point of a cell such as 12 or -0.25. Most cells are so plain, and need not be converted.
std::optional<int> plainDecimalsOf(std::string_view cell) {
  const char* at = cell.data() + (cell.starts_with('-') ? 1 : 0);
  const char* end = cell.data() + cell.size();
  const auto skipDigits = [&] {
    const char* start = at;
    while (at != end && isDigit(*at)) ++at;
    return static_cast<int>(at - start);
  };
  if (skipDigits() == 0) return std::nullopt;
  if (at == end) return 0;
  if (*at++ != '.') return std::nullopt;
  const int decimals = skipDigits();
  return at == end && decimals > 0 ? std::optional(decimals) : std::nullopt;
}

}  // namespace

bool isMissingWord(std::string_view cell) {
  if (cell.empty() || cell == "NA") return true;
  if (cell.size() > longestMissingWord || !mayBeMissing(cell)) return false;
  return isAnyOf(lowerCase(cell), {"na",
                                   "n/a",
                                   "n.a.",
                                   "nan",
                                   "-nan",
                                   "null",
                                   "<na>",
                                   "#n/a",
                                   "#na",
                                   "#div/0!",
                                   "#value!",
                                   "#num!",
                                   "#null!",
                                   "#ref!",
                                   "\\n",
                                   "--",
                                   "'--",
                                   "---",
                                   "[not available]",
                                   "[not applicable]",
                                   "[not evaluated]",
                                   "[not reported]",
                                   "[unknown]",
                                   "[pending]",
                                   "[discrepancy]",
                                   "[completed]"});
}

bool isMissingNumber(std::string_view cell) {
  return isMissingWord(cell) ||
         (cell.size() <= longestMissingWord && mayBeMissing(cell) &&
          isAnyOf(lowerCase(cell), {"-", "\u2013", "\u2014", ".", "?", "none", "nd", "n.d.", "missing", "unknown",
                                    "not available", "not applicable", "not reported"}));
}

std::optional<double> numberIn(std::string_view cell, DecimalMark mark) {
  if (cell.empty()) return std::nullopt;
  if (const auto value = plainNumberIn(cell, mark)) return value;
  return isLetter(cell.front()) ? std::nullopt : plainNumberIn(ungrouped(cell, mark), mark);
}

bool looksNumeric(std::string_view cell) {
  return plainDecimalsOf(cell) || numberIn(cell, DecimalMark::Point) || numberIn(cell, DecimalMark::Comma);
}

void DecimalMarkVote::add(std::string_view cell) {
  hundreds_ += cell.size() == 3 && isDigits(cell);
  const auto decimals = plainDecimalsOf(cell);
  if (decimals ? decimals == 0 : cell.find_first_of(".,") == std::string_view::npos) return;
  const bool point = decimals || numberIn(cell, DecimalMark::Point);
  // Only before three digits can a point set off thousands.
  const bool comma = decimals.value_or(3) == 3 && numberIn(cell, DecimalMark::Comma);
  if (point != comma) {
    ++(point ? points_ : commas_);
  } else if (point) {
    ++(contains(cell, ",") ? doubtfulCommas_ : doubtfulPoints_);
    example_ = cell;
  }
}

std::optional<DecimalMark> DecimalMarkVote::result(Separator separator) const {
  if (isDecisive()) {
    // One slip of the finger among numbers such as 5.123 must not make thousands of them all.
    return commas_ > points_ && 4 * commas_ >= doubtfulPoints_ ? DecimalMark::Comma : DecimalMark::Point;
  }
  // Spreadsheets write semicolons where, and because, the comma is the decimal mark.
  const bool european = separator == Separator::Semicolon;
  if (doubtfulCommas_ > 0) return european && doubtfulPoints_ == 0 ? std::optional(DecimalMark::Comma) : std::nullopt;
  if (european && doubtfulPoints_ > 0 && hundreds_ > 0) return std::nullopt;
  return DecimalMark::Point;
}

std::string DecimalMarkVote::doubt() const {
  return message("the mark in ", inQuotes(example_),
                 " could set off decimals or thousands. Set the decimal mark to comma or to point.");
}

double asWritten(float value) {
  std::array<char, 32> text{};
  double exact = value;
  fast_float::from_chars(text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr, exact);
  return exact;
}

}  // namespace exprism
