#pragma once

#include <algorithm>

namespace exprism {

constexpr int fewestStandingForList = 5;

/// Whether the genes found can speak for a whole list: that takes a tenth of it, and five unless it is shorter.
constexpr bool standsForGeneList(int found, int listed) {
  return found >= std::max(std::min(fewestStandingForList, listed), listed / 10);
}

}  // namespace exprism
