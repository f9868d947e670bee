#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace exprism {

/// counts[row][column]
using CountTable = std::vector<std::vector<int>>;

enum class CrossTableMethod : std::uint8_t { Fisher, ChiSquared, FisherSampled, FisherBound };
constexpr auto namesOf(CrossTableMethod) {
  return std::array{"fisher", "chi-squared", "fisher-sampled", "fisher-bound"};
}

struct CrossTableTest {
  /// Fisher's exact test for 2 x 2 tables and wherever expected counts are too small for the chi-squared test;
  /// where there are too many tables to enumerate, an upper bound if that is under 0.0001, else an estimate.
  CrossTableMethod method = CrossTableMethod::Fisher;
  double p = 1;
  /// Pearson's test whatever the method, with Yates's correction on a 2 x 2 table as in R.
  double chiSquared = 0;
  int degrees = 0;
  double chiSquaredP = 1;
  /// From 0 (independent) to 1.
  double cramersV = 0;
};

/// Tests rows against columns for independence. Empty rows and columns are left out; with fewer than two of either
/// remaining, p is 1. Enumeration is not tried where more than `mostTables` share the margins: it takes a few
/// milliseconds up to 1e10, and hardly ever ends in time beyond 1e20.
CrossTableTest testCrossTable(const CountTable& counts, double mostTables = 1e20);

}  // namespace exprism
