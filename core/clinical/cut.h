#pragma once

#include "clinical/membership.h"
#include "clinical/variables.h"

// Cutting a variable gives groups.
namespace exprism {

enum class Cut : std::uint8_t { Median, Tertiles, Quartiles, Best };
constexpr auto namesOf(Cut) { return std::array{"median", "tertiles", "quartiles", "best"}; }

/// Whether to treat it as a number rather than as groups. Up to 20 whole numbers are taken for numbered clusters.
bool needsCutting(const VariableColumn& column);

/// The quantiles that cut the values into so many parts; fewer where ties would leave a part empty.
/// Refuses a constant.
std::vector<double> equalCuts(const Column& column, int parts);
/// Of any cut but the best.
inline int partsOf(Cut cut) { return static_cast<int>(cut) + 2; }

/// One group for each interval, which includes its upper end. The cuts must ascend and lie within the values.
Membership membershipByCuts(const Column& column, std::span<const double> cuts);

/// Its levels, or the halves of a number.
Membership levelsOrHalves(const VariableColumn& column);
/// The same, as named groups. Those cut from the matrix have its genes as their universe.
std::vector<Group> groupsOfVariable(const VariableFinder& finder, const VariableColumn& column);

}  // namespace exprism
