#include "stats/cross_table.h"

#include <algorithm>
#include <cmath>

#include "stats/distributions.h"
#include "stats/fisher.h"

namespace exprism {
namespace {

/// Without the empty ones, ascending.
Indices occupied(Indices totals) {
  std::erase(totals, 0);
  std::ranges::sort(totals);
  return totals;
}

}  // namespace

CrossTableTest testCrossTable(const CountTable& counts, double mostTables) {
  Indices rows(counts.size());
  Indices columns(counts.empty() ? 0 : counts[0].size());
  int total = 0;
  for (int i = 0; i < sizeOf(rows); ++i) {
    for (int j = 0; j < sizeOf(columns); ++j) {
      rows[i] += counts[i][j];
      columns[j] += counts[i][j];
    }
    total += rows[i];
  }
  TableMargins margins{occupied(rows), occupied(columns)};
  if (margins.shorter.size() > margins.longer.size()) std::swap(margins.shorter, margins.longer);
  if (margins.shorter.size() < 2) return {};

  CrossTableTest test{.degrees = (sizeOf(margins.shorter) - 1) * (sizeOf(margins.longer) - 1)};
  const double correction = test.degrees == 1 ? 0.5 : 0;
  Indices cells;
  double uncorrected = 0;
  int smallCells = 0;
  for (int i = 0; i < sizeOf(rows); ++i) {
    for (int j = 0; j < sizeOf(columns); ++j) {
      const double expected = static_cast<double>(rows[i]) * columns[j] / total;
      if (expected == 0) continue;
      const double gap = std::abs(counts[i][j] - expected);
      uncorrected += gap * gap / expected;
      test.chiSquared += std::pow(std::max(gap - correction, 0.0), 2) / expected;
      smallCells += expected < 5 ? 1 : 0;
      cells.push_back(counts[i][j]);
    }
  }
  test.chiSquaredP = chiSquaredTail(test.chiSquared, test.degrees);
  test.cramersV = std::sqrt(uncorrected / total / (sizeOf(margins.shorter) - 1));

  // Cochran's rule: no expected count under 1, and at most a fifth under 5.
  const double smallest = static_cast<double>(margins.shorter[0]) * margins.longer[0] / total;
  if (test.degrees > 1 && smallest >= 1 && 5 * smallCells <= sizeOf(cells)) {
    test.method = CrossTableMethod::ChiSquared;
    test.p = test.chiSquaredP;
    return test;
  }
  const Hypergeometric chances(total);
  // With few items, most tables are as likely as many others, and are enumerated together.
  constexpr int fewItems = 50;
  const bool mayEnumerate = total <= fewItems || tableCountOf(margins) <= mostTables;
  if (test.degrees == 1) {
    test.p = chances.twoSided(cells[0], cells[0] + cells[1], cells[0] + cells[2]);
  } else if (const auto exact = mayEnumerate ? fisherExact(cells, margins, chances) : std::nullopt) {
    test.p = *exact;
  } else if (const double bound = fisherBound(cells, margins, chances); bound < 1e-4) {
    test.method = CrossTableMethod::FisherBound;
    test.p = bound;
  } else {
    test.method = CrossTableMethod::FisherSampled;
    test.p = fisherSampled(cells, margins, chances);
  }
  return test;
}

}  // namespace exprism
