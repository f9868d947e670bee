#pragma once

#include "base/data.h"
#include "base/progress.h"

// Whether the difference between merged files is one of measurement, which should be removed, or may be one between
// their patients, which should not.
namespace exprism {

struct DifferenceLimits {
  /// Two files are alike if their squared shifts are at most this many times those of a random split of one cohort,
  double timesChance = 3;
  /// or at most this share of the variance within them.
  double negligibleShare = 0.02;
  /// Tumours differ in both directions. A shift of this share of the genes in one direction is a change of units.
  double oneWayShare = 0.9;
  int fewestGenesForDirection = 50;
  /// Nor do kinds of tumour set the median gene this many standard deviations apart. A panel of markers may, and so
  /// may replicates of two cell lines, hence the least numbers of genes and of samples in each file.
  double platformDistance = 2;
  int fewestGenesForDistance = 200;
  int fewestSamplesForDistance = 10;
};

struct FileDifference {
  enum class Kind : std::uint8_t { None, Platform, Unclear };
  Kind kind = Kind::None;
  /// Of the two files that differ most: the genes whose means lie over a standard deviation apart.
  int genesApart = 0;
};

/// Platform only if every two files that differ do so as platforms do. A file of one sample is no evidence.
FileDifference compareFiles(const Matrix<float>& values, const std::vector<Indices>& files, Progress& progress,
                            const DifferenceLimits& limits = {});

}  // namespace exprism
