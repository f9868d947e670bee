#include "cluster/selection.h"

#include <cmath>

namespace exprism {

Indices strongest(std::span<const float> values, int most) {
  Indices best;
  if (most < 1) return best;
  const auto before = [&](int a, int b) {
    return std::abs(values[a]) > std::abs(values[b]) || (std::abs(values[a]) == std::abs(values[b]) && a < b);
  };
  // Most values fall under the bar, which rises each time that the list is pruned.
  float bar = -1;
  for (int i = 0; i < sizeOf(values); ++i) {
    if (std::abs(values[i]) <= bar) continue;
    best.push_back(i);
    if (sizeOf(best) < 2 * most) continue;
    std::ranges::nth_element(best, best.begin() + most - 1, before);
    best.resize(most);
    bar = std::abs(values[best.back()]);
  }
  std::ranges::sort(best, before);
  best.resize(std::min(most, sizeOf(best)));
  return best;
}

}  // namespace exprism
