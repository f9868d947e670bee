#include "api/model_file.h"

#include <nlohmann/json.hpp>

#include "api/json_of.h"

namespace exprism {
namespace {

void requireSound(const std::vector<ModelGene>& genes) {
  for (const ModelGene& gene : genes) {
    if (gene.sd <= 0) refuse("The gene ", gene.name, " has no spread.");
  }
}

void requireSound(const FrozenModel& model) {
  if (model.version < 1 || model.sampleCount < 1) refuse("Its version and its sample count must be positive.");
  if (model.signatures.empty() != model.decomposition.has_value()) {
    refuse("It must hold either signatures or a decomposition.");
  }
  requireSound(model.reference);
  for (const FrozenSignature& signature : model.signatures) {
    if (signature.genes.empty() || signature.spread <= 0) refuse(signature.name, " has no genes or no spread.");
    requireSound(signature.genes);
  }
}

}  // namespace

std::string modelText(const FrozenModel& model) { return jsonOf(model) + "\n"; }

FrozenModel parseModel(const std::string& text) {
  const Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded() && text.find(FrozenModel::formatName) != std::string::npos) {
    refuse("This model is damaged: it is not whole JSON, and may have been cut short.");
  }
  if (!json.is_object() || !json.contains("format") || json["format"] != FrozenModel::formatName) {
    refuse("This is not an Exprism model. A model is the file model.json that freezing writes.");
  }
  if (json.contains("version") && json["version"].is_number() && json["version"] > FrozenModel::newestVersion) {
    refuse("This model was saved by a newer Exprism (format ", json["version"].dump(), "; this one reads up to ",
           FrozenModel::newestVersion, "). Update Exprism to open it.");
  }
  try {
    FrozenModel model;
    Source::Lists lists;
    Source(&json, "model", Store(), lists).read(model);
    requireSound(model);
    return model;
  } catch (const InputError& error) {
    refuse("This model is damaged. ", error.what());
  }
}

}  // namespace exprism
