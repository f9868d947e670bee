#pragma once

#include <optional>

#include "base/indices.h"

// Which way round a clinical table is, and which column names its rows. Its cells are given column by column.
namespace exprism {

/// Each variable is a row, as in Firehose's tables.
bool hasSamplesInColumns(const Names& header, const std::vector<Names>& columns);

/// None if the table starts with data.
std::optional<int> guessTableIdColumn(const Names& header, const std::vector<Names>& columns);

}  // namespace exprism
