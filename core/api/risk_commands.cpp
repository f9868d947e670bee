#include "api/json_of.h"
#include "risk/validation.h"

namespace exprism {
namespace {

RiskResult risk(const VariableInputs& inputs, const RiskOptions& options, Progress& progress) {
  RiskResult result = fitRiskModel(inputs, options, progress);
  result.file = jsonOf(result.model);
  return result;
}

const Command riskCommand(Role::Analysis, "risk",
                          "Builds a lasso model of survival or a response, and judges it on patients left out.", risk);

RiskModel parseRiskModel(const std::string& text) {
  if (text.find(RiskModel::formatName) == std::string::npos) {
    refuse("This is not an Exprism risk model, which is the file model.json that a risk model is saved as.");
  }
  RiskModel model;
  Store store;
  try {
    answer(text, store, [&](const Source& file, Encoder) {
      file.member("version").read(model.version);
      if (model.version <= RiskModel::newestVersion) file.read(model);
      return nullptr;
    });
  } catch (const std::exception&) {
    refuse("This is not a whole risk model. Give the file model.json as it was saved.");
  }
  return model;
}

struct RiskValidationInputs {
  Handle<Table> clinical;
  std::optional<Handle<Cohort>> cohort;
  std::vector<VariableSet> variables;
  /// The text of a risk model's file.
  std::string model;
};

RiskValidation validateRisk(const RiskValidationInputs& inputs, const RiskValidationOptions& options,
                            Progress& progress) {
  return validateRiskModel(parseRiskModel(inputs.model), {inputs.clinical, inputs.cohort, inputs.variables}, options,
                           progress);
}

const Command validateRiskCommand(Role::Analysis, "validateRisk", "Tests a saved risk model on another cohort.",
                                  validateRisk);

}  // namespace
}  // namespace exprism
