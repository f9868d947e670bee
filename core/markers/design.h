#pragma once

#include <array>

#include "clinical/variables.h"
#include "markers/grouping.h"

namespace exprism {

struct DesignOptions {
  std::optional<std::string> against;
  Names covariates;
  std::optional<bool> paired;
  bool voom = true;

  void describe(OptionSheet& sheet);
};

/// The linear model of one group against another: a mean for each block, the covariates, and the group.
struct GroupDesign {
  std::array<std::string, 2> names;
  /// Those in the model, ascending.
  std::array<Indices, 2> samples;
  bool fromExpression = false;
  /// The patients with a sample on each side, if the design is paired; else 0.
  int pairs = 0;
  /// As they are described to the user: "age", "batch (4 levels)".
  Names covariates;

  /// The samples of each observation: one, or the repeated samples of a patient. Each block's stand together.
  std::vector<Indices> observations;
  /// Where each block ends: patients if paired, else the levels of the largest factor, else one block of all.
  Indices blockEnds;
  /// One row for each remaining term, one column for each observation. The last row is 1 in the first group, else 0.
  Matrix<double> terms;

  [[nodiscard]] int size() const { return sizeOf(observations); }
};

/// Builds the design for any group of a grouping, which must outlive it.
class Designer {
 public:
  Designer(const SampleGroups& grouping, std::span<const VariableSet> variables, const DesignOptions& options,
           Notes& notes, Progress& progress);

  /// The group that the others are compared with; empty for each one's own rest.
  [[nodiscard]] std::optional<int> reference() const { return reference_; }
  [[nodiscard]] GroupDesign designFor(int group, Notes& notes) const;

 private:
  [[nodiscard]] GroupDesign sidesOf(int group, Notes& notes) const;
  void dropIncomplete(GroupDesign& design, Notes& notes) const;
  void pairUp(GroupDesign& design, Notes& notes) const;
  void listObservations(GroupDesign& design, Notes& notes) const;
  void addTerms(GroupDesign& design) const;

  const SampleGroups& grouping_;
  std::optional<int> reference_;
  std::optional<bool> paired_;
  std::vector<VariableColumn> covariates_;
  /// For each sample, the first sample of its patient; itself where patients are unknown or ignored.
  Indices patientOf_;
};

}  // namespace exprism
