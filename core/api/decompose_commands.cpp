#include "api/command.h"
#include "discover/decompose/compare.h"
#include "discover/decompose/decompose.h"
#include "discover/decompose/entry_order.h"
#include "discover/decompose/stability.h"

namespace exprism {
namespace {

const Command decomposeCommand(Role::Analysis, "decompose",
                               "Finds each sample's activities of pathways, or its fractions of cell types.",
                               decompose);

const Command buildReferenceCommand(Role::Analysis, "buildReference",
                                    "Makes a reference of cell types from labelled pure samples or single cells.",
                                    buildReference);

const Command compareVariantsCommand(Role::Analysis, "compareVariants",
                                     "Fits the four variants of decomposition, and scores them against known labels.",
                                     compareVariants);

const Command weightStabilityCommand(Role::Analysis, "weightStability",
                                     "Gives each weight a selection frequency and an interval, by resampling genes.",
                                     weightStability);

struct EntryOrderInputs {
  Handle<Cohort> cohort;
  std::optional<Handle<Cohort>> components;
  std::optional<Handle<GeneSets>> geneSets;
  std::optional<Handle<Cohort>> perturbations;
  std::optional<Handle<Table>> classes;
  std::vector<Group> groups;
};

EntryOrder entryOrderOfGroups(const EntryOrderInputs& inputs, const EntryOrderOptions& options, Progress& progress) {
  const auto& [cohort, components, geneSets, perturbations, classes, groups] = inputs;
  return entryOrder({cohort, components, geneSets, perturbations, classes}, groups, options, progress);
}

const Command entryOrderCommand(Role::Analysis, "entryOrder",
                                "Finds the order in which components enter the lasso, for each subgroup.",
                                entryOrderOfGroups);

struct SamplePathInputs {
  DecomposeInputs sources;
  std::string sample;
};

Decomposition samplePath(const SamplePathInputs& inputs, const DecomposeOptions& options, Progress& progress) {
  return decomposeSample(inputs.sources, inputs.sample, options, progress);
}

const Command samplePathCommand(Role::Support, "samplePath", "Decomposes one sample of a cohort, with its whole path.",
                                samplePath);

}  // namespace
}  // namespace exprism
