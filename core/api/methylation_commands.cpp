#include "api/command.h"
#include "methylation/methylation.h"

namespace exprism {
namespace {

const Command methylationCommand(Role::Analysis, "methylation",
                                 "Compares each group's methylation with the rest, by gene region.",
                                 compareMethylation);

}  // namespace
}  // namespace exprism
