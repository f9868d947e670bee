#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "discover/decompose/path.h"
#include "discover/decompose/pseudoinverse.h"

namespace exprism {

/// The paper's four: unconstrained, positive, positive with sum 1, and positive lasso. Then the lasso of either sign.
enum class Variant : std::uint8_t { U, P, S, L, Signed };
constexpr auto namesOf(Variant) { return std::array{"U", "P", "S", "L", "signed"}; }

constexpr bool isLasso(Variant variant) { return variant == Variant::L || variant == Variant::Signed; }

enum class PenaltyKind : std::uint8_t { Lambda, Mu, NonZero, Bic };
constexpr auto namesOf(PenaltyKind) { return std::array{"lambda", "mu", "nonZero", "bic"}; }

/// Picks the point on its path at which a sample's lasso is read.
struct Penalty {
  PenaltyKind kind = PenaltyKind::Bic;
  double value = 0;
};

/// Every knot of one sample's path. Between knots the weights are linear in mu.
struct LassoPath {
  /// The components that are ever non-zero, in the order in which they first enter.
  Indices components;
  /// Falling, from where the first component enters to 0.
  std::vector<double> mu;
  /// One row for each knot, one column for each of `components`.
  Matrix<double> weights;
};

struct SampleFit {
  std::vector<double> weights;
  /// 0 unless the variant is a lasso.
  double mu = 0;
  /// The share of the sample's sum of squares that the fit accounts for.
  double explained = 0;
  bool converged = true;
};

/// Fits one variant to sample after sample. Safe on any thread.
class Solver {
 public:
  /// Samples with another Gram matrix than `usual`, as those with missing values have, take longer.
  Solver(Variant variant, Penalty penalty, const Gram& usual, Progress& progress);

  /// Also fills in the lasso's whole path, if there is one to fill.
  SampleFit fit(const SampleProblem& problem, Progress& progress, LassoPath* path = nullptr) const;

 private:
  Variant variant_;
  Penalty penalty_;
  const Gram& usual_;
  std::optional<Pseudoinverse> inverse_;
};

/// The component with the largest absolute weight; none if all are 0.
std::optional<int> largestWeight(std::span<const double> weights);

}  // namespace exprism
