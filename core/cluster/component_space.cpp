#include "cluster/component_space.h"

#include <cmath>

#include "cluster/row_sums.h"

namespace exprism {

int RedrawRules::componentsFor(int samples) const {
  return std::min(static_cast<int>(std::lround(componentsPerRoot * std::sqrt(samples))), mostComponents);
}

ComponentSpace::ComponentSpace(const Svd& components, const RedrawRules& rules)
    : rules_(rules), components_(components.right.cast<float>()) {
  components_.resizeRows(std::min(components_.rows(), rules.componentsFor(components_.columns())));
}

std::vector<float> ComponentSpace::discriminant(const Bitset& members) const {
  const Indices samples = members.members();
  std::vector<float> weights(components_.rows());
  for (int k = 0; k < components_.rows(); ++k) {
    for (const int sample : samples) weights[k] += components_(k, sample);
  }
  std::vector<float> scores(members.size());
  addWeightedRows(components_, allIndices(components_.rows()), weights, scores);
  return scores;
}

double ComponentSpace::explained(const Bitset& members) const {
  const std::vector<float> scores = discriminant(members);
  const double count = members.count();
  return std::inner_product(scores.begin(), scores.end(), scores.begin(), 0.0) / (count * (1 - count / members.size()));
}

Bitset ComponentSpace::redrawn(const Bitset& members, int smallestSide) const {
  constexpr int mostSteps = 10;
  Bitset cut = members;
  for (int step = 0; step < mostSteps; ++step) {
    const Bitset before = std::exchange(cut, boundaryOf(discriminant(cut), smallestSide).high);
    if (cut == before) break;
  }
  return correlationOf(cut, members) >= rules_.leastCorrelation ? cut : members;
}

}  // namespace exprism
