#pragma once

#include <vector>

#include "base/indices.h"
#include "base/matrix.h"
#include "base/progress.h"

namespace exprism {

/// A block that sheds the genes and samples that fit worst to "gene effect plus sample effect".
class ShrinkingBlock {
 public:
  /// Starts with these genes and every sample. The two matrices are each other's transposes, and must outlive it.
  ShrinkingBlock(const Matrix<float>& byGene, const Matrix<float>& bySample, Indices genes, Progress& progress);

  /// The mean squared residue.
  [[nodiscard]] double residue() const { return squares_ / sizeOf(genes_.members) / sizeOf(samples_.members); }
  [[nodiscard]] const Indices& genes() const { return genes_.members; }
  [[nodiscard]] const Indices& samples() const { return samples_.members; }

  /// On each side with over 100 members, drops all whose residue is over alpha times the block's. False if none is.
  bool dropMany(double alpha);
  /// Drops the one gene or sample with the largest residue.
  void dropWorst();

 private:
  /// The vectors run parallel to `members`.
  struct Side {
    const Matrix<float>& lines;
    Indices members;
    std::vector<double> sums;
    /// Upper bounds on the sums of squared residues, exact just after measuring.
    std::vector<double> bounds;
  };

  [[nodiscard]] std::vector<double> effectsOf(const Side& side, const Side& other) const;
  static double squaresOf(const Side& side, int position, const Side& other, const std::vector<double>& effects);
  void measure(Side& side, const Side& other);
  bool dropMany(Side& side, Side& other, double alpha);
  void subtract(const Side& side, int position, Side& other);
  void drop(Side& side, int position, Side& other);

  Side genes_;
  Side samples_;
  double total_ = 0;
  double squares_ = 0;
  Progress& progress_;
};

}  // namespace exprism
