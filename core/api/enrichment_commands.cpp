#include "api/command.h"
#include "enrichment/enrichment.h"
#include "markers/markers.h"

namespace exprism {
namespace {

EnrichmentResult enrichGroups(const EnrichmentInputs& given, const EnrichmentOptions& options, Progress& progress) {
  Notes notes;
  EnrichmentInputs inputs = given;
  inputs.groups = withMarkerGenes({given.cohort, given.groups}, notes, progress);
  EnrichmentResult result = enrich(inputs, options, progress);
  result.notes.insert(result.notes.begin(), notes.begin(), notes.end());
  return result;
}

const Command enrichCommand(Role::Analysis, "enrich",
                            "Finds the gene sets that are over-represented among groups' genes.", enrichGroups);

}  // namespace
}  // namespace exprism
