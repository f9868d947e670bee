#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"
#include "base/progress.h"

namespace exprism {

enum class FilterMatch : std::uint8_t { All, Any };
constexpr auto namesOf(FilterMatch) { return std::array{"all", "any"}; }

struct FilterInputs {
  Handle<Table> clinical;
};

struct FilterOptions {
  Names where;
  FilterMatch match = FilterMatch::All;
  std::optional<std::string> name;

  void describe(OptionSheet& sheet);
};

struct ConditionCount {
  std::string condition;
  int met = 0;
  /// Samples without a value in its column.
  int unknown = 0;
};

struct FilteredSamples {
  /// Always one, so that it can be passed wherever groups are taken.
  std::vector<Group> groups;
  int total = 0;
  std::vector<ConditionCount> conditions;
  Notes notes;
};

/// A condition is a column, one of = != < <= > >=, and a value; = and != take several, parted by |.
/// A sample without a value meets only "= missing".
FilteredSamples filterSamples(const FilterInputs& inputs, const FilterOptions& options, Progress& progress);

}  // namespace exprism
