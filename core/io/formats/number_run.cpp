#include "io/formats/number_run.h"

#include <fast_float/fast_float.h>

#include <array>
#include <bit>
#include <cmath>

#include "base/matrix.h"
#include "io/byte_bits.h"

namespace exprism {
namespace {

static_assert(std::endian::native == std::endian::little);

using ByteLanes = simd::Vector<std::uint8_t>;
/// Two cells of up to eight characters.
using CellPair = simd::Vector<std::uint64_t>;
/// One number for each of four cells.
using CellQuad = simd::Vector<std::int32_t>;

constexpr int shortCell = 8;

template <int Half>
CellQuad halvesOf(CellPair first, CellPair second) {
  return __builtin_shufflevector(std::bit_cast<CellQuad>(first), std::bit_cast<CellQuad>(second), Half, 2 + Half,
                                 4 + Half, 6 + Half);
}

/// Each byte holds a digit, the first of a cell the most significant.
simd::Vector<float> numbersOfDigits(CellPair first, CellPair second) {
  const auto inFours = [](CellPair digits) {
    const auto inTwos = std::bit_cast<simd::Vector<std::uint16_t>>(digits) * (10 * 256 + 1) >> 8;
    return std::bit_cast<CellPair>(std::bit_cast<simd::Vector<std::uint32_t>>(inTwos) * (100 * 65536 + 1) >> 16);
  };
  first = inFours(first);
  second = inFours(second);
  return __builtin_convertvector(halvesOf<0>(first, second) * 10000 + halvesOf<1>(first, second), simd::Vector<float>);
}

struct DecimalPair {
  /// Without the sign and the decimal mark, and filled up with zeros to seven digits.
  CellPair digits;
  /// A 1 in the place of the units; none if the cell has eight digits.
  CellPair unit;
  CellPair negative;
  /// Not zero if the cell is no plain decimal.
  CellPair faults;
};

/// Reads cells through fast_float, or four short decimals at once, which is several times as fast.
class NumberRun {
 public:
  NumberRun(std::string_view text, char separator, char decimalMark, std::span<float> values)
      : cell_(text.data()),
        end_(text.data() + text.size()),
        value_(values.data()),
        full_(values.data() + values.size()),
        separator_(separator),
        decimalMark_(decimalMark) {}

  void take() {
    // A run that starts with something else is spared the search for separators, and a short one most of it.
    if (!takeOne()) return;
    for (int reach = 128; full_ - value_ >= 4 && !areLong_; reach = std::min(4 * reach, mostReach)) {
      const int cells = std::min(findCells(reach), static_cast<int>(full_ - value_)) / 4 * 4;
      if (cells == 0) break;
      if (!takeFound(cells)) return;
    }
    while (takeOne()) {
    }
  }

  [[nodiscard]] const char* position() const { return cell_; }
  [[nodiscard]] const float* nextValue() const { return value_; }

 private:
  static constexpr int mostReach = 2048;

  /// The separator after the cell; null unless the cell is a finite number, blank or NA. Inlined, fast_float would make
  /// the inner loop ten times as large, and keep it waiting for the engine's optimising compiler.
  [[gnu::noinline]] const char* read(const char* cell, float& value) const {
    const fast_float::parse_options options(fast_float::chars_format::general, decimalMark_);
    auto [next, error] = fast_float::from_chars_advanced(cell, end_, value, options);
    if (error == std::errc::invalid_argument) {
      next = std::string_view(cell, end_).starts_with("NA") ? cell + 2 : cell;
      // Spaces come in runs, which hold no blank cells.
      if (next == cell && separator_ == ' ') return nullptr;
      value = missing;
    } else if (error != std::errc() || !std::isfinite(value)) {
      return nullptr;
    }
    return next != end_ && *next == separator_ ? next : nullptr;
  }

  bool takeOne() {
    const char* next = value_ < full_ ? read(cell_, *value_) : nullptr;
    if (next == nullptr) return false;
    cell_ = next + 1;
    ++value_;
    return true;
  }

  /// Notes where the cells within reach start, and where the one after them does. Returns how many there are.
  int findCells(int reach) {
    const char* text = cell_;
    const auto separators = simd::splat(separator_);
    const auto bitsAt = [&](int at) -> std::uint64_t { return bitsOf(simd::load(text + at) == separators); };
    std::int32_t* next = starts_.data();
    *next++ = 0;
    // Four at a time, and so beyond the last, to keep the branches predictable.
    const auto note = [&next](int at, std::uint64_t bits) {
      std::int32_t* start = next;
      next += std::popcount(bits);
      for (; start < next; start += 4) {
        for (int i = 0; i < 4; ++i, bits &= bits - 1) start[i] = at + 1 + std::countr_zero(bits);
      }
    };
    const int limit = static_cast<int>(std::min<std::ptrdiff_t>(reach, end_ - text - shortCell));
    int at = 0;
    for (; at + 64 <= limit; at += 64)
      note(at, bitsAt(at) | bitsAt(at + 16) << 16 | bitsAt(at + 32) << 32 | bitsAt(at + 48) << 48);
    for (; at + 16 <= limit; at += 16) note(at, bitsAt(at));
    return static_cast<int>(next - starts_.data()) - 1;
  }

