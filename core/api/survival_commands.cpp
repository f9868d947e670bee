#include "api/command.h"
#include "survival/cox_regression.h"
#include "survival/group_survival.h"

namespace exprism {
namespace {

const Command survivalCommand(Role::Analysis, "survival",
                              "Compares groups' survival by Kaplan-Meier curves and log-rank tests.", compareSurvival);

const Command coxCommand(Role::Analysis, "cox", "Fits a Cox model of groups and clinical covariates.", regressHazard);

}  // namespace
}  // namespace exprism
