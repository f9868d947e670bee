#pragma once

#include "io/outline.h"

namespace exprism {

/// The GDC's sheet of downloaded files: one row for each, under the file's name.
Table parseSampleSheet(std::string_view text, const Outline& outline);

/// Names the samples of these files as the sheet does, and returns its columns for them. A sample with several files
/// gets numbered names.
std::vector<Column> applySampleSheet(const Table& sheet, const Names& paths, Names& samples, Notes& notes);

}  // namespace exprism
