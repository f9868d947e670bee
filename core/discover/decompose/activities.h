#pragma once

#include <optional>

#include "base/error.h"
#include "base/progress.h"
#include "discover/decompose/model.h"

// How far each component is up or down in each sample. docs/methods/activities.md has the method.
namespace exprism {

struct ActivitySettings {
  /// Whether a gene counts for more the better it follows the rest of its component over the cohort.
  bool weighByCoherence = true;
  /// Every gene keeps the weight of a correlation this many standard errors above 0, so a small cohort changes little.
  double coherenceFloor = 2;
  /// The penalty, against components of unit length, in the regression of each on those that overlap it.
  double ridge = 2;
  int neighbours = 24;
  /// From this many genes, what all of a sample's genes have in common is taken to be technical, and is removed.
  int transcriptome = 5000;

  // A label must pass two one-sided tests.
  /// The share of samples that random genes would label with any component at all.
  double labelRate = 0.01;
  /// The share of samples that one random signature with the component's own correlation would label.
  double correlatedRate = 0.025;
  /// No gene counts towards a label for more than this many of its sample's standard deviations.
  double clip = 2;
  /// A component with fewer genes in the cohort labels no sample.
  int fewestGenes = 5;
};

/// An experiment's classes all have the same genes. Weights learnt from the cohort would draw them together, and only
/// a nearly full correction for their overlap tells them apart.
constexpr ActivitySettings forPerturbations{.weighByCoherence = false, .ridge = 0.1};

enum class ActivityUnit : std::uint8_t {
  /// The component's own standard deviation over the cohort.
  Cohort,
  /// The standard deviation that random genes would give; where genes were not centred on this cohort.
  Chance,
};
constexpr auto namesOf(ActivityUnit) { return std::array{"cohort", "chance"}; }

struct ActivityScores {
  Names components;
  /// Samples by components. Missing where a sample has none of a component's genes.
  Matrix<double> activities;
  /// Half the width of each activity's 95% interval.
  Matrix<float> margins;
  ActivityUnit unit = ActivityUnit::Cohort;
  /// For each sample, the component that is raised most beyond chance, if any is.
  std::vector<std::optional<int>> labels;
};

/// `gram` is the model's C'C.
ActivityScores activitiesOf(const BoundModel& bound, const Cohort& cohort, const Matrix<double>& gram,
                            const ActivitySettings& settings, Progress& progress);

/// Sets with no gene in the cohort are left out. Refuses if that is all of them.
ActivityScores activitiesOf(const Cohort& cohort, const GeneSets& sets, Progress& progress);
/// The signatures are changes, with one in each column.
ActivityScores activitiesOf(const Cohort& cohort, const Cohort& signatures, Progress& progress);

/// For each sample, in standard deviations of the cohort: the fewer cells of the model's non-tumour lineages, the
/// higher. Empty if it names none.
std::vector<double> purityOf(const ActivityScores& scores, const Names& lineages);

}  // namespace exprism
