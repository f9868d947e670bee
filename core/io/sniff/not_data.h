#pragma once

#include "io/outline.h"

// What people bring in place of data: error pages, stubs, notes.
namespace exprism {

/// By how the text begins.
void refuseOtherFormats(std::string_view text);

/// Sentences, which would otherwise pass for a list of genes or a ragged table.
void refuseProse(const std::vector<Row>& rows, const Outline& outline, const ReadOptions& options);

}  // namespace exprism
