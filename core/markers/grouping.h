#pragma once

#include "base/progress.h"
#include "clinical/membership.h"
#include "clinical/variables.h"

namespace exprism {

/// What a comparison of genes between groups takes.
struct ComparisonInputs {
  Handle<Cohort> cohort;
  std::vector<Group> groups;
  std::vector<VariableSet> variables;
};

/// Only a method that searched the genes gives its groups genes or a universe.
inline bool isFromExpression(const Group& group) { return !group.genes.empty() || !group.universe.empty(); }

/// Groups among a cohort's samples.
struct SampleGroups {
  /// With its normal samples, if the groups are tumours and normals.
  Handle<Cohort> cohort;
  Membership groups;
  /// For each group, whether it was drawn from expression. Its genes then differ by construction.
  std::vector<bool> fromExpression;

  /// By exact name, else ignoring case.
  [[nodiscard]] int groupCalled(const std::string& name) const;
};

/// Its levels, or its halves. Rows without a value are left out, and noted.
Membership membershipByVariable(const VariableColumn& column, Notes& notes);

/// By the variable if one is named, else of the given groups.
SampleGroups groupingOf(const ComparisonInputs& inputs, const std::optional<std::string>& by, Notes& notes,
                        Progress& progress);

}  // namespace exprism
