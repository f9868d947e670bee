#include "stats/lowess.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "base/indices.h"
#include "base/summary.h"

namespace exprism {
namespace {

using LowessPoints = std::span<const std::pair<double, double>>;

/// (1 - (distance / reach)^Power)^Power, rounded to 0 and 1 near its ends as in Cleveland's program.
template <int Power>
double taper(double distance, double reach) {
  if (distance <= 0.001 * reach) return 1;
  if (distance > 0.999 * reach) return 0;
  const auto raised = [](double value) { return Power == 2 ? value * value : value * value * value; };
  return raised(1 - raised(distance / reach));
}

/// The local line's value at one of the points, whose neighbourhood is `first` ... `last` and any ties beyond.
double localFit(LowessPoints points, std::span<const double> robustness, int centre, int first, int last) {
  const double at = points[centre].first;
  const double reach = std::max(at - points[first].first, points[last].first - at);
  double total = 0;
  double sumX = 0;
  double sumY = 0;
  double sumXX = 0;
  double sumXY = 0;
  for (int i = first; i < sizeOf(points) && points[i].first - at <= reach; ++i) {
    const double x = points[i].first - at;
    const double weight = robustness[i] * taper<3>(std::abs(x), reach);
    total += weight;
    sumX += weight * x;
    sumY += weight * points[i].second;
    sumXX += weight * x * x;
    sumXY += weight * x * points[i].second;
  }
  if (total <= 0) return points[centre].second;
  const double meanX = sumX / total;
  const double meanY = sumY / total;
  const double spread = sumXX / total - meanX * meanX;
  const double leastSpread = 0.001 * (points.back().first - points.front().first);
  if (spread <= leastSpread * leastSpread) return meanY;
  return meanY - meanX * (sumXY / total - meanX * meanY) / spread;
}

/// Fits only at points about a hundredth of the range apart.
PiecewiseLinear smoothOnce(LowessPoints points, std::span<const double> robustness, int neighbours) {
  const int count = sizeOf(points);
  const auto xOf = [&](int i) { return points[i].first; };
  const double step = 0.01 * (xOf(count - 1) - xOf(0));
  const auto firstAbove = [&](double x) {
    return static_cast<int>(std::ranges::upper_bound(points, x, {}, &std::pair<double, double>::first) -
                            points.begin());
  };
  PiecewiseLinear curve;
  int first = 0;
  for (int i = 0; i < count; i = std::max(firstAbove(xOf(i)), firstAbove(xOf(i) + step) - 1)) {
    while (first + neighbours < count && xOf(i) - xOf(first) > xOf(first + neighbours) - xOf(i)) ++first;
    curve.x.push_back(xOf(i));
    curve.y.push_back(localFit(points, robustness, i, first, first + neighbours - 1));
    if (xOf(i) == xOf(count - 1)) break;
  }
  return curve;
}

}  // namespace

double PiecewiseLinear::operator()(double at) const {
  if (at <= x.front()) return y.front();
  if (at >= x.back()) return y.back();
  // Bisects without branches, which would be mispredicted half of the time.
  int left = 0;
  for (int length = sizeOf(x); length > 1; length -= length / 2) left += x[left + length / 2] <= at ? length / 2 : 0;
  return y[left] + (y[left + 1] - y[left]) * (at - x[left]) / (x[left + 1] - x[left]);
}

PiecewiseLinear lowess(std::vector<std::pair<double, double>> points, double span) {
  constexpr int robustPasses = 3;
  std::ranges::sort(points);
  const int count = sizeOf(points);
  const int neighbours = std::clamp(static_cast<int>(span * count + 1e-7), 2, count);
  std::vector<double> robustness(count, 1);
  std::vector<double> errors(count);
  PiecewiseLinear curve = smoothOnce(points, robustness, neighbours);
  for (int pass = 0; pass < robustPasses; ++pass) {
    for (int i = 0; i < count; ++i) errors[i] = std::abs(points[i].second - curve(points[i].first));
    const double reach = 6 * quantileOf(errors, 0.5);
    if (reach <= 1e-7 * momentsOf(errors).mean) break;
    for (int i = 0; i < count; ++i) robustness[i] = taper<2>(errors[i], reach);
    curve = smoothOnce(points, robustness, neighbours);
  }
  return curve;
}

}  // namespace exprism
