#pragma once

#include "base/progress.h"
#include "clinical/tracks.h"

namespace exprism {

struct WholeCohort {
  Handle<Cohort> cohort;
};

struct PcaOptions {
  int top = 2000;
  int components = 10;

  void describe(OptionSheet& sheet);
};

struct PrincipalComponent {
  /// Its share of the variance of the genes used.
  double explained = 0;
  /// The genes that weigh most at each end.
  Names highGenes;
  Names lowGenes;
};

/// How strongly the components follow one clinical column.
struct ColumnEffect {
  std::string column;
  /// Its name suggests a batch, or it tells merged files or corrected batches apart.
  bool batch = false;
  /// For each component: the adjusted R-squared, at least 0, and the F-test's p-value.
  std::vector<double> shares;
  std::vector<double> p;
  /// The share of the genes' variance that it accounts for through these components.
  double overall = 0;
  /// The component that it accounts for best, counted from 0, if that is a tenth or more and beyond chance.
  std::optional<int> followed;
};

struct CohortComponents {
  Names samples;
  int genesUsed = 0;
  std::vector<PrincipalComponent> components;
  /// Components by samples.
  Matrix<double> scores;
  /// Each sample's squared distance from the space of the components.
  std::vector<double> residuals;
  /// Strongest first.
  std::vector<ColumnEffect> effects;
  bool converged = true;
  Notes notes;
};

CohortComponents findComponents(const WholeCohort& inputs, const PcaOptions& options, Progress& progress);

}  // namespace exprism
