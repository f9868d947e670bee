#include "stats/log_rank.h"

#include <cmath>
#include <functional>

#include "base/random.h"
#include "stats/shuffling.h"

namespace exprism {
namespace {

/// A p-value from this many extreme draws has a standard error of 5% of itself.
constexpr int enoughExtremeDraws = 400;
constexpr int mostRegroupings = 99'999;
constexpr int mostShuffledCuts = 9'999;
/// Large groups get fewer draws: about this many subjects are drawn in all.
constexpr int mostDrawnSubjects = 20'000'000;
/// Far from significance, the approximation errs no more than random draws would.
constexpr double largestResampledP = 0.2;
/// Statistics that differ by rounding count as equal.
constexpr double nearlyAll = 1 - 1e-9;

struct EventCounts {
  double observed = 0;
  double expected = 0;

  EventCounts operator+(const EventCounts& other) const {
    return {observed + other.observed, expected + other.expected};
  }
  EventCounts operator-(const EventCounts& other) const {
    return {observed - other.observed, expected - other.expected};
  }
  /// Dividing by the group's own expectation keeps the test sound when groups are followed for different times.
  [[nodiscard]] double discrepancy() const {
    return expected > 1e-9 ? (observed - expected) * (observed - expected) / expected : 0;
  }
};

/// Each subject's event and Nelson-Aalen cumulative hazard.
std::vector<EventCounts> eventCountsOf(const FollowUp& followUp) {
  std::vector<EventCounts> subjects(followUp.size());
  double hazard = 0;
  for (const auto& [begin, end, events] : distinctTimes(followUp)) {
    hazard += 1.0 * events / (followUp.size() - begin);
    for (int i = begin; i < end; ++i) subjects[i] = {1.0 * followUp.events[i], hazard};
  }
  return subjects;
}

/// Deals the subjects out to groups of given sizes. The largest group takes whoever is left.
class Regrouping {
 public:
  Regrouping(std::vector<EventCounts> subjects, Indices sizes, double observed)
      : subjects_(std::move(subjects)), sizes_(std::move(sizes)), bar_(observed * nearlyAll) {
    // Sorted, so that neither the subjects' names nor the groups' order affects the draws.
    std::ranges::sort(subjects_, {}, [](const EventCounts& one) { return std::pair(one.expected, one.observed); });
    std::ranges::sort(sizes_);
    dealt_ = sizeOf(subjects_) - sizes_.back();
    sizes_.pop_back();
    total_ = std::accumulate(subjects_.begin(), subjects_.end(), EventCounts{});
  }

  [[nodiscard]] bool canEnumerate() const {
    double ways = 1;
    for (int k = 0; k < dealt_ && ways <= mostRegroupings; ++k) ways *= (sizeOf(subjects_) - k) / (k + 1.0);
    return std::ranges::count(sizes_, 0) + 1 == sizeOf(sizes_) && ways <= mostRegroupings;
  }

  [[nodiscard]] double exactP() const {
    double ways = 0;
    double extreme = 0;
    const auto choose = [&](const auto& self, int from, int left, const EventCounts& group) -> void {
      if (left == 0) {
        ++ways;
        extreme += group.discrepancy() + (total_ - group).discrepancy() >= bar_ ? 1 : 0;
        return;
      }
      for (int i = from; i + left <= sizeOf(subjects_); ++i) self(self, i + 1, left - 1, group + subjects_[i]);
    };
    choose(choose, 0, dealt_, {});
    return extreme / ways;
  }

  double sampledP(Progress& progress) {
    Random random(1);
    const int draws = std::clamp(mostDrawnSubjects / dealt_, 1999, mostRegroupings);
    return sequentialP(enoughExtremeDraws, draws, progress, [&] { return drawIsAsExtreme(random); });
  }

 private:
  /// A function of its own, which the browser can optimise while the draws go on.
  [[gnu::noinline]] bool drawIsAsExtreme(Random& shared) {
    // A copy stays in a register.
    Random random = shared;
    random.shuffleFirst(subjects_, dealt_);
    shared = random;
    EventCounts rest = total_;
    double statistic = 0;
    auto next = subjects_.begin();
    for (const int size : sizes_) {
      const EventCounts group = std::accumulate(next, next + size, EventCounts{});
      statistic += group.discrepancy();
      rest = rest - group;
      next += size;
    }
    return statistic + rest.discrepancy() >= bar_;
  }

