#include "clinical/tracks.h"

#include <cmath>

#include "io/text.h"
#include "prepare/gene_match.h"

namespace exprism {

bool namesBatch(std::string_view columnName) {
  return contains(lowerCase(columnName), "batch") ||
         hasAnyOf(wordsOf(columnName), {"plate", "run", "lane", "chip", "slide", "flowcell", "center", "centre", "tss",
                                        "lab", "scan", "sequencer", "platform"});
}

bool isMeasurement(const Column& column) { return holdsMeasurements(column, 12) && !namesBatch(column.name); }

SampleTrack trackOf(const Cohort& cohort, const std::string& name, std::span<const int> samples) {
  const auto measured = [&](const std::string& label, const auto& values) {
    SampleTrack track{label};
    for (const double value : pick(values, samples)) {
      track.numbers.push_back(std::isnan(value) ? std::nullopt : std::optional(value));
    }
    return track;
  };
  if (const Column* column = cohort.clinical ? cohort.clinical->find(name) : nullptr) {
    if (isMeasurement(*column)) return measured(column->name, column->numbers);
    return {column->name, column->levels(), pick(column->text, samples)};
  }
  const int gene = GeneIndex(cohort).find(name);
  if (gene == GeneIndex::absent) refuse("\"", name, "\" is neither a clinical column nor a gene of this cohort.");
  return measured(cohort.genes[gene], cohort.values().row(gene));
}

Membership sampleMembership(const GroupedCohort& inputs, const std::optional<std::string>& by, Notes& notes) {
  if (by) return membershipOf({inputs.cohort->clinical}, by, notes);
  return membershipIn(inputs.cohort->samples, inputs.groups, "the cohort", notes);
}

}  // namespace exprism
