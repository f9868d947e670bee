#pragma once

#include "markers/gene_model.h"

namespace exprism {

struct GeneTest {
  /// Its row in the cohort.
  int gene = 0;
  /// Observations with a value.
  int count = 0;
  double difference = 0;
  double mean = 0;
  double t = 0;
  double degrees = 0;
  /// The difference in standard deviations: t times sqrt(1/n1 + 1/n2).
  double effect = 0;
};

struct GeneTests {
  /// In the order of the rows, without the genes that could not be tested.
  std::vector<GeneTest> tests;
  VariancePrior prior;
  /// Of a gene without missing values.
  int residualDegrees = 0;
  /// If asked for: the cohort's genes by the observations. Each row has length 1, or 0 for a gene that does not vary.
  Matrix<float> residuals;
};

enum class KeepResiduals : bool { No, Yes };

/// Smyth's moderated t of the design's group, as limma's lmFit and eBayes; after voom, if there are counts.
GeneTests moderatedT(const GeneModel& model, KeepResiduals keep, Notes& notes, Progress& progress);

/// The counts to give a model: none unless the options want weights and the cohort's values are plain log counts per
/// million.
std::optional<Counts> countsToWeigh(const Cohort& cohort, const DesignOptions& options);

}  // namespace exprism
