#pragma once

#include "base/error.h"

namespace exprism {

/// As float32 this is 1.2 GB, which leaves room in a 4 GB heap for a prepared copy and an analysis.
constexpr std::int64_t mostCells = 300'000'000;

/// Twice the probes of Illumina's EPIC array, and more than the rows of a spreadsheet.
constexpr int mostRows = 2'000'000;
constexpr int mostColumns = 1'000'000;

inline void requireWithinRowLimit(std::int64_t rows) {
  if (rows > mostRows) refuse("it has more than ", withCommas(mostRows), " lines, which is the limit.");
}

inline void requireWithinCellLimit(std::int64_t rows, std::int64_t columns) {
  if (rows <= mostCells / std::max<std::int64_t>(columns, 1)) return;
  refuse("A matrix of about ", withCommas(rows), " by ", withCommas(columns), " is past the limit of ",
         withCommas(mostCells), " values. With ", counted(columns, "column"), ", ", counted(mostCells / columns, "row"),
         " would fit.");
}

}  // namespace exprism
