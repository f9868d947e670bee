#pragma once

#include <utility>
#include <vector>

namespace exprism {

/// Straight lines between knots, and level beyond the ends.
struct PiecewiseLinear {
  /// Strictly ascending, and not empty.
  std::vector<double> x;
  std::vector<double> y;

  [[nodiscard]] double operator()(double at) const;
};

/// Cleveland's robust locally weighted regression of y on x, as R's lowess with its default iterations and delta.
/// Each local line is fitted to the nearest `span` of the points, of which there must be at least two.
PiecewiseLinear lowess(std::vector<std::pair<double, double>> points, double span);

}  // namespace exprism
