#pragma once

#include <array>

#include "base/progress.h"
#include "stats/survival.h"

// Log-rank tests that hold their level in small groups, and after a search for the best cut.
namespace exprism {

enum class LogRankMethod : std::uint8_t { ChiSquared, Exact, Permutation, BestCut };
constexpr auto namesOf(LogRankMethod) { return std::array{"chi-squared", "exact", "permutation", "best-cut"}; }

struct LogRankTest {
  /// As R's survdiff, whatever the method.
  double chiSquared = 0;
  int degrees = 0;
  double p = 1;
  LogRankMethod method = LogRankMethod::ChiSquared;
  double chiSquaredP = 1;
  /// Of this test.
  int n = 0;
  int events = 0;
};

/// Where half of the groups expect under `fewestExpected` events, or one expects under a fifth of that, p is the share
/// of regroupings of the subjects whose sum of (O - E)^2 / E is as large: of all of them if they are few, else of
/// random ones. It is then never below 1e-5, and the same data always give the same p.
LogRankTest testLogRank(const FollowUp& followUp, std::span<const int> groupOf, int groupCount, double fewestExpected,
                        Progress& progress);

struct BestCut {
  /// The highest value of the lower group.
  double cut = 0;
  /// The largest standardised log-rank statistic, as R's maxstat.test.
  double statistic = 0;
  /// The share of shuffled outcomes whose own best cut does as well; never below 1e-4.
  double p = 1;
};

/// Among the cuts that leave a tenth of the subjects on each side; nothing if there is none.
std::optional<BestCut> bestCut(const FollowUp& followUp, std::span<const double> values, Progress& progress);

}  // namespace exprism
