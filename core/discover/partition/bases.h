#pragma once

#include <optional>

#include "discover/bicluster/search_matrix.h"
#include "discover/partition/starts.h"

// The ensemble of each basis that a partition can have. They refer to the settings, which must outlive them.
namespace exprism::partition {

/// The most variable first.
Matrix<float> cappedVariableGenes(const Matrix<float>& values, const PartitionSettings& settings, Progress& progress);

/// `variable` holds the capped variable genes of `values`, in which the biclusters were found.
Ensemble ensembleOfVariableGenes(const Matrix<float>& values, const Matrix<float>& variable,
                                 const std::vector<Block>& biclusters, const PartitionSettings& settings,
                                 Progress& progress);

/// On the standardised genes of the vocabulary's programmes, which a batch of unknown genes hardly touches. None where
/// the matrix has too few of them.
std::optional<Ensemble> ensembleOfProgrammes(const Cohort& cohort, const SearchMatrix& matrix,
                                             const PartitionSettings& settings, Progress& progress);

}  // namespace exprism::partition
