#pragma once

#include <optional>

#include "base/error.h"
#include "discover/decompose/mixture_fit.h"
#include "discover/decompose/options.h"
#include "discover/decompose/reference.h"

// What share of each sample is each type of a reference. docs/methods/fractions.md has the method.
namespace exprism {

struct FractionSettings {
  MixtureSettings fit;
  /// Each step of a fit takes time in the square of the types.
  int mostTypes = 100;
  /// A reference with more genes than this many for each type, and than `mostGenes`, is cut down to its markers.
  int markers = 100;
  int mostGenes = 2000;
  /// In shared units, the weights of the samples with least else in them add up to between these.
  double leastSum = 0.5;
  double greatestSum = 1.5;
  /// The types' share of all that is expressed varies if the standard deviation of its logarithm is above this.
  double varyingSpread = 0.25;
  /// Where platforms differ, all of a type's markers may be off together, which no residual shows. That adds to a share
  /// f an error of this times the spread of the genes' biases, times the root of f (1 - f). Set against flow cytometry.
  double sharedBias = 0.4;
  /// A type cannot be told from the others if they leave less than this share of its profile unexplained.
  double twinShare = 0.02;
  /// Nor if they leave less than this, and its fraction's margin from noise in a typical sample is over `wideMargin`.
  double similarShare = 0.3;
  double wideMargin = 0.02;
  /// A sample is labelled with its largest type if random genes would fit as well less often than this.
  double labelRate = 0.001;
};

/// What `other` was measured against.
enum class OtherBasis : std::uint8_t {
  /// The reference and the cohort share their units, so it is all that the types leave.
  Absolute,
  /// The cohort's samples with least of it are taken to have none, so it is a lower bound.
  Relative,
  /// Nothing shows how much there is. It is given as 0, and the fractions are shares of the reference's types.
  Unknown,
};
constexpr auto namesOf(OtherBasis) { return std::array{"absolute", "relative", "unknown"}; }

struct MixtureFractions {
  /// Samples by types. With `other`, each row sums to 1; it is missing for a sample with no values.
  Matrix<double> fractions;
  std::vector<double> other;
  OtherBasis otherBasis = OtherBasis::Unknown;
  /// Half the width of each fraction's 95% interval.
  Matrix<float> margins;
  /// For each sample, its correlation with its fit.
  std::vector<double> agreement;
  /// For each sample, its largest type, if the fit beats chance.
  std::vector<std::optional<int>> labels;
  /// Pairs of types that the reference can hardly tell apart.
  std::vector<Names> alike;
};

MixtureFractions fractionsOf(const Mixture& mixture, const Cohort& cohort, std::optional<ReferenceUnits> units,
                             const FractionSettings& settings, Notes& notes, Progress& progress);

}  // namespace exprism
