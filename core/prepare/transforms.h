#pragma once

#include "base/data.h"
#include "base/options.h"
#include "base/progress.h"

// Changes to the values of a genes-by-samples matrix, in place. Missing values stay missing unless said otherwise.
namespace exprism {

/// log2(x) if every value is positive; else log2(1 + x), with negative values taken as 0. Returns what was added.
int toLog2(Matrix<float>& values, Progress& progress);

/// Gives every sample the mean distribution, as limma's normalizeQuantiles does.
void normaliseQuantiles(Matrix<float>& values, Progress& progress);

enum class GeneCentring : std::uint8_t { None, Mean, Median, ZScore };
constexpr auto namesOf(GeneCentring) { return std::array{"none", "mean", "median", "z-score"}; }

/// Each gene within each batch of samples.
void centreWithin(Matrix<float>& values, GeneCentring centring, const std::vector<Indices>& batches,
                  Progress& progress);

/// With the gene's median. Returns how many values were filled.
std::int64_t fillMissing(Matrix<float>& values, Progress& progress);

}  // namespace exprism
