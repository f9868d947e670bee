#include "api/command.h"
#include "regression/response.h"
#include "regression/screen.h"
#include "survival/cox_regression.h"
#include "survival/group_survival.h"

namespace exprism {
namespace {

const Command survivalCommand(Role::Analysis, "survival",
                              "Compares survival between groups, or along a gene or other variable.", compareSurvival);

const Command coxCommand(Role::Analysis, "cox", "Tests what groups or a variable add to covariates, by a Cox model.",
                         regressHazard);

const Command responseCommand(Role::Analysis, "response",
                              "Tests groups or a variable against a response, by logistic regression.",
                              regressResponse);

const Command screenCommand(Role::Analysis, "screen",
                            "Tests every gene, activity or score against survival or a response.", screenFeatures);

}  // namespace
}  // namespace exprism
