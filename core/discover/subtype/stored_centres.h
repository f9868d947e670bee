#pragma once

#include "discover/subtype/centring.h"

// Centres saved from a mixed cohort, with which any sample of the same platform can be called on its own.
namespace exprism {

struct StoredCentres {
  /// Cut down to the genes that have a centre.
  Cohort cohort;
  /// One for each of its genes. Older files have no spreads.
  std::vector<double> centres;
  std::vector<double> spreads;
};

/// From a file with a column of centres and, optionally, one of spreads.
StoredCentres matchStoredCentres(const Cohort& cohort, const Cohort& file);

/// For each gene, how far centred values typically lie from the centroid that their sample was called to.
std::vector<double> spreadsAround(const Matrix<double>& samples, std::span<const double> centres,
                                  const Centroids& centroids, const Matrix<double>& correlations);

/// Refuses unless the samples lie around the centres as those of their own platform would.
void requireSamePlatform(const Matrix<double>& samples, std::span<const double> centres,
                         std::span<const double> spreads, const Centroids& centroids,
                         const Matrix<double>& correlations);

}  // namespace exprism