  static DecimalPair decimalsAt(const char* first, const char* second, ByteLanes separators, ByteLanes decimalMarks) {
    std::array<std::uint64_t, 2> words{};
    std::memcpy(words.data(), first, shortCell);
    std::memcpy(&words[1], second, shortCell);
    const auto text = std::bit_cast<ByteLanes>(CellPair{words[0], words[1]});
    const auto ends = std::bit_cast<CellPair>(text == separators);
    const CellPair inCell = (ends - 1) & ~ends;
    // A whole number has its units before the separator.
    const CellPair marks = ends | std::bit_cast<CellPair>(text == decimalMarks);
    const CellPair beforeMark = (marks - 1) & ~marks;
    const CellPair unit = marks & ~(marks - 1);
    const ByteLanes figures = text - '0';
    const CellPair isFigure = std::bit_cast<CellPair>(figures <= 9) & inCell;
    const CellPair negative = std::bit_cast<CellPair>(text == '-') & 1;
    const CellPair digits = std::bit_cast<CellPair>(figures) & isFigure;
    const CellPair others = inCell & ~(isFigure | negative | unit) & 0x0101010101010101ULL;
    return {(digits & beforeMark) << 8 | (digits & ~beforeMark), unit, negative,
            others | std::bit_cast<CellPair>(isFigure == 0)};
  }

  /// False if it stopped at a cell that is no number. Seven digits and their power of ten are both exact as floats, so
  /// one division rounds correctly.
  bool takeFound(int cells) {
    const char* text = cell_;
    float* values = value_;
    const auto separators = simd::splat(static_cast<std::uint8_t>(separator_));
    const auto decimalMarks = simd::splat(static_cast<std::uint8_t>(decimalMark_));
    // The cells that are left to fast_float, apart so that this loop calls nothing and keeps its constants at hand.
    int* other = others_.data();
    for (int first = 0; first < cells; first += 4) {
      const std::int32_t* start = starts_.data() + first;
      const DecimalPair a = decimalsAt(text + start[0], text + start[1], separators, decimalMarks);
      const DecimalPair b = decimalsAt(text + start[2], text + start[3], separators, decimalMarks);
      const auto divisors = numbersOfDigits(a.unit, b.unit);
      const auto sizes = std::bit_cast<CellQuad>(numbersOfDigits(a.digits, b.digits) / divisors);
      simd::store(values + first,
                  std::bit_cast<simd::Vector<float>>(sizes | halvesOf<0>(a.negative, b.negative) << 31));
      const CellQuad faults = halvesOf<0>(a.faults, b.faults) | halvesOf<1>(a.faults, b.faults);
      const CellQuad tooLong = simd::load(start + 1) - simd::load(start) > shortCell + 1;
      for (unsigned bits = bitsOf((faults != 0) | tooLong | (divisors == 0)) & 0x1111U; bits != 0; bits &= bits - 1)
        *other++ = first + std::countr_zero(bits) / 4;
    }
    const auto isNoNumber = [&](int cell) { return read(text + starts_[cell], values[cell]) == nullptr; };
    const int* stop = std::find_if(others_.data(), other, isNoNumber);
    const int taken = stop == other ? cells : *stop;
    cell_ += starts_[taken];
    value_ += taken;
    areLong_ = 4 * (other - others_.data()) > 3 * cells;
    return stop == other;
  }

  const char* cell_;
  const char* end_;
  float* value_;
  const float* full_;
  char separator_;
  char decimalMark_;
  /// The last cells were nearly all left to fast_float.
  bool areLong_ = false;
  std::array<std::int32_t, mostReach + 8> starts_;
  std::array<int, mostReach> others_;
};

}  // namespace

int takeNumbers(std::string_view& text, char separator, char decimalMark, std::span<float> values) {
  if (separator == decimalMark || values.empty()) return 0;
  NumberRun run(text, separator, decimalMark, values);
  run.take();
  text.remove_prefix(run.position() - text.data());
  return static_cast<int>(run.nextValue() - values.data());
}

}  // namespace exprism
