#pragma once

#include "base/progress.h"
#include "base/summary.h"
#include "prepare/gene_match.h"
#include "replication/model.h"

// Arithmetic on a signature's genes, shared by freezing and applying so that both give the same scores.
namespace exprism {

/// To estimate a gene's mean and spread, or a correlation.
constexpr int fewestToCentre = 10;

/// Those of a model's genes that a cohort has, with their rows in it.
struct BoundGenes {
  std::vector<ModelGene> genes;
  Indices rows;
};

Names namesIn(const std::vector<ModelGene>& genes);

/// Without the genes that have no value at all.
BoundGenes bindGenes(const std::vector<ModelGene>& genes, const Cohort& cohort, const GeneIndex& index);

BoundGenes joined(BoundGenes first, const std::vector<BoundGenes>& others);

/// Whether a gene follows its group over half as closely as the best gene does.
bool isMarker(double correlation, double best);

/// Those of the bound genes that are markers in the signature. Its other genes only correct the score.
BoundGenes markersAmong(const BoundGenes& bound, const std::vector<ModelGene>& signature);

/// With a weight for each value; missing values are skipped.
Moments weightedMoments(std::span<const float> values, std::span<const double> weights);

/// Takes each gene's mean and spread from the cohort, whose samples have these weights. Drops genes that do not vary.
BoundGenes recentred(const BoundGenes& bound, const Cohort& cohort, std::span<const double> weights);

/// With the mean and standard deviation of its values in the cohort; nothing if it does not vary.
std::optional<ModelGene> measureGene(const Cohort& cohort, int row);

/// For each sample, over the genes that it has values for. Missing if those hold under a quarter of the weight.
std::vector<float> scoresOf(const BoundGenes& bound, const Cohort& cohort);

/// The mean correlation between two of the rows, each pair's sign set by their direction in the group. Rows are
/// standardised.
double coherenceOf(const Matrix<float>& standardised, std::span<const int> rows, const std::vector<ModelGene>& genes);

/// The same for the genes' own rows of a cohort.
double coherenceOf(const BoundGenes& bound, const Cohort& cohort, Progress& progress);

}  // namespace exprism
