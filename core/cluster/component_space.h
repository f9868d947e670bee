#pragma once

#include "cluster/boundary.h"
#include "cluster/svd.h"

namespace exprism {

struct RedrawRules {
  /// The space has so many components for each root of the number of samples, up to a limit.
  double componentsPerRoot = 1.3;
  int mostComponents = 25;
  /// A redrawn group replaces the old if its own genes leave a gap, the memberships correlate so closely, and it keeps
  /// this share of the strength.
  double leastCorrelation = 0.5;
  double leastStrength = 0.8;

  [[nodiscard]] int componentsFor(int samples) const;
};

/// The samples' leading principal components, each of unit length. A few genes put a subtype's edge wherever their
/// own noise and gradients lie; a discriminant over the components takes those out.
class ComponentSpace {
 public:
  /// Of a matrix of centred genes by samples.
  ComponentSpace(const Svd& components, const RedrawRules& rules);

  /// The share of the variance of membership that the components explain.
  [[nodiscard]] double explained(const Bitset& members) const;
  /// Cuts the discriminant of the members, again and again, until the cut stays. Returns the members as they were if
  /// that leads too far from them.
  [[nodiscard]] Bitset redrawn(const Bitset& members, int smallestSide) const;

 private:
  [[nodiscard]] std::vector<float> discriminant(const Bitset& members) const;

  RedrawRules rules_;
  Matrix<float> components_;
};

}  // namespace exprism
