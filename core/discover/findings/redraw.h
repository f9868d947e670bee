#pragma once

#include "discover/findings/candidates.h"

namespace exprism {

/// The samples' leading principal components, each of unit length. A few genes put a subtype's edge wherever their
/// own noise and gradients lie; a discriminant over the components takes those out.
class ComponentSpace {
 public:
  ComponentSpace(const StandardGenes& data, const FindingRules& rules, Progress& progress);

  /// The share of the variance of membership that the components explain.
  [[nodiscard]] double explained(const Bitset& members) const;
  /// Cuts the discriminant of the members, again and again, until the cut stays.
  [[nodiscard]] Boundary redrawn(const Bitset& members) const;

 private:
  [[nodiscard]] std::vector<float> discriminant(const Bitset& members) const;

  Matrix<float> components_;
};

}  // namespace exprism
