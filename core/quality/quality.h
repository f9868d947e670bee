#pragma once

#include "prepare/prepare.h"
#include "quality/duplicates.h"

namespace exprism {

struct QualityOptions {
  PcaOptions pca;
  double outlierLimit = 5;

  void describe(OptionSheet& sheet);
};

struct Outlier {
  std::string sample;
  /// Such as "low values".
  Names reasons;
};

struct Quality {
  Names samples;
  int genes = 0;
  /// For each sample, the 5th, 25th, 50th, 75th and 95th percentiles of its values.
  Matrix<float> percentiles;
  /// For each sample, how many genes have no value.
  Indices missing;
  int genesWithMissing = 0;
  int constantGenes = 0;
  std::vector<Outlier> outliers;
  std::vector<Duplicate> duplicates;
  /// The patients who have more than one sample here.
  Names repeatedPatients;
  Names normalsSetAside;
  CohortComponents pca;
  /// If batches were corrected: how, and the components as they would be without it.
  std::optional<Correction> correction;
  std::optional<CohortComponents> beforeCorrection;
  Notes notes;
};

Quality assessQuality(const WholeCohort& inputs, const QualityOptions& options, Progress& progress);

}  // namespace exprism
