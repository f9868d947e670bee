#include "stats/fisher.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "base/random.h"

namespace exprism {
namespace {

/// A table's weight is the logarithm of its chance, up to a constant.
double weightOf(std::span<const int> cells, const Hypergeometric& chances) {
  double weight = 0;
  for (const int count : cells) weight -= chances.logFactorial(count);
  return weight;
}

/// The most that counts as no likelier, allowing for rounding.
double weightLimit(const Indices& cells, const Hypergeometric& chances) { return weightOf(cells, chances) + 1e-7; }

/// The logarithm of the number of ways to write a total as so many counts.
double logSplits(int total, int parts) {
  double sum = 0;
  for (int part = 1; part < parts; ++part) sum += std::log1p(1.0 * total / part);
  return sum;
}

double randomWeight(const TableMargins& margins, const Hypergeometric& chances, Random& random) {
  Indices left = margins.shorter;
  int unplaced = chances.population();
  double weight = 0;
  for (int count : margins.longer) {
    int room = unplaced;
    unplaced -= count;
    for (int& inRow : left) {
      const int taken = chances.draw(inRow, count, room, random.uniform());
      weight -= chances.logFactorial(taken);
      room -= inRow;
      inRow -= taken;
      count -= taken;
    }
  }
  return weight;
}

/// Draws tables by dealing out only the items outside the largest row, which is quicker where those are few.
class Dealer {
 public:
  Dealer(const TableMargins& margins, const Hypergeometric& chances) : margins_(margins), chances_(chances) {
    for (int column = 0; column < sizeOf(margins.longer); ++column) {
      columnOf_.insert(columnOf_.end(), margins.longer[column], column);
    }
  }

  double randomWeight(Random& random) {
    random.shuffleFirst(columnOf_, chances_.population() - margins_.shorter.back());
    left_ = margins_.longer;
    double weight = 0;
    auto item = columnOf_.begin();
    for (const int total : std::span(margins_.shorter).first(margins_.shorter.size() - 1)) {
      row_.assign(left_.size(), 0);
      for (const auto end = item + total; item != end; ++item) {
        ++row_[*item];
        --left_[*item];
      }
      weight += weightOf(row_, chances_);
    }
    return weight + weightOf(left_, chances_);
  }

 private:
  const TableMargins& margins_;
  const Hypergeometric& chances_;
  Indices columnOf_;
  Indices row_;
  Indices left_;
};

/// Tables as paths: each step fills one column, and a node is what is left of the row totals.
class Network {
 public:
  Network(const TableMargins& margins, const Hypergeometric& chances)
      : columns_(margins.longer), chances_(chances), stages_(columns_.size()) {
    visit(0, margins.shorter);
  }

  /// The chance of a table that weighs no more than the limit.
  std::optional<double> chanceUpTo(double limit) {
    stages_[0].begin()->second.pasts = {{0, 1}};
    double p = 0;
    for (auto& stage : stages_) {
      for (auto& [left, node] : stage) {
        if (budget_ < 0) return std::nullopt;
        p += passOn(node, limit);
      }
    }
    return std::min(p, 1.0);
  }

 private:
  struct Past {
    double weight;
    double chance;
  };
  struct Node {
    std::vector<std::pair<Node*, double>> arcs;
    /// Over all ways to finish the table: the extreme weights, and the logarithm of the sum of their exponentials.
    double heaviest = -std::numeric_limits<double>::infinity();
    double lightest = std::numeric_limits<double>::infinity();
    double total = 0;
    std::vector<Past> pasts;
  };

  Node* visit(int column, Indices left) {
    std::ranges::sort(left);
    const auto [place, isNew] = stages_[column].try_emplace(left);
    Node& node = place->second;
    if (!isNew) return &node;
    const int remaining = std::reduce(left.begin(), left.end());
    node.total = chances_.logFactorial(remaining) + weightOf(left, chances_) +
                 weightOf(std::span(columns_).subspan(column), chances_);
    fill(node, column, left, 0, columns_[column], remaining, 0);
    return &node;
  }

  /// Adds an arc for each way to place `count` items in the rows from `row` on, which have `room` between them.
  void fill(Node& node, int column, Indices& left, int row, int count, int room, double weight) {
    if (row == sizeOf(left)) {
      // The last column is whatever is left, so its weight joins this arc's.
      const bool completes = column + 2 == sizeOf(columns_);
      if (completes) weight += weightOf(left, chances_);
      Node* next = completes ? &end_ : visit(column + 1, left);
      budget_ -= completes ? 2 : 10;
      node.arcs.emplace_back(next, weight);
      node.heaviest = std::max(node.heaviest, weight + next->heaviest);
      node.lightest = std::min(node.lightest, weight + next->lightest);
      return;
    }
    const int here = left[row];
    for (int taken = std::max(0, count - (room - here)); taken <= std::min(count, here) && budget_ >= 0; ++taken) {
      left[row] = here - taken;
      fill(node, column, left, row + 1, count - taken, room - here, weight - chances_.logFactorial(taken));
    }
    left[row] = here;
  }

