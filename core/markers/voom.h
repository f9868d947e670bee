#pragma once

#include "markers/least_squares.h"
#include "prepare/provenance.h"
#include "stats/lowess.h"

namespace exprism {

/// Log counts per million with precision weights from the trend of variance with count, as limma's voom.
/// A patient's repeated samples are summed. It refers to its arguments, which must outlive it; it is safe on any
/// thread.
class Voom {
 public:
  Voom(const Counts& counts, const GroupDesign& design, const LeastSquares& unweighted, Progress& progress);

  /// One value and one weight for each observation.
  void read(int gene, std::span<double> values, std::span<double> weights) const;

 private:
  /// Returns whether the gene has any read.
  bool readLogCpm(int gene, std::span<double> values) const;

  const Counts& counts_;
  const GroupDesign& design_;
  const LeastSquares& unweighted_;
  /// For each observation, the log count less the log count per million.
  std::vector<double> offsets_;
  /// The square root of the standard deviation, by log count.
  PiecewiseLinear trend_{{0}, {1}};
};

}  // namespace exprism
