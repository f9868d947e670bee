#pragma once

#include "cluster/svd.h"

// Low-dimensional views of the samples, in which to cluster them.
namespace exprism {

/// The principal components of some rows of a complete matrix of genes by samples. Centring the samples as well keeps
/// their overall level from being a component.
Svd componentsOfRows(const Matrix<float>& values, std::span<const int> genes, bool centreSamples, int components,
                     Progress& progress);

/// Samples in rows: their first components, each scaled by a power of its singular value.
Matrix<float> coordinatesOf(const Svd& svd, int components, double power = 1);

/// The same at unit length: subtypes differ in the direction of a profile, and purity changes its length.
Matrix<float> directionsOf(const Svd& svd, int components, double power);

}  // namespace exprism