  /// Sorts by weight. Each arc has handed on a sorted run.
  static void mergeRuns(std::vector<Past>& pasts) {
    const auto lighter = [](const Past& a, const Past& b) { return a.weight < b.weight; };
    while (!std::ranges::is_sorted(pasts, lighter)) {
      for (auto first = pasts.begin(); first != pasts.end();) {
        const auto middle = std::is_sorted_until(first, pasts.end(), lighter);
        const auto last = std::is_sorted_until(middle, pasts.end(), lighter);
        first = std::ranges::inplace_merge(first, middle, last, lighter);
      }
    }
  }

  /// Returns the chance of the paths now certain to end within the limit, and hands on those still undecided.
  double passOn(Node& node, double limit) {
    mergeRuns(node.pasts);
    std::vector<Past> pasts;
    for (const Past& past : node.pasts) {
      if (pasts.empty() || past.weight > pasts.back().weight + 1e-9) pasts.push_back({past.weight, 0});
      pasts.back().chance += past.chance;
    }
    std::vector<double> lighter{0};
    for (const Past& past : pasts) lighter.push_back(lighter.back() + past.chance);
    double p = 0;
    for (const auto& [next, weight] : node.arcs) {
      const double chance = std::exp(weight + next->total - node.total);
      auto past = std::ranges::upper_bound(pasts, limit - weight - next->heaviest, {}, &Past::weight);
      p += chance * lighter[past - pasts.begin()];
      for (; past != pasts.end() && past->weight <= limit - weight - next->lightest && budget_-- >= 0; ++past) {
        next->pasts.push_back({past->weight + weight, past->chance * chance});
      }
    }
    return p;
  }

  const Indices& columns_;
  const Hypergeometric& chances_;
  std::vector<std::map<Indices, Node>> stages_;
  Node end_{.heaviest = 0, .lightest = 0};
  int budget_ = 2'000'000;
};

}  // namespace

std::optional<double> fisherExact(const Indices& cells, const TableMargins& margins, const Hypergeometric& chances) {
  // The network is built by recursion, one level for each cell.
  if (sizeOf(cells) > 400) return std::nullopt;
  return Network(margins, chances).chanceUpTo(weightLimit(cells, chances));
}

double tableCountOf(const TableMargins& margins) {
  const int rows = sizeOf(margins.shorter);
  const int columns = sizeOf(margins.longer);
  double logCount = -logSplits(std::reduce(margins.shorter.begin(), margins.shorter.end()), rows * columns);
  for (const int total : margins.shorter) logCount += logSplits(total, columns);
  for (const int total : margins.longer) logCount += logSplits(total, rows);
  return std::exp(logCount);
}

double fisherBound(const Indices& cells, const TableMargins& margins, const Hypergeometric& chances) {
  double logBound = weightOf(cells, chances) - weightOf(margins.shorter, chances) - weightOf(margins.longer, chances) -
                    chances.logFactorial(chances.population());
  // Each column but the last is one of the ways to split its total among the rows.
  for (int column = 0; column + 1 < sizeOf(margins.longer); ++column) {
    logBound += logSplits(margins.longer[column], sizeOf(margins.shorter));
  }
  return std::exp(std::min(logBound, 0.0));
}

double fisherSampled(const Indices& cells, const TableMargins& margins, const Hypergeometric& chances) {
  const int mostDraws = std::clamp(1'000'000 / sizeOf(cells), 200, 10'000) - 1;
  // Besag and Clifford's rule: stop once the estimate rests on this many tables.
  constexpr int enough = 200;
  const double limit = weightLimit(cells, chances);
  Random random(1);
  // Drawing one cell's count costs about as much as dealing this many items.
  constexpr int itemsPerCell = 10;
  std::optional<Dealer> dealer;
  if (chances.population() - margins.shorter.back() < itemsPerCell * sizeOf(cells)) dealer.emplace(margins, chances);
  int unlikely = 0;
  for (int draw = 1; draw <= mostDraws; ++draw) {
    const double weight = dealer ? dealer->randomWeight(random) : randomWeight(margins, chances, random);
    if (weight <= limit && ++unlikely == enough) return static_cast<double>(enough) / draw;
  }
  return (unlikely + 1.0) / (mostDraws + 1);
}

}  // namespace exprism
