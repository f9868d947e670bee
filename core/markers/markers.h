#pragma once

#include "markers/moderated_t.h"

namespace exprism {

/// What a gene must reach to be a marker.
struct MarkerLimits {
  double fdr = 0.05;
  double minDifference = 0;
  std::optional<double> minEffect;
  bool shuffle = true;

  /// All but the false discovery rate, whose name depends on the command.
  void describe(OptionSheet& sheet);
};

struct MarkerOptions {
  std::optional<std::string> by;
  std::optional<std::string> group;
  DesignOptions design;
  MarkerLimits limits;

  void describe(OptionSheet& sheet);
};

struct Markers {
  /// The two that were compared, each with the markers that are higher in it, strongest first.
  std::vector<Group> groups;
  /// The tested genes, strongest first; those that tie are listed by name.
  Names genes;
  /// The first group less the second; the mean of both; the moderated t; its p; Benjamini and Hochberg's q; the
  /// difference in standard deviations; and the observations with a value. Groups from expression have no p and no q.
  Names statistics;
  /// Genes by statistics.
  Matrix<double> values;
  double priorVariance = 0;
  /// Undefined stands for infinitely many: the genes' variances differ by no more than chance.
  std::optional<double> priorDegrees;
  /// Whether a group was drawn from expression, so that its genes differ by construction.
  bool fromExpression = false;
  double minEffect = 0;
  /// Patients with a sample in each group, if the test was paired; else 0.
  int pairs = 0;
  Names covariates;
  /// Whether voom's weights were used.
  bool weighted = false;
  /// Whether the markers were checked against shuffled groups, as they are in small ones.
  bool shuffled = false;
  Notes notes;
};

/// Tests every gene between two groups.
Markers findMarkers(const ComparisonInputs& inputs, const MarkerOptions& options, Progress& progress);

/// The same, for a design already made.
Markers markersOf(const Cohort& cohort, const std::optional<Counts>& counts, const GroupDesign& design,
                  const MarkerLimits& limits, Progress& progress);

}  // namespace exprism
