#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/progress.h"

namespace exprism {

/// Centroids cut down to the genes that a cohort has.
struct Centroids {
  Names classes;
  /// The cohort's row for each gene.
  Indices rows;
  /// One row for each class, one column for each gene; complete.
  Matrix<double> values;
  /// The column of ESR1, if it is among the genes that tell the classes apart best: the mark of a breast signature.
  std::optional<int> receptor;
  /// Whether the values are relative to the mean of the classes, and not to a training cohort's median.
  bool relativeToClasses = false;
  /// What was subtracted to make them so, for each gene.
  std::vector<double> origin;
  Names missingGenes;
};

/// From a file with one column for each class. Refuses if under half of its genes are in the cohort.
Centroids matchCentroids(const Cohort& file, const Cohort& cohort, Notes& notes);

/// Class means over the genes that separate each class best from the others. Samples with an empty label are left out.
Centroids trainCentroids(const Cohort& training, const Names& labels, const Cohort& cohort, int genesPerClass,
                         Notes& notes, Progress& progress);

/// Spearman's correlation of each sample (a row, less the centres) with each class, over the genes it has.
/// Missing for a sample that has under half of them, or is constant.
Matrix<double> correlateWithCentroids(const Matrix<double>& samples, std::span<const double> centres,
                                      const Centroids& centroids, Progress& progress);

/// The class with the largest of a sample's correlations; nothing if they are missing.
std::optional<int> closestClass(const Matrix<double>& correlations, int sample);

/// The samples closest to each class.
std::vector<Indices> classMembers(const Matrix<double>& correlations);

}  // namespace exprism
