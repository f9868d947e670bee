#pragma once

#include <optional>
#include <string_view>

#include "io/contents.h"

namespace exprism {

/// Blank, NA, NaN, null, #N/A, [Not Available] and the like: missing wherever it stands.
bool isMissingWord(std::string_view cell);
/// Also "-", "none", "unknown" and the like, which among words might be a level.
bool isMissingNumber(std::string_view cell);

/// The whole of a trimmed cell as a number, which may be infinite. Thousands may be set off in groups of three.
std::optional<double> numberIn(std::string_view cell, DecimalMark mark);
/// With either decimal mark.
bool looksNumeric(std::string_view cell);

/// Finds the decimal mark from the cells that can be read in one way only.
class DecimalMarkVote {
 public:
  void add(std::string_view cell);
  /// Nothing if there are cells such as 1,234 and no way to tell what they mean.
  [[nodiscard]] std::optional<DecimalMark> result(Separator separator) const;
  /// Some cell can be read in one way only.
  [[nodiscard]] bool isDecisive() const { return points_ + commas_ > 0; }
  /// A cell that can be read in both ways.
  [[nodiscard]] const std::string& example() const { return example_; }
  /// Says why there is no result.
  [[nodiscard]] std::string doubt() const;

 private:
  int points_ = 0;
  int commas_ = 0;
  /// Cells such as 1.234, such as 1,234, and such as 234.
  int doubtfulPoints_ = 0;
  int doubtfulCommas_ = 0;
  int hundreds_ = 0;
  std::string example_;
};

/// The double that a float's shortest spelling reads as: 0.1f gives 0.1, not 0.10000000149.
double asWritten(float value);

}  // namespace exprism
