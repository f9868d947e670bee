#pragma once

#include "io/archive_reader.h"

namespace exprism {

/// Joins to an archive's matrix, or to its main table, those of its tables that describe the same samples.
FileContents joinArchive(ArchiveContents archive);

}  // namespace exprism
