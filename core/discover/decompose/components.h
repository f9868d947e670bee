#pragma once

#include "base/error.h"
#include "discover/decompose/options.h"

// The three kinds of components, each matched to a cohort and given its normalisation.
namespace exprism {

BoundModel modelFromMatrix(const Cohort& cohort, const Cohort& components, const ComponentOptions& options,
                           Notes& notes, Progress& progress);

BoundModel modelFromGeneSets(const Cohort& cohort, const GeneSets& sets, const ComponentOptions& options, Notes& notes,
                             Progress& progress);

struct PerturbationModel {
  BoundModel bound;
  /// For each gene, its best place in any class's ranking, from 0.
  Indices places;
};

PerturbationModel modelFromPerturbations(const DecomposeInputs& inputs, const ComponentOptions& options, Notes& notes,
                                         Progress& progress);

/// From whichever source the inputs hold. The variant and the penalty are left for `choosePenalty`.
BoundModel buildModel(const DecomposeInputs& inputs, const ComponentOptions& options, Notes& notes, Progress& progress);

Penalty choosePenalty(const PenaltyOptions& options, const DecomposeInputs& inputs, int genes);

// What the three share.

/// The positions of the names that the `only` option keeps.
Indices chosenComponents(const Names& names, const Names& only);

/// Starts a model on these rows of the cohort. Refuses if there are too few to fit, or too many components.
BoundModel modelOnRows(const Cohort& cohort, Indices rows, const Names& offered, int components);

/// Turns a matrix of genes by components into the model's components.
void setComponents(FrozenDecomposition& model, const Names& names, const Matrix<double>& values);

}  // namespace exprism
