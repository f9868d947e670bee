#include "api/command.h"
#include "relation/relation.h"

namespace exprism {
namespace {

const Command relateCommand(Role::Analysis, "relate",
                            "Sets two variables against each other, with the test that fits them.", relateVariables);

const Command baselineCommand(Role::Analysis, "baseline", "Tabulates patients' characteristics by group.",
                              tabulateBaseline);

}  // namespace
}  // namespace exprism
