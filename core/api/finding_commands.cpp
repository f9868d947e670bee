#include "api/command.h"
#include "discover/findings/naming.h"

namespace exprism {
namespace {

struct NamingInputs {
  Handle<Cohort> cohort;
  std::vector<Group> groups;
  std::optional<Handle<GeneSets>> hallmarkSets;
  std::optional<Handle<GeneSets>> positionalSets;
  std::optional<Handle<GeneSets>> cellMarkers;
};

struct GroupNames {
  /// In the order of the groups.
  std::vector<Naming> names;
};

GroupNames groupNames(const NamingInputs& inputs, const NoOptions&, Progress& progress) {
  return {nameGroups(*inputs.cohort, inputs.groups, {inputs.hallmarkSets, inputs.positionalSets, inputs.cellMarkers},
                     progress)};
}

const Command nameGroupsCommand(Role::Support, "nameGroups",
                                "Names each group after the biology of its first genes, and gives the evidence.",
                                groupNames);

}  // namespace
}  // namespace exprism
