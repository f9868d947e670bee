#pragma once

#include "io/rows.h"

// The first rows of a file, from which its layout is guessed.
namespace exprism {

struct Head {
  std::vector<Row> rows;
  /// It has as many rows as guessing needs.
  bool ample = false;
};

/// Remarks, and the lines down to a header line that was given, do not count towards what is enough.
Head headOf(std::string_view text, Separator separator, bool complete, int headerLine);

/// The separator that cuts the most rows to one width.
Separator guessSeparator(std::string_view text, bool complete, int headerLine);

}  // namespace exprism
