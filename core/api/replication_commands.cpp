// Does it hold up? Resampling, and models that are frozen on one cohort and applied to another.
#include "api/command.h"
#include "api/model_file.h"
#include "discover/bicluster/biclusters.h"
#include "discover/contexts/contexts.h"
#include "replication/apply.h"
#include "replication/freeze.h"
#include "replication/stability.h"

namespace exprism {
namespace {

std::vector<Group> groupsFound(const Cohort& cohort, const BiclusterOptions& options, Progress& progress) {
  return asGroups(findBiclusters(cohort, options, progress).biclusters);
}

std::vector<Group> groupsFound(const Cohort& cohort, const ContextOptions& options, Progress& progress) {
  return asGroups(findContexts(cohort, options, progress).contexts);
}

struct ResampledInputs {
  Handle<Cohort> cohort;
};

template <class AnalysisOptions>
struct ResampledOptions {
  ResamplingOptions resampling;
  AnalysisOptions analysis;

  void describe(OptionSheet& sheet) {
    resampling.describe(sheet);
    analysis.describe(sheet);
  }
};

template <class AnalysisOptions>
FindingStability resample(const ResampledInputs& inputs, const ResampledOptions<AnalysisOptions>& options,
                          Progress& progress) {
  const auto find = [&](const Cohort& cohort, Progress& inner) { return groupsFound(cohort, options.analysis, inner); };
  return stabilityOf(*inputs.cohort, find(*inputs.cohort, progress), find, options.resampling, options.analysis.seed,
                     progress);
}

const Command biclusterStabilityCommand(Role::Analysis, "biclusterStability",
                                        "Finds how often each bicluster recurs when samples are left out.",
                                        resample<BiclusterOptions>);

const Command contextStabilityCommand(Role::Analysis, "contextStability",
                                      "Finds how often each context recurs when samples are left out.",
                                      resample<ContextOptions>);

struct FreezeInputs {
  Handle<Cohort> cohort;
  std::vector<Group> groups;
};

enum class FrozenAnalysis : std::uint8_t { Biclusters, Contexts };
constexpr auto namesOf(FrozenAnalysis) { return std::array{"biclusters", "contexts"}; }

struct FreezeOptions {
  FrozenAnalysis analysis = FrozenAnalysis::Biclusters;
  int seed = 1;

  void describe(OptionSheet& sheet) {
    sheet.add("analysis", analysis, "Analysis", "What to run, with its defaults, if no groups are given.");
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
  const bool ofContexts = options.analysis == FrozenAnalysis::Contexts;
  const bool given = !inputs.groups.empty();
  const std::vector<Group> groups = given ? inputs.groups
                                    : ofContexts
                                        ? groupsFound(cohort, ContextOptions{.seed = options.seed}, progress)
                                        : groupsFound(cohort, BiclusterOptions{.seed = options.seed}, progress);
  ModelFile result;
  result.model = freezeGroups(cohort, groups, result.notes, progress);
  if (!given) result.model.source = ofContexts ? ModelSource::Contexts : ModelSource::Biclusters;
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
}  // namespace exprism
