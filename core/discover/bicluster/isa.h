#pragma once

#include <functional>
#include <variant>

#include "base/matrix.h"
#include "base/progress.h"
#include "base/strips.h"
#include "discover/bicluster/signature.h"

// The iterative signature algorithm (Bergmann, Ihmels and Barkai 2003), with the conventions of R's isa2.
namespace exprism {

enum class MatrixSide : std::uint8_t { Genes, Samples };
constexpr auto namesOf(MatrixSide) { return std::array{"genes", "samples"}; }
constexpr MatrixSide opposite(MatrixSide side) {
  return side == MatrixSide::Genes ? MatrixSide::Samples : MatrixSide::Genes;
}

template <class T>
struct BothSides {
  T genes;
  T samples;

  T& operator[](MatrixSide side) { return side == MatrixSide::Genes ? genes : samples; }
  const T& operator[](MatrixSide side) const { return side == MatrixSide::Genes ? genes : samples; }
  auto operator<=>(const BothSides&) const = default;
};

/// Coarse values and weights have 16 bits. Scoring takes two thirds of the time, and errs by about a thousandth of the
/// spread that scores have in noise.
enum class IsaPrecision : std::uint8_t { Full, Coarse };

/// A matrix standardised by gene, for scoring genes, and by sample, for scoring samples.
class IsaMatrix {
 public:
  IsaMatrix(const Matrix<float>& values, Progress& progress, IsaPrecision precision = IsaPrecision::Full);

  [[nodiscard]] int size(MatrixSide side) const { return sizes_[side]; }

  /// Fills one row of `scores` for each signature of the opposite side. Many at once share the reading of memory.
  void score(MatrixSide side, std::span<const Signature* const> signatures, Matrix<float>& scores,
             Progress& progress) const;
  [[nodiscard]] std::vector<float> score(MatrixSide side, const Signature& signature, Progress& progress) const;

 private:
  BothSides<int> sizes_;
  /// Each side's members are columns, with one row for every member of the opposite side.
  std::variant<BothSides<Strips<float>>, BothSides<Strips<std::int16_t>>> strips_;
};

struct IsaRules {
  /// The side that seeds lie on: isa2's rows.
  MatrixSide seeded = MatrixSide::Genes;
  BothSides<ScoreDirection> directions{ScoreDirection::Up, ScoreDirection::Up};
  int maxSteps = 100;
  /// Whether a run that comes to where an earlier one is, or has ended, takes that one's result and goes no further.
  bool joinRuns = false;
};

/// Begins as a seed, with a signature on the seeded side only.
struct IsaModule {
  BothSides<Signature> signatures;
  BothSides<double> thresholds;
  int steps = 0;
  bool converged = false;
  /// How many seeds led here.
  int seeds = 1;
  double robustness = 0;

  [[nodiscard]] bool isEmpty() const { return signatures.genes.members.empty() || signatures.samples.members.empty(); }
};

/// Iterates each seed until it settles, dies out or runs out of steps. Advances the progress once for each.
void iterateIsa(const IsaMatrix& matrix, std::span<IsaModule> modules, const IsaRules& rules, Progress& progress);

/// Without empty or unconverged modules, or any that correlates at 0.9 on both sides with an earlier one.
std::vector<IsaModule> distinctModules(const IsaMatrix& matrix, std::vector<IsaModule> modules, Progress& progress);

/// Scores one side from each module's other side, and hands over the result on any thread.
void forEachScore(const IsaMatrix& matrix, MatrixSide side, std::span<IsaModule> modules, Progress& progress,
                  const std::function<void(IsaModule&, std::span<const float>)>& use);

void measureRobustness(const IsaMatrix& matrix, std::span<IsaModule> modules, Progress& progress);

}  // namespace exprism
