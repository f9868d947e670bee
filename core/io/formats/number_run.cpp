#include "io/formats/number_run.h"

#include <fast_float/fast_float.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace exprism {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::uint64_t eachByte(std::uint8_t byte) { return 0x0101010101010101ULL * byte; }

/// Indexed by the sign, then by the byte of the word that held the decimal mark; 8 is for none.
constexpr std::array<std::array<float, 9>, 2> divisors = {
    {{1e7F, 1e6F, 1e5F, 1e4F, 1e3F, 1e2F, 1e1F, 1, 1}, {-1e7F, -1e6F, -1e5F, -1e4F, -1e3F, -1e2F, -1e1F, -1, -1}}};

/// Each byte holds a digit, the first the most significant.
std::int32_t eightDigits(std::uint64_t digits) {
  digits = (digits * 2561 >> 8) & 0x00FF00FF00FF00FFULL;
  digits = (digits * 6553601 >> 16) & 0x0000FFFF0000FFFFULL;
  return static_cast<std::int32_t>(digits * 42949672960001ULL >> 32);
}

/// Cells of up to eight characters, a machine word at a time and with no branch that depends on the digits.
/// Seven digits and their power of ten are both exact as floats, so one division rounds correctly.
float* takeShortDecimals(const char*& position, const char* end, char separator, char decimalMark, float* value,
                         const float* full) {
  const std::uint64_t separators = eachByte(separator);
  const std::uint64_t mark = decimalMark ^ '0';
  const char* cell = position;
  for (; value < full && end - cell > 8; ++value) {
    std::uint64_t word = 0;
    std::memcpy(&word, cell, sizeof word);
    const std::uint64_t others = word ^ separators;
    const int length = std::countr_zero((others - eachByte(1)) & ~others & eachByte(0x80)) / 8;
    const int negative = (word & 0xFF) == '-';
    // The sign becomes a leading zero, and the cell moves to the top of the word.
    std::uint64_t digits = (word ^ eachByte('0') ^ (negative * ('-' ^ '0'))) << ((64 - 8 * length) & 63);
    const std::uint64_t notDigits = (((digits + eachByte(0x76)) | digits) & eachByte(0x80)) >> 7;
    const std::uint64_t markByte = notDigits * 0xFF;
    const std::uint64_t faults =
        ((digits & markByte) ^ (notDigits * mark)) | (notDigits & (notDigits - 1)) | (notDigits >> 56);
    if (faults != 0 || length <= negative || cell[length] != separator) break;
    const std::uint64_t before = notDigits - (notDigits != 0);
    digits = ((digits & before) << 8) | (digits & ~(before | markByte));
    *value = static_cast<float>(eightDigits(digits)) / divisors[negative][std::countr_zero(notDigits) / 8];
    cell += length + 1;
  }
  position = cell;
  return value;
}

}  // namespace

int takeNumbers(std::string_view& text, char separator, char decimalMark, std::span<float> values) {
  if (separator == decimalMark) return 0;
  const fast_float::parse_options options(fast_float::chars_format::general, decimalMark);
  const char* position = text.data();
  const char* end = position + text.size();
  const float* full = values.data() + values.size();
  float* value = values.data();
  for (bool likelyShort = true; value < full; ++value) {
    if (likelyShort) value = takeShortDecimals(position, end, separator, decimalMark, value, full);
    if (value == full) break;
    const auto parsed = fast_float::from_chars_advanced(position, end, *value, options);
    if (parsed.ec != std::errc() || parsed.ptr == end || *parsed.ptr != separator || !std::isfinite(*value)) break;
    likelyShort = parsed.ptr - position <= 8;
    position = parsed.ptr + 1;
  }
  text.remove_prefix(position - text.data());
  return static_cast<int>(value - values.data());
}

}  // namespace exprism
