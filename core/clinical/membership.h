#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"

namespace exprism {

/// What every analysis of groups against clinical data takes.
struct GroupedInputs {
  Handle<Table> clinical;
  std::vector<Group> groups;
};

/// Groups as positions in a list of items, such as the rows of a table.
struct Membership {
  Names names;
  /// Ascending.
  std::vector<Indices> members;
  /// The items that could have been in at least one group, ascending.
  Indices population;
  /// Where the groups differ in that, each group's own population; otherwise empty. Read it with populationOf.
  std::vector<Handle<Indices>> ownPopulations;

  [[nodiscard]] int size() const { return sizeOf(names); }
  /// The items that could have been in this group, ascending. They include its members.
  [[nodiscard]] const Indices& populationOf(int group) const;
  /// What the group is compared with: the others of its own population.
  [[nodiscard]] Indices restOf(int group) const;
  [[nodiscard]] bool hasOnePopulation() const { return ownPopulations.empty(); }
  /// The same groups cut down to the items that all their populations share, for a test or a model of them all.
  /// Items keep their numbers. Those left out are noted.
  [[nodiscard]] Membership shared(Notes& notes) const;
  /// How many groups each of the first `count` items is in.
  [[nodiscard]] Indices depths(int count) const;
  /// The same groups among the given items only, each now known by its position in that list.
  [[nodiscard]] Membership among(std::span<const int> items) const;
};

/// A group that names no population has the whole list.
/// Samples that the list lacks are noted; it is an error if it has none of them.
Membership membershipIn(const Names& samples, const std::vector<Group>& groups, std::string_view listName,
                        Notes& notes);

constexpr int mostGrades = 5;

/// Whether a column's numbers are quantities, such as ages. Up to `mostCodes` distinct whole numbers are categories.
bool holdsMeasurements(const Column& column, int mostCodes = mostGrades);

/// One group for each level, or the two halves of a column of measurements. Rows without a value are left out.
Membership membershipBy(const Column& column, Notes& notes);

/// By the column if one is named, else of the given groups, of which there may be none.
Membership membershipOf(const GroupedInputs& inputs, const std::optional<std::string>& by, Notes& notes);

/// The column's levels as named groups if one is named, else the given groups.
std::vector<Group> groupsOf(const GroupedInputs& inputs, const std::optional<std::string>& by, Notes& notes);

void addGroupColumnOption(OptionSheet& sheet, std::optional<std::string>& by);

/// The items of 0 ... count - 1 that are not members.
Indices complementOf(std::span<const int> members, int count);

}  // namespace exprism