  std::vector<EventCounts> subjects_;
  Indices sizes_;
  double bar_;
  int dealt_ = 0;
  EventCounts total_;
};

/// Hothorn and Lausen's log-rank scores, centred, in which subjects with one time all take its last rank.
std::vector<double> logRankScores(const FollowUp& followUp) {
  std::vector<double> scores(followUp.size());
  double hazard = 0;
  for (const auto& [begin, end, events] : distinctTimes(followUp)) {
    hazard += events / (followUp.size() - end + 1.0);
    for (int i = begin; i < end; ++i) scores[i] = followUp.events[i] - hazard;
  }
  const double mean = std::reduce(scores.begin(), scores.end()) / followUp.size();
  for (double& score : scores) score -= mean;
  return scores;
}

}  // namespace

LogRankTest testLogRank(const FollowUp& followUp, std::span<const int> groupOf, int groupCount, double fewestExpected,
                        Progress& progress) {
  const ChiSquaredTest usual = logRank(followUp, groupOf, groupCount);
  LogRankTest test{usual.chiSquared, usual.degrees,        usual.p, LogRankMethod::ChiSquared, usual.p,
                   followUp.size(),  followUp.eventCount()};
  std::vector<EventCounts> subjects = eventCountsOf(followUp);
  std::vector<EventCounts> groups(groupCount);
  Indices sizes(groupCount);
  for (int i = 0; i < followUp.size(); ++i) {
    groups[groupOf[i]] = groups[groupOf[i]] + subjects[i];
    ++sizes[groupOf[i]];
  }
  const auto expectingUnder = [&](double least) {
    return std::ranges::count_if(groups,
                                 [&](const EventCounts& one) { return one.expected > 0 && one.expected < least; });
  };
  const bool sparse = expectingUnder(fewestExpected / 5) > 0 || 2 * expectingUnder(fewestExpected) > usual.degrees;
  if (usual.degrees == 0 || !sparse) return test;

  const double observed =
      std::transform_reduce(groups.begin(), groups.end(), 0.0, std::plus(), std::mem_fn(&EventCounts::discrepancy));
  Regrouping regrouping(std::move(subjects), std::move(sizes), observed);
  if (regrouping.canEnumerate()) {
    test.method = LogRankMethod::Exact;
    test.p = regrouping.exactP();
  } else if (usual.p < largestResampledP) {
    test.method = LogRankMethod::Permutation;
    test.p = regrouping.sampledP(progress);
  }
  return test;
}

std::optional<BestCut> bestCut(const FollowUp& followUp, std::span<const double> values, Progress& progress) {
  const int n = followUp.size();
  const Indices order = orderOf(values);
  std::vector<double> scores = pick(logRankScores(followUp), order);
  const double variance = std::inner_product(scores.begin(), scores.end(), scores.begin(), 0.0) / (n - 1);
  if (!(variance > 0)) return std::nullopt;
  // For a cut after each subject, one over its statistic's standard deviation; 0 where no cut may fall.
  std::vector<double> precisions(n * 9 / 10);
  for (int below = std::max(1, n / 10); below <= sizeOf(precisions); ++below) {
    if (values[order[below - 1]] == values[order[below]]) continue;
    precisions[below - 1] = 1 / std::sqrt(variance * below * (n - below) / n);
  }
  const auto search = [&] {
    BestCut best{.statistic = -1};
    double sum = 0;
    for (int i = 0; i < sizeOf(precisions); ++i) {
      const double statistic = std::abs(sum += scores[i]) * precisions[i];
      if (statistic > best.statistic && precisions[i] > 0) best = {values[order[i]], statistic};
    }
    return best;
  };
  BestCut best = search();
  if (best.statistic < 0) return std::nullopt;
  std::ranges::sort(scores);
  Random random(1);
  best.p = sequentialP(enoughExtremeDraws, mostShuffledCuts, progress, [&] {
    random.shuffleFirst(scores, sizeOf(precisions));
    return search().statistic >= best.statistic * nearlyAll;
  });
  return best;
}

}  // namespace exprism
