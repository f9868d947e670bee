#include "markers/grouping.h"

#include "clinical/cut.h"
#include "prepare/provenance.h"

namespace exprism {

int SampleGroups::groupCalled(const std::string& name) const {
  auto found = std::ranges::find(groups.names, name);
  if (found == groups.names.end()) found = std::ranges::find(groups.names, lowerCase(name), lowerCase);
  if (found == groups.names.end()) {
    refuse("There is no group \"", name, "\". There are ", listed(groups.names, 20), ".");
  }
  return found - groups.names.begin();
}

Membership membershipByVariable(const VariableColumn& column, Notes& notes) {
  Membership result = levelsOrHalves(column);
  if (needsCutting(column))
    notes.push_back(message(column.name, " holds measurements, so it was split at its median."));
  if (const int blank = sizeOf(column.text) - sizeOf(result.population); blank > 0) {
    notes.push_back(message("Left out ", counted(blank, "sample"), " with no value of ", column.name, "."));
  }
  return result;
}

SampleGroups groupingOf(const ComparisonInputs& inputs, const std::optional<std::string>& by, Notes& notes,
                        Progress& progress) {
  SampleGroups result{cohortToCompare(inputs.cohort, by, progress, notes)};
  const Names& samples = result.cohort->samples;
  if (!by) {
    result.groups = membershipIn(samples, inputs.groups, "the cohort", notes);
    for (const Group& group : inputs.groups) {
      result.fromExpression.push_back(isFromExpression(group));
    }
    return result;
  }
  const VariableColumn column =
      VariableFinder(nullptr, result.cohort, inputs.variables, notes, progress).find(*by, "by");
  result.groups = membershipByVariable(column, notes);
  result.fromExpression.assign(result.groups.size(), column.kind != VariableKind::Column);
  return result;
}

}  // namespace exprism
