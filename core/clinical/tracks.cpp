#include "clinical/tracks.h"

#include "io/text.h"

namespace exprism {

bool namesBatch(std::string_view columnName) {
  return contains(lowerCase(columnName), "batch") ||
         hasAnyOf(wordsOf(columnName), {"plate", "run", "lane", "chip", "slide", "flowcell", "center", "centre", "tss",
                                        "lab", "scan", "sequencer", "platform"});
}

bool isMeasurement(const Column& column) { return holdsMeasurements(column, 12) && !namesBatch(column.name); }

Membership sampleMembership(const GroupedCohort& inputs, const std::optional<std::string>& by, Notes& notes) {
  if (by) return membershipOf({inputs.cohort->clinical}, by, notes);
  return membershipIn(inputs.cohort->samples, inputs.groups, "the cohort", notes);
}

}  // namespace exprism
