#pragma once

#include "base/progress.h"
#include "io/text_stream.h"

namespace exprism {

/// The parser for a file of any supported format. It fills in the contents, whose `used` holds the options given.
/// Everything passed to it must outlive it.
Parser parserFor(const Layout& layout, FileContents& contents, Progress& progress);

/// Says in the contents what kind of file it is, and how many samples a wide matrix has, without reading on.
void glanceAt(const Layout& layout, FileContents& contents);

void pour(std::string_view text, TextStream& stream);

/// The directory tells genes from other names; it may be null.
FileContents readText(std::string name, std::string_view text, const ReadOptions& options, Progress& progress,
                      const GeneDirectory* directory = nullptr);

}  // namespace exprism
