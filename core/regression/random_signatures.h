#pragma once

#include "clinical/variables.h"
#include "stats/regression.h"

namespace exprism {

/// A signature against others of as many genes, with the same weights, drawn at random from the cohort's.
struct RandomSignatures {
  std::string signature;
  int genes = 0;
  /// Score statistics, after any covariates: the signature's own, and those of the random ones.
  double z = 0;
  std::vector<double> randomZ;
  /// How many random ones are at least as strong, in either direction, and how many reach p < 0.05.
  int asStrong = 0;
  int significant = 0;
  double p = 1;
};

/// `baseline` is the model without the signature, and `rows` its subjects' rows. Nothing for fewer than two genes.
std::optional<RandomSignatures> compareWithRandom(const GeneSignature& signature, const VariableFinder& finder,
                                                  std::span<const int> rows, const Regression& baseline, int seed,
                                                  Progress& progress);

}  // namespace exprism
