#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/options.h"

namespace exprism {

enum class StateReference : std::uint8_t { Median, Mean, Zero };
constexpr auto namesOf(StateReference) { return std::array{"median", "mean", "zero"}; }

struct ContextOptions {
  double foldChange = 2;
  double conditioning = 0.1;
  double crosstalk = 0.3;
  double minShare = 0.05;
  int minGenes = 4;
  double deviations = 1;
  double logBase = 2;
  StateReference reference = StateReference::Median;
  double minVariance = 0.14;
  bool unchanged = false;
  std::optional<double> minDriverShare;
  double pairP = 0.05;
  double fdr = 0.05;
  int permutations = 10'000;
  double inflation = 3;
  double likelihood = 0.7;
  double specificity = 2;
  bool merge = true;
  int most = 100;
  int seed = 1;
  /// No option sets this: a limit on the breadth of Markov clustering.
  std::optional<int> breadth;

  void describe(OptionSheet& sheet);
};

}  // namespace exprism
