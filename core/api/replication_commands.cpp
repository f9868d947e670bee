// Does it hold up? Resampling, and models that are frozen on one cohort and applied to another.
#include "api/command.h"
#include "api/group_method.h"
#include "api/model_file.h"
#include "discover/bicluster/biclusters.h"
#include "discover/contexts/contexts.h"
#include "replication/apply.h"
#include "replication/freeze.h"

namespace exprism {
namespace {

FoundGroups biclusterGroups(const Cohort& cohort, const BiclusterOptions& options, Progress& progress) {
  BiclusterSearch search = searchBiclusters(cohort, options, progress);
  const auto again = [lighter = search.forResamples](const Cohort& part, Progress& inner) {
    return asGroups(findBiclusters(part, lighter, inner).biclusters);
  };
  return {asGroups(search.found.biclusters), {again, std::move(search.genesInPlay)}};
}

const GroupMethod<BiclusterOptions, biclusterGroups> biclusterMethod(
    "biclusters", "biclusterStability", "Finds how often each bicluster recurs when samples are left out.");

FoundGroups contextGroups(const Cohort& cohort, const ContextOptions& options, Progress& progress) {
  ContextSearch search = searchContexts(cohort, options, progress);
  const auto again = [lighter = search.forResamples](const Cohort& part, Progress& inner) {
    return asGroups(findContexts(part, lighter, inner).contexts);
  };
  return {asGroups(search.found.contexts), {again, std::move(search.genesInPlay)}};
}

const GroupMethod<ContextOptions, contextGroups> contextMethod(
    "contexts", "contextStability", "Finds how often each context recurs when samples are left out.");

struct FreezeInputs {
  Handle<Cohort> cohort;
  std::vector<Group> groups;
};

struct FreezeOptions {
  std::string analysis = "biclusters";
  int seed = 1;

  void describe(OptionSheet& sheet) {
    Option& method =
        sheet.add("analysis", analysis, "Analysis", "What to run, with its defaults, if no groups are given.");
    method.type = Option::Type::Choice;
    for (const auto& entry : groupMethods()) method.choices.push_back(entry.first);
    sheet.addSeed(seed);
  }
};

struct ModelFile {
  FrozenModel model;
  /// The same as text, to be saved.
  std::string file;
  Notes notes;
};

ModelFile freeze(const FreezeInputs& inputs, const FreezeOptions& options, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  const bool given = !inputs.groups.empty();
  const std::vector<Group> groups =
      given ? inputs.groups : groupMethods().at(options.analysis)(cohort, options.seed, progress);
  ModelFile result;
  result.model = freezeGroups(cohort, groups, result.notes, progress);
  if (!given) result.model.source = options.analysis;
  result.file = modelText(result.model);
  return result;
}

const Command freezeCommand(Role::Analysis, "freeze",
                            "Freezes biclusters, contexts or other groups as a model that holds no patient data.",
                            freeze);

ModelFile freezeWeights(const DecomposeInputs& inputs, const DecomposeOptions& options, Progress& progress) {
  ModelFile result;
  result.model = freezeComponents(inputs, options, result.notes, progress);
  result.file = modelText(result.model);
  return result;
}

const Command freezeDecompositionCommand(Role::Analysis, "freezeDecomposition",
                                         "Freezes a decomposition as a model that holds no patient data.",
                                         freezeWeights);

struct ApplyInputs {
  Handle<Cohort> cohort;
  /// The text of a model file.
  std::string model;
};

AppliedModel apply(const ApplyInputs& inputs, const ApplyOptions& options, Progress& progress) {
  return applyModel(parseModel(inputs.model), *inputs.cohort, options, progress);
}

const Command applyCommand(Role::Analysis, "apply",
                           "Applies a frozen model to another cohort or one sample, and tests whether it replicates.",
                           apply);

}  // namespace

std::map<std::string, DefaultFinder>& groupMethods() {
  static std::map<std::string, DefaultFinder> methods;
  return methods;
}

}  // namespace exprism
