#pragma once

#include <functional>
#include <span>

#include "base/indices.h"
#include "base/matrix.h"
#include "base/progress.h"

// The exact path of  min |y - Cw|^2 + 2 nu sum(w)  over w >= 0, as the threshold nu falls. The lasso's mu is 2 nu.
namespace exprism {

/// C'C, which all samples share.
struct Gram {
  Matrix<double> products;
  /// C has no negative entry.
  bool nonNegative = false;
};

/// All that a fit needs to know of one sample y.
struct SampleProblem {
  const Gram& gram;
  /// C'y.
  std::span<const double> products;
  /// y'y.
  double squares;
  /// How many values y has.
  int genes;
};

struct Knot {
  double nu;
  /// One for each of the segment's components.
  std::span<const double> weights;
};

/// A straight piece of the path. Components that it does not list have weight 0.
struct Segment {
  std::span<const int> components;
  Knot from;
  Knot to;
};

struct PathSettings {
  /// The nu at which the path ends.
  double end = 0;
  /// Added to every entry of the Gram matrix.
  double offset = 0;
  /// The problem has twice as many products as its Gram matrix has rows: the second half are for the negatives of
  /// the components, which lets a weight take either sign.
  bool mirrored = false;
};

/// Shows the segments to `visit` until that returns false. There are none if all weights stay 0.
/// Returns false if rounding made the path go in circles and it was given up.
bool tracePath(const SampleProblem& problem, Progress& progress, const std::function<bool(const Segment&)>& visit,
               PathSettings settings = {});

}  // namespace exprism
