#pragma once

#include "base/progress.h"
#include "clinical/membership.h"
#include "methylation/manifest.h"

namespace exprism {

struct MethylationInputs {
  /// Expression, for the correlations.
  std::optional<Handle<Cohort>> cohort;
  Handle<Cohort> methylation;
  /// Not needed where the beta values have one row for each gene.
  std::optional<Handle<Table>> manifest;
  std::optional<Handle<Table>> clinical;
  std::vector<Group> groups;
};

struct MethylationOptions {
  std::optional<std::string> by;

  void describe(OptionSheet& sheet) { addGroupColumnOption(sheet, by); }
};

/// Each sample's mean beta value over some probes: the group against the rest, and against expression.
struct MethylationContrast {
  GeneRegion region = GeneRegion::Anywhere;
  int probes = 0;
  std::optional<double> mean;
  std::optional<double> restMean;
  /// Wilcoxon's test, with Benjamini and Hochberg's rate over all groups.
  std::optional<double> p;
  std::optional<double> q;
  /// Spearman's, over the samples of the group's population that have both.
  std::optional<double> correlation;
  std::optional<double> correlationP;
};

struct RegionMethylation {
  /// Those with a probe in the region, and whether they are enough to speak for all the group's genes.
  int genes = 0;
  bool representative = true;
  MethylationContrast contrast;
  /// For each of the group's samples.
  std::vector<std::optional<float>> profile;
};

struct GeneMethylation {
  std::string gene;
  MethylationContrast contrast;
};

struct GroupMethylation {
  std::string name;
  /// Those with beta values.
  Names samples;
  /// How many genes of its own it has, and how many of those have a probe.
  int genesInGroup = 0;
  int genesCovered = 0;
  std::vector<RegionMethylation> regions;
  /// Empty for a group without genes of its own, whose regions then cover every gene.
  std::vector<GeneMethylation> genes;
};

struct MethylationResult {
  std::vector<GroupMethylation> groups;
  int samples = 0;
  Notes notes;
};

MethylationResult compareMethylation(const MethylationInputs& inputs, const MethylationOptions& options,
                                     Progress& progress);

}  // namespace exprism
