#include "api/command.h"
#include "enrichment/group_enrichment.h"

namespace exprism {
namespace {

const Command enrichCommand(Role::Analysis, "enrich", "Finds the gene sets that are higher or lower in each group.",
                            enrichGroups);

}  // namespace
}  // namespace exprism
