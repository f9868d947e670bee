#include "api/command.h"
#include "discover/subtype/subtypes.h"

namespace exprism {
namespace {

const Command subtypesCommand(Role::Analysis, "subtypes", "Calls each sample's subtype by its nearest centroid.",
                              callSubtypes);

}  // namespace
}  // namespace exprism
