#include "api/command.h"
#include "clinical/filter.h"

namespace exprism {
namespace {

const Command filterCommand(Role::Analysis, "filter", "Makes a group of the samples that meet clinical conditions.",
                            filterSamples);

}  // namespace
}  // namespace exprism
