#include "api/command.h"
#include "clinical/cut.h"
#include "clinical/filter.h"

namespace exprism {
namespace {

const Command filterCommand(Role::Analysis, "filter",
                            "Makes a group of the samples that meet conditions on any variables.", filterSamples);

struct LevelOptions {
  std::string by;

  void describe(OptionSheet& sheet) {
    sheet.add("by", by, "Variable", "Its levels become groups; a number is cut at its median.").column();
  }
};

struct Levels {
  std::vector<Group> groups;
};

Levels levels(const VariableInputs& inputs, const LevelOptions& options, Progress& progress) {
  Notes notes;
  const VariableFinder finder(inputs, notes, progress);
  return {groupsOfVariable(finder, finder.find(options.by, "by"))};
}

const Command levelsCommand(Role::Support, "levels", "Makes one group for each level, or half, of a variable.", levels);

struct SampleTrackInputs {
  Handle<Cohort> cohort;
  std::string name;
  std::vector<VariableSet> variables;
};

struct SampleTrackOptions {
  std::optional<std::string> variable;

  void describe(OptionSheet& sheet) {
    sheet.add("variable", variable, "Variable", "Takes the place of the name, where that could mean two things.");
  }
};

Variable sampleTrack(const SampleTrackInputs& inputs, const SampleTrackOptions& options, Progress& progress) {
  Notes notes;
  const VariableFinder finder(nullptr, inputs.cohort, inputs.variables, notes, progress);
  return finder.describe(finder.find(options.variable.value_or(inputs.name), "variable"),
                         allIndices(sizeOf(inputs.cohort->samples)));
}

const Command trackCommand(Role::Support, "sampleTrack", "Gives each sample's value of a variable.", sampleTrack);

}  // namespace
}  // namespace exprism
