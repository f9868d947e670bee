#pragma once

#include "io/contents.h"

// Checks a matrix against its own numbers: is every column like the samples, and every row like the genes?
namespace exprism {

struct StrayLines {
  /// Both the name and the numbers set these apart.
  Indices certain;
  Indices doubtful;
};

/// Statistics, lengths and the like. A column that is named in a series, as S7 is, is a sample however odd.
StrayLines findStraySamples(const Names& samples, const Matrix<float>& values);

/// Clinical fields. The directory may be null.
StrayLines findStrayGenes(const Names& genes, const Matrix<float>& values, const GeneDirectory* directory);

}  // namespace exprism
