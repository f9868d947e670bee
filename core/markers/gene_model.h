#pragma once

#include "markers/voom.h"

namespace exprism {

/// One design for every gene of a cohort, with voom's weights if there are counts. It refers to its arguments, which
/// must outlive it.
struct GeneModel {
  /// Refuses a design that cannot be tested.
  GeneModel(const Cohort& ofCohort, const std::optional<Counts>& counts, const GroupDesign& byDesign,
            Progress& progress);
  GeneModel(const GeneModel&) = delete;
  GeneModel& operator=(const GeneModel&) = delete;

  const Cohort& cohort;
  const GroupDesign& design;
  LeastSquares unweighted;
  std::optional<Voom> voom;
};

struct FittedGene {
  GeneFit fit;
  double mean = missing;
  /// Observations with a value: in the first group, and in both.
  int inFirst = 0;
  int count = 0;
};

/// Fits genes one after another, with buffers that belong to one task.
class GeneFitter {
 public:
  explicit GeneFitter(const GeneModel& model);

  FittedGene fit(int gene);
  /// Those of the last gene fitted, times the square roots of its weights. The caller may overwrite them.
  [[nodiscard]] std::span<double> residuals() { return values_; }

 private:
  [[nodiscard]] double sumOf(const std::vector<double>& values) const;
  void gather(const float* row);
  FittedGene leaveOutGaps();

  const GeneModel& model_;
  const GroupDesign& design_;
  LeastSquares weighted_;
  std::span<const double> inFirst_;
  int firstSize_;
  Indices leadSamples_;
  /// The observations of more than one sample.
  Indices pooled_;
  std::vector<double> values_;
  std::vector<double> weights_;
  std::vector<double> ones_;
};

}  // namespace exprism
