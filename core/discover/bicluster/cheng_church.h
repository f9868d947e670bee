#pragma once

#include <array>

#include "base/options.h"
#include "discover/bicluster/bicluster.h"

// Blocks of low mean squared residue (Cheng and Church 2000).
namespace exprism {

enum class ChengChurchRules : std::uint8_t { Biclust, Original };
constexpr auto namesOf(ChengChurchRules) { return std::array{"biclust", "original"}; }

struct ChengChurchOptions {
  std::optional<double> delta;
  double alpha = 1.5;
  ChengChurchRules rules = ChengChurchRules::Biclust;

  void describe(OptionSheet& sheet);
};

/// In the order found.
BlockSearch searchChengChurch(const Matrix<float>& values, const ChengChurchOptions& options, int count, int seed,
                              Progress& progress);

}  // namespace exprism
