#include "api/command.h"
#include "association/association.h"
#include "association/group_agreement.h"

namespace exprism {
namespace {

const Command associateCommand(Role::Analysis, "associate", "Tests groups against every clinical column.",
                               associateVariables);

const Command agreementCommand(Role::Analysis, "agreement", "Finds where the groups of different methods coincide.",
                               findAgreement);

}  // namespace
}  // namespace exprism
