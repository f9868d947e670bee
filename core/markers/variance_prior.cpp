#include "markers/variance_prior.h"

#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/trigamma.hpp>
#include <cmath>
#include <map>

#include "base/summary.h"

namespace exprism {
namespace {

constexpr boost::math::policies::policy<boost::math::policies::promote_double<false>> inDoubles;

/// The mean and variance of the logarithm of a chi-squared variable divided by its degrees of freedom.
double meanOfLog(double degrees) { return boost::math::digamma(degrees / 2, inDoubles) - std::log(degrees / 2); }
double varianceOfLog(double degrees) { return boost::math::trigamma(degrees / 2, inDoubles); }

/// By bisection on a log scale, since varianceOfLog only falls.
double degreesWithVarianceOfLog(double variance) {
  double low = 1e-6;
  double high = 1e18;
  for (int step = 0; step < 60; ++step) {
    const double middle = std::sqrt(low * high);
    (varianceOfLog(middle) > variance ? low : high) = middle;
  }
  return low;
}

}  // namespace

double VariancePrior::posterior(GeneVariance gene) const {
  if (std::isinf(degrees) || gene.degrees == 0) return variance;
  return (degrees * variance + gene.degrees * gene.variance) / (degrees + gene.degrees);
}

VariancePrior fitVariancePrior(std::span<const GeneVariance> genes) {
  std::map<int, std::vector<double>> byDegrees;
  std::vector<double> variances;
  for (const auto& [variance, degrees] : genes) {
    if (degrees == 0) continue;
    byDegrees[degrees].push_back(variance);
    variances.push_back(variance);
  }
  if (variances.size() == 1) return {variances[0], 0};

  // Constant genes would have no logarithm; this floor is limma's.
  const double median = quantileOf(variances, 0.5);
  const double floor = 1e-5 * (median > 0 ? median : 1);
  std::vector<double> logs;
  double expectedSpread = 0;
  for (const auto& [degrees, alike] : byDegrees) {
    const double bias = meanOfLog(degrees);
    for (const double variance : alike) logs.push_back(std::log(std::max(variance, floor)) - bias);
    expectedSpread += varianceOfLog(degrees) * sizeOf(alike) / sizeOf(variances);
  }
  const Moments observed = momentsOf(logs);
  if (observed.variance <= expectedSpread) {
    for (double& variance : variances) variance = std::max(variance, floor);
    return {momentsOf(variances).mean, std::numeric_limits<double>::infinity()};
  }
  const double degrees = degreesWithVarianceOfLog(observed.variance - expectedSpread);
  return {std::exp(observed.mean + meanOfLog(degrees)), degrees};
}

}  // namespace exprism
