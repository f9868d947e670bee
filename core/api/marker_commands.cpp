#include "api/command.h"
#include "markers/gene_by_group.h"
#include "markers/markers.h"

namespace exprism {
namespace {

const Command markersCommand(Role::Analysis, "markers",
                             "Finds the genes that differ between two groups, by the moderated t-test.", findMarkers);

const Command geneCommand(Role::Analysis, "geneByGroup", "Compares one gene across groups.", geneByGroup);

}  // namespace
}  // namespace exprism
