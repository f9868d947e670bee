#include "stats/concordance.h"

#include "base/summary.h"

namespace exprism {
namespace {

/// Counts how many of the ranks added so far lie below a given one.
class RankCounter {
 public:
  explicit RankCounter(int ranks) : tree_(ranks + 1) {}
  void add(int rank) {
    for (int i = rank + 1; i < sizeOf(tree_); i += i & -i) ++tree_[i];
  }
  [[nodiscard]] int below(int rank) const {
    int count = 0;
    for (int i = rank; i > 0; i -= i & -i) count += tree_[i];
    return count;
  }

 private:
  Indices tree_;
};

struct PairCounts {
  double concordant = 0;
  double comparable = 0;

  void add(const FollowUp& followUp, std::span<const double> scores) {
    // Doubling makes the averaged ranks of ties whole.
    Indices ranks(scores.size());
    std::ranges::transform(ranksOf(scores), ranks.begin(), [](double rank) { return static_cast<int>(2 * rank); });
    RankCounter outlasting(2 * sizeOf(ranks) + 1);
    const std::vector<TiedTime> times = distinctTimes(followUp);
    for (const auto& [begin, end, events] : times | std::views::reverse) {
      const auto addWhere = [&](int event) {
        for (int i = begin; i < end; ++i) {
          if (followUp.events[i] == event) outlasting.add(ranks[i]);
        }
      };
      addWhere(0);
      for (int i = begin; i < end; ++i) {
        if (followUp.events[i] != 0) concordant += (outlasting.below(ranks[i]) + outlasting.below(ranks[i] + 1)) / 2.0;
      }
      comparable += 1.0 * events * (followUp.size() - begin - events);
      addWhere(1);
    }
  }
};

}  // namespace

double concordanceOf(const FollowUp& followUp, std::span<const double> scores, const std::vector<Indices>& strata) {
  PairCounts pairs;
  if (strata.empty()) pairs.add(followUp, scores);
  for (const Indices& members : strata) pairs.add(followUp.select(members), pick(scores, members));
  return pairs.comparable > 0 ? pairs.concordant / pairs.comparable : 0.5;
}

}  // namespace exprism
