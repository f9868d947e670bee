#pragma once

#include "base/options.h"
#include "clinical/variables.h"

namespace exprism {

enum class FilterMatch : std::uint8_t { All, Any };
constexpr auto namesOf(FilterMatch) { return std::array{"all", "any"}; }

struct FilterOptions {
  Names where;
  FilterMatch match = FilterMatch::All;
  std::optional<std::string> name;

  void describe(OptionSheet& sheet);
};

struct ConditionCount {
  std::string condition;
  int met = 0;
  /// Samples without a value of its variable.
  int unknown = 0;
};

struct FilteredSamples {
  /// Always one, so that it can be passed wherever groups are taken.
  std::vector<Group> groups;
  int total = 0;
  std::vector<ConditionCount> conditions;
  Notes notes;
};

/// A condition is a variable, one of = != < <= > >=, and a value or "median"; = and != take several, parted by |.
/// A sample without a value meets only "= missing", and is not counted among the group's rest.
FilteredSamples filterSamples(const VariableInputs& inputs, const FilterOptions& options, Progress& progress);

}  // namespace exprism
