#include "discover/findings/redraw.h"

#include <cmath>

#include "base/simd.h"
#include "cluster/svd.h"

namespace exprism {

ComponentSpace::ComponentSpace(const StandardGenes& data, const FindingRules& rules, Progress& progress) {
  const auto rank = static_cast<int>(std::lround(rules.componentsPerRoot * std::sqrt(data.unit.columns())));
  const Matrix<float> mostVariable = data.unit.selectRows(allIndices(std::min(rules.componentGenes, data.unit.rows())));
  components_ = truncatedSvd(mostVariable, std::min(rank, rules.mostComponents), progress).right.cast<float>();
}

std::vector<float> ComponentSpace::discriminant(const Bitset& members) const {
  const Indices samples = members.members();
  std::vector<float> scores(components_.columns());
  for (int k = 0; k < components_.rows(); ++k) {
    float weight = 0;
    for (const int sample : samples) weight += components_(k, sample);
    simd::addScaled(scores.data(), &components_(k, 0), weight, sizeOf(scores));
  }
  return scores;
}

double ComponentSpace::explained(const Bitset& members) const {
  const std::vector<float> scores = discriminant(members);
  const double count = members.count();
  return std::inner_product(scores.begin(), scores.end(), scores.begin(), 0.0) / (count * (1 - count / members.size()));
}

Boundary ComponentSpace::redrawn(const Bitset& members) const {
  constexpr int mostSteps = 10;
  Boundary cut{members};
  for (int step = 0; step < mostSteps; ++step) {
    const Bitset before = cut.high;
    cut = boundaryOf(discriminant(before), smallestSide);
    if (cut.high == before) break;
  }
  return cut;
}

}  // namespace exprism
