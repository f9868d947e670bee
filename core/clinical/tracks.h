#pragma once

#include "base/variable.h"
#include "clinical/membership.h"

// What is known of each sample beside its expression.
namespace exprism {

/// What box plots show.
constexpr std::array boxProbabilities{0.05, 0.25, 0.5, 0.75, 0.95};

/// Whether the name suggests how samples were processed, not what they are.
bool namesBatch(std::string_view columnName);
/// Batch numbers are categories, however many there are.
bool isMeasurement(const Column& column);

}  // namespace exprism
