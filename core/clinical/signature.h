#pragma once

#include "base/error.h"
#include "prepare/gene_match.h"

namespace exprism {

/// Genes of a cohort with a weight each: 1 for up, -1 for down, or as typed.
struct GeneSignature {
  std::string name;
  Indices rows;
  std::vector<double> weights;
};

/// Reads "ESR1 + PGR - MKI67", "0.5*ESR1 -2*MKI67" or a plain list of genes, after an optional "Name:".
/// Nothing if the text names too few genes to be meant as a signature. Refuses if under half are in the cohort.
std::optional<GeneSignature> readSignature(std::string_view text, const GeneIndex& genes, Notes& notes);

/// The weighted mean of the genes' z-scores, over the genes that each sample has; missing if it has none.
std::vector<double> signatureScores(const Matrix<float>& values, std::span<const int> rows,
                                    std::span<const double> weights);

}  // namespace exprism
