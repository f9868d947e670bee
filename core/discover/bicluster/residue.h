#pragma once

#include <vector>

#include "base/indices.h"
#include "base/matrix.h"
#include "base/progress.h"

namespace exprism {

/// A block that sheds the genes and samples that fit worst to "gene effect plus sample effect".
///
/// Each drop changes every residue a little. So the block keeps an upper bound on the length of each member's vector
/// of residues, and measures only the members whose bounds reach the worst.
class ShrinkingBlock {
 public:
  /// Starts with these genes and every sample. The two matrices are each other's transposes, and must outlive it.
  ShrinkingBlock(const Matrix<float>& byGene, const Matrix<float>& bySample, const Indices& genes, Progress& progress);

  /// The mean squared residue.
  [[nodiscard]] double residue() const { return squares_ / genes_.count / samples_.count; }
  [[nodiscard]] int shorterSide() const { return std::min(genes_.count, samples_.count); }
  [[nodiscard]] Indices genes() const { return pick(genes_.members, genes_.filledSlots()); }
  [[nodiscard]] Indices samples() const { return pick(samples_.members, samples_.filledSlots()); }

  /// On each side with over 100 members, drops all whose residue is over alpha times the block's. False if none is.
  bool dropMany(double alpha);
  /// Drops the one gene or sample with the largest residue. Ties go to samples, and then to the first.
  void dropWorst();

 private:
  /// The genes or the samples. A member that is dropped leaves an empty slot, until the side is next packed.
  struct Side {
    Side(const Matrix<float>& whole, const Indices& chosen);

    [[nodiscard]] Indices filledSlots() const;
    /// The member's values, one for each slot of the other side.
    [[nodiscard]] const float* line(int slot) const { return &(packed.rows() > 0 ? packed : whole)(rows[slot], 0); }
    void vacate(int slot);
    void updatePeaks();

    const Matrix<float>& whole;
    Matrix<float> packed;
    int count;

    // One of each for each slot.
    Indices members;
    Indices rows;
    /// 1 or 0.
    std::vector<float> filled;
    std::vector<double> sums;
    /// With `drift` added, upper bounds on the lengths of the members' residues.
    std::vector<double> bounds;

    /// The summed lengths of the moves of the other side's effects, one for each drop since the bounds were settled.
    double drift = 0;
    int drops = 0;
    /// The bounds and those effects before the first of these drops.
    std::vector<double> earlierBounds;
    std::vector<double> earlierEffects;
    /// No less than the highest bound of each run of slots.
    std::vector<double> peaks;
  };

  /// A member that may be the worst, with an upper bound on its root mean squared residue.
  struct Contender {
    bool isGene;
    int slot;
    double most;
  };

  /// Each member's mean less the block's; 0 in empty slots.
  template <class T>
  [[nodiscard]] std::vector<T> effectsOf(const Side& side, const Side& other) const;
  template <class T>
  static double squaresOf(const Side& side, int slot, const Side& other, const std::vector<T>& effects);
  void addUp(Side& side, const Side& other);
  /// Makes the bounds exact where they are at least so high.
  void measure(Side& side, const Side& other, double least);
  void measureAll();
  void settle(Side& side, const Side& other) const;
  bool dropMany(Side& side, Side& other, double alpha);
  /// Adds the members that may reach `least`, which it raises to what some member certainly reaches.
  void findContenders(Side& side, const Side& other, double& least, std::vector<Contender>& contenders) const;
  [[nodiscard]] Contender worstOf(std::vector<Contender> contenders) const;
  void drop(Side& side, int slot, Side& other);
  void packIfSparse(Side& side, Side& other);
  void tidyUp(Side& side, Side& other);

  Side genes_;
  Side samples_;
  double total_ = 0;
  double squares_ = 0;
  /// The sum of squares when it was last measured, and not just updated.
  double measuredSquares_ = 0;
  Progress& progress_;
};

}  // namespace exprism
