#pragma once

#include "base/data.h"

// Two studies may both call their samples S1, S2... Once they are merged, a clinical table must go to its own.
namespace exprism {

/// Stands for every merged file.
constexpr std::string_view allFiles = "all";

struct MergedSamples {
  /// For each sample: the label of its file, and its name there.
  Names files;
  Names ownNames;
};

struct TableReach {
  std::string name;
  int rows = 0;
  /// The samples whose own name finds a row in the table.
  Indices samples;
};

/// For each table, the label of the file that it describes, or `allFiles`. The names of samples decide, then those of
/// files; what they leave open is asked.
Names ownersOfTables(const MergedSamples& samples, const std::vector<TableReach>& tables, const Names& given);

}  // namespace exprism
