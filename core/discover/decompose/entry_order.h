#pragma once

#include "base/error.h"
#include "discover/decompose/options.h"

namespace exprism {

struct EntryOrderOptions {
  std::optional<std::string> by;
  int depth = 4;
  ComponentOptions components;

  void describe(OptionSheet& sheet);
};

/// A move between two sets of non-zero weights that differ by one. Bit i of a state stands for the i-th name.
struct StateLink {
  int from = 0;
  int to = 0;
  int samples = 0;
  double share = 0;
};

/// The samples in which `to` is the component that enters at this step, from 1, and `from` the one before it.
struct EntryLink {
  int step = 0;
  std::optional<std::string> from;
  std::string to;
  int samples = 0;
  double share = 0;
};

struct SubgroupOrder {
  std::string name;
  int samples = 0;
  /// The Karnaugh map, exits included. Empty past six names.
  std::vector<StateLink> map;
  std::vector<EntryLink> flow;
  /// Step by step, the commonest next entry among the samples that have followed so far; and the share that have.
  Names consensus;
  std::vector<double> consensusShares;
};

struct EntryOrder {
  /// The components, or the hallmarks that they are gathered into.
  Names names;
  Names samples;
  /// For each sample, the first `depth` names to enter.
  std::vector<Names> orders;
  std::vector<SubgroupOrder> subgroups;
  bool converged = true;
  Notes notes;
};

/// The order in which weights become non-zero as the penalty falls: in the given groups, in the levels of a clinical
/// column, or else in the whole cohort.
EntryOrder entryOrder(const DecomposeInputs& inputs, std::vector<Group> groups, const EntryOrderOptions& options,
                      Progress& progress);

}  // namespace exprism
