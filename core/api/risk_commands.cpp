#include "api/command.h"
#include "risk/validation.h"

namespace exprism {
namespace {

const Command riskCommand(Role::Analysis, "risk",
                          "Builds a lasso model of survival or a response, and judges it on patients left out.",
                          fitRiskModel);

const Command validateRiskCommand(Role::Analysis, "validateRisk", "Tests a saved risk model on another cohort.",
                                  validateRiskModel);

}  // namespace
}  // namespace exprism
