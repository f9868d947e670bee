#pragma once

#include "base/error.h"
#include "discover/decompose/model.h"

namespace exprism {

/// Fewer samples have no typical value to be centred on: one would vanish, and two would mirror each other.
constexpr int fewestToCentre = 3;

/// How to turn a cohort's levels into changes, for components that describe changes.
Normalisation centringFor(const Cohort& cohort);

/// Sets the model's normalisation and, for Median and ZScore, reads each gene's centre and spread from the cohort.
void normalise(BoundModel& bound, const Cohort& cohort, Normalisation normalisation, Notes& notes, Progress& progress);

/// 1 if the lowest value is exactly 0, which marks log2(x + 1); else 0.
double pseudocountOf(const Matrix<float>& logs);

struct GeneScale {
  double centre = 0;
  double spread = 1;
};

/// The identity unless the normalisation is Median or ZScore. A constant gene keeps a spread of 1.
GeneScale geneScaleOf(std::span<const float> values, Normalisation normalisation);

}  // namespace exprism
