#pragma once

#include "base/options.h"
#include "discover/subtype/centring.h"

namespace exprism {

struct SubtypeInputs {
  Handle<Cohort> cohort;
  /// One column for each class.
  std::optional<Handle<Cohort>> centroids;
  /// The centres of an earlier result, and optionally its spreads, as columns.
  std::optional<Handle<Cohort>> centres;
  /// To train centroids on, labelled by `labels` or by its own clinical data.
  std::optional<Handle<Cohort>> training;
  std::optional<Handle<Table>> labels;
};

struct SubtypeOptions {
  CentringRule centring = CentringRule::Auto;
  std::optional<std::string> label;
  std::optional<std::string> er;
  std::optional<double> minCorrelation;
  int genesPerClass = 50;

  void describe(OptionSheet& sheet);
};

struct SubtypeResult {
  Names samples;
  /// Undefined for a sample with too few values, or below the least correlation.
  std::vector<std::optional<std::string>> calls;
  std::vector<std::optional<std::string>> runnersUp;
  /// The best correlation less the second best.
  std::vector<std::optional<double>> margins;
  Names classes;
  /// Spearman's, as correlations[sample][class].
  std::vector<std::vector<std::optional<double>>> correlations;
  /// One for each class, with the genes that are highest in its centroid.
  std::vector<Group> groups;
  CentringUsed centring = CentringUsed::None;
  bool trained = false;
  /// The genes used, with the centre subtracted from each and centroids[gene][class].
  Names genes;
  std::vector<double> centres;
  /// How far each gene typically lies from the called centroid. Saved with the centres, they tell other platforms
  /// apart.
  std::vector<double> spreads;
  std::vector<std::vector<float>> centroids;
  Names missingGenes;
  Notes notes;
};

/// Gives each sample the class whose centroid it correlates with best.
SubtypeResult callSubtypes(const SubtypeInputs& inputs, const SubtypeOptions& options, Progress& progress);

}  // namespace exprism
