#include "clinical/tracks.h"

#include "io/text.h"

namespace exprism {

bool namesBatch(std::string_view columnName) {
  return contains(lowerCase(columnName), "batch") ||
         hasAnyOf(wordsOf(columnName), {"plate", "run", "lane", "chip", "slide", "flowcell", "center", "centre", "tss",
                                        "lab", "scan", "sequencer", "platform"});
}

bool isMeasurement(const Column& column) { return holdsMeasurements(column, 12) && !namesBatch(column.name); }

}  // namespace exprism
