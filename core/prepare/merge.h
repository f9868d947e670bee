#pragma once

#include "prepare/prepare.h"

namespace exprism {

struct MergeInputs {
  std::vector<Handle<Cohort>> cohorts;
  Names labels;
  std::optional<Handle<GeneDirectory>> directory;
  /// The user's, for every cohort whose probes it has.
  std::optional<Handle<Table>> probeMap;
  /// For each cohort, the map that its own file gave, if any.
  std::vector<std::optional<Handle<Table>>> ownProbeMaps;
};

struct Merged {
  Handle<Cohort> cohort;
  Notes notes;
};

/// Side by side on the genes that all share, under the first cohort's gene names, without repeated samples.
/// A clinical column `cohort` gives the label of the cohort that each sample came from.
/// Cohorts on one scale stay on it, to be normalised together; others are first brought to logarithms, each alone.
Merged merge(const MergeInputs& inputs, const PrepareOptions& options, Progress& progress);

}  // namespace exprism
