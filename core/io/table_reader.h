#pragma once

#include "base/progress.h"
#include "io/outline.h"

namespace exprism {

/// Clinical data, or a GEO series' samples.
void readTable(std::string_view text, const Outline& outline, FileContents& contents, Progress& progress);

}  // namespace exprism
