#pragma once

#include "base/progress.h"
#include "replication/model.h"

// Arithmetic on a signature's genes, shared by freezing and applying so that both give the same scores.
namespace exprism {

/// Those of a model's genes that a cohort has, with their rows in it.
struct BoundGenes {
  std::vector<ModelGene> genes;
  Indices rows;
};

/// With the mean and standard deviation of its values in the cohort; nothing if it does not vary.
std::optional<ModelGene> measureGene(const Cohort& cohort, int row);

/// For each sample, over the genes that it has values for. Missing if those hold under a quarter of the weight.
std::vector<float> scoresOf(const BoundGenes& bound, const Cohort& cohort);

/// The mean correlation between two of the rows, each pair's sign set by their weights. Rows are standardised.
double coherenceOf(const Matrix<float>& standardised, std::span<const int> rows, const std::vector<ModelGene>& genes);

/// The same for the genes' own rows of a cohort.
double coherenceOf(const BoundGenes& bound, const Cohort& cohort, Progress& progress);

}  // namespace exprism
