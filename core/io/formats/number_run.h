#pragma once

#include <span>
#include <string_view>

namespace exprism {

/// The reader's inner loop. Takes plain finite numbers, blanks and NA off the front of the text, each with the
/// separator after it, until the values are full or a cell is anything else. Returns how many it took; the values
/// beyond those may have changed too. Rounding is correct.
int takeNumbers(std::string_view& text, char separator, char decimalMark, std::span<float> values);

}  // namespace exprism
