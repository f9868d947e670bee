#pragma once

#include "io/contents.h"

namespace exprism {

/// A matrix as a parser leaves it: genes in rows, but with every row and column of numbers that the file had.
struct RawCohort {
  /// In place of the name of a row that the parser has dealt with.
  static constexpr std::string_view notAGene = "\t";

  Names genes;
  Names samples;
  Matrix<float> values;
  /// One row for each sample.
  std::vector<Column> annotations;
  /// What other columns say of each gene; empty where the file has no such column.
  Names symbols;
  Names spareIds;
  Names probeClasses;
  /// What the name of the measure implies.
  std::optional<Scale> statedScale;
  /// The base of logarithms that the file's name or remarks speak of.
  std::optional<FileScale> statedBase;
};

}  // namespace exprism
