#include "discover/findings/specificity.h"

#include <algorithm>

#include "base/summary.h"

namespace exprism {

double specificityOf(std::span<const float> correlations) {
  constexpr double most = 6;
  const double mean = momentsOf(correlations).mean;
  double squares = 0;
  double fourths = 0;
  for (const float correlation : correlations) {
    const double square = (correlation - mean) * (correlation - mean);
    squares += square;
    fourths += square * square;
  }
  return squares > 0 ? std::min(most, static_cast<double>(correlations.size()) * fourths / (squares * squares)) : 1;
}

}  // namespace exprism
