#pragma once

#include <span>
#include <string_view>

namespace exprism {

/// The reader's inner loop. Takes plain finite numbers off the front of the text, each with the separator after it,
/// until the values are full or a cell is anything else. Returns how many it took. Rounding is correct.
int takeNumbers(std::string_view& text, char separator, char decimalMark, std::span<float> values);

}  // namespace exprism
