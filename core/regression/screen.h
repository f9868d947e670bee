#pragma once

#include "regression/features.h"

namespace exprism {

struct ScreenOptions {
  FeatureOptions features;
  CovariateOptions adjust;
  EitherOutcome outcome;
  int fitted = 500;

  void describe(OptionSheet& sheet);
};

struct ScreenedFeature {
  std::string name;
  /// The score test, after the covariates. Positive where a higher value goes with more events.
  double z = 0;
  /// Of the likelihood-ratio test where the model was fitted in full, else of the score test.
  double p = 1;
  /// Benjamini and Hochberg's false discovery rate.
  double q = 1;
  /// The hazard or odds ratio for each standard deviation, where the model was fitted in full.
  std::optional<RatioEstimate> perSd;
  VariableKind kind = VariableKind::Gene;
};

struct ScreenResult {
  /// Smallest p first. Those that do not vary are left out.
  std::vector<ScreenedFeature> features;
  FeatureSource among = FeatureSource::Genes;
  /// How many have a false discovery rate under 5%.
  int discoveries = 0;
  Names covariates;
  /// One of these two is set.
  std::optional<Endpoint> endpoint;
  std::optional<ResponseCoding> response;
  int n = 0;
  int events = 0;
  double confidence = 0;
  Notes notes;
};

/// Tests every gene or variable, one at a time, against survival or a response.
ScreenResult screenFeatures(const VariableInputs& inputs, const ScreenOptions& options, Progress& progress);

}  // namespace exprism
