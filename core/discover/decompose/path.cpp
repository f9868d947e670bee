#include "discover/decompose/path.h"

#include <array>
#include <cmath>
#include <vector>

#include "base/simd.h"
#include "discover/decompose/cholesky.h"

namespace exprism {
namespace {

/// Steps shorter than this share of the path are ties, set apart only by rounding.
constexpr double tie = 1e-13;
/// Below this rate a component runs alongside the threshold, as the twin of an active one does.
constexpr double slowest = 1e-10;
constexpr int none = -1;

/// At every point, each component's product with the residual is at most nu, and equals nu if its weight is positive.
class Walker {
 public:
  Walker(const SampleProblem& problem, PathSettings settings)
      : gram_(problem.gram.products), settings_(settings), nu_(std::ranges::max(problem.products)) {
    shortest_ = tie * (nu_ - settings.end);
    // With no negative entries a fit can only lower the products, so those that start too low never enter.
    candidates_ = indicesWhere(sizeOf(problem.products), [&](int component) {
      return diagonalOf(component) > 0 &&
             (settings.mirrored || !problem.gram.nonNegative || problem.products[component] > settings.end);
    });
    width_ = sizeOf(candidates_);
    gaps_ = pick(problem.products, candidates_);
    for (double& gap : gaps_) gap = nu_ - gap;
    stride_ = width_ + width_ % 2;
    rates_.resize(stride_);
    isDependent_.resize(width_);
    // Threads queue for the allocator, so growing a little at a time costs more than a short path does.
    const int expected = std::min(width_, 256);
    rows_.reserve(expected * stride_);
    active_.reserve(expected);
    factor_.reserve(expected);
    for (auto* values : {&weights_, &previous_, &direction_, &column_, &halfSolved_}) values->reserve(expected);
  }

  bool walk(Progress& progress, const std::function<bool(const Segment&)>& visit) {
    if (nu_ <= settings_.end) return true;
    for (int steps = 1; steps < 100 + 50 * width_; ++steps) {
      if (steps % 16 == 0) progress.check();
      findDirection();
      const Event event = nextEvent();
      if (event.step > shortest_ && !move(event, visit)) return true;
      if (event.entering != none) {
        enter(event.entering);
      } else if (event.leaving != none) {
        leave(event.leaving);
      } else {
        return true;
      }
    }
    return false;
  }

 private:
  /// With neither component, the end of the path.
  struct Event {
    double step;
    /// Among the candidates.
    int entering = none;
    /// Among the active components.
    int leaving = none;
  };

  [[nodiscard]] const double* rowOf(int active) const { return rows_.data() + active * stride_; }
  [[nodiscard]] double diagonalOf(int component) const {
    const int row = component < gram_.rows() ? component : component - gram_.rows();
    return gram_(row, row) + settings_.offset;
  }

  /// How fast the weights grow, and how fast each gap closes, as nu falls.
  void findDirection() {
    direction_ = halfSolved_;
    factor_.solveUpper(direction_.data());
    std::ranges::fill(rates_, 1.0);
    int active = 0;
    for (; active + 8 <= sizeOf(active_); active += 8) subtractRows<8>(active);
    for (; active + 2 <= sizeOf(active_); active += 2) subtractRows<2>(active);
    if (active < sizeOf(active_)) subtractRows<1>(active);
  }

  /// Several rows in one pass over the rates. Most of a long path's time is spent here.
  template <int count>
  void subtractRows(int first) {
    std::array<simd::Vector<double>, count> factors;
    for (int i = 0; i < count; ++i) factors[i] = simd::splat(direction_[first + i]);
    const double* rows = rowOf(first);
    double* rates = rates_.data();
    for (int j = 0, stride = stride_; j < stride; j += 2) {
      auto rate = simd::load(rates + j);
      for (int i = 0; i < count; ++i) rate -= factors[i] * simd::load(rows + i * stride + j);
      simd::store(rates + j, rate);
    }
  }

  /// Ties go to the first component. If one enters, the factor has grown by it.
  Event nextEvent() {
    const double remaining = nu_ - settings_.end;
    Event exit{remaining - shortest_};
    for (int i = 0; i < sizeOf(active_); ++i) {
      if (weights_[i] >= -direction_[i] * exit.step || -direction_[i] * diagonalOf(active_[i]) < tie) continue;
      exit = {.step = weights_[i] / -direction_[i], .leaving = i};
    }
    for (;;) {
      const Event entry = firstEntry(exit.step);
      if (entry.entering == none) return exit.leaving == none ? Event{remaining} : exit;
      column_.resize(active_.size());
      for (int i = 0; i < sizeOf(active_); ++i) column_[i] = rowOf(i)[entry.entering];
      if (factor_.append(column_.data(), diagonalOf(candidates_[entry.entering]))) return entry;
      // A combination of active components can reach nu only at 0, or be level with it throughout.
      isDependent_[entry.entering] = true;
    }
  }

  [[nodiscard]] Event firstEntry(double before) const {
    Event entry{before};
    const double* gaps = gaps_.data();
    const double* rates = rates_.data();
    for (int j = 0; j < width_; ++j) {
      if (gaps[j] >= before * rates[j] || isDependent_[j] || rates[j] < slowest) continue;
      const double step = std::max(gaps[j], 0.0) / rates[j];
      if (step >= before) continue;
      entry = {.step = step, .entering = j};
      before = step - shortest_;
    }
    return entry;
  }

  bool move(const Event& event, const std::function<bool(const Segment&)>& visit) {
    previous_ = weights_;
    for (int i = 0; i < sizeOf(active_); ++i) {
      weights_[i] += event.step * direction_[i];
      const bool isRounding = weights_[i] < 10 * tie * previous_[i] ||
                              (previous_[i] == 0 && direction_[i] * diagonalOf(active_[i]) < slowest);
      if (isRounding) weights_[i] = 0;
    }
    simd::addScaled(gaps_.data(), rates_.data(), -event.step, width_);
    const double start = nu_;
    nu_ = event.entering == none && event.leaving == none ? settings_.end : nu_ - event.step;
    return visit({active_, {start, previous_}, {nu_, weights_}});
  }

  void enter(int candidate) {
    gaps_[candidate] = std::numeric_limits<double>::infinity();
    active_.push_back(candidates_[candidate]);
    weights_.push_back(0);
    halfSolved_.push_back(1);
    factor_.solveLower(halfSolved_.data(), factor_.size() - 1);
    rows_.resize(rows_.size() + stride_);
    double* row = rows_.data() + rows_.size() - stride_;
    const int count = gram_.rows();
    const double* source = gram_.row(candidates_[candidate] % count).data();
    if (!settings_.mirrored) {
      for (int j = 0; j < width_; ++j) row[j] = source[candidates_[j]] + settings_.offset;
      return;
    }
    const double sign = candidates_[candidate] < count ? 1 : -1;
    for (int j = 0; j < width_; ++j)
      row[j] = candidates_[j] < count ? sign * source[candidates_[j]] : -sign * source[candidates_[j] - count];
  }

  void leave(int position) {
    const auto candidate = std::ranges::lower_bound(candidates_, active_[position]) - candidates_.begin();
    gaps_[candidate] = 0;
    isDependent_.assign(width_, false);
    active_.erase(active_.begin() + position);
    weights_.erase(weights_.begin() + position);
    rows_.erase(rows_.begin() + position * stride_, rows_.begin() + (position + 1) * stride_);
    factor_.remove(position);
    halfSolved_.assign(active_.size(), 1);
    factor_.solveLower(halfSolved_.data());
  }

  const Matrix<double>& gram_;
  PathSettings settings_;
  double nu_;
  double shortest_;

  // One entry for each component that could enter.
  Indices candidates_;
  int width_;
  /// The width, rounded up to whole vectors.
  int stride_;
  /// nu less the product with the residual; infinite once active, so that it is passed over.
  std::vector<double> gaps_;
  std::vector<double> rates_;
  std::vector<bool> isDependent_;

  // One entry for each active component.
  Indices active_;
  std::vector<double> weights_;
  std::vector<double> previous_;
  std::vector<double> direction_;
  std::vector<double> column_;
  GrowingCholesky factor_;
  /// The inverse of the factor, applied to a vector of ones.
  std::vector<double> halfSolved_;
  /// Rows of the Gram matrix, cut down to the candidates and kept together in the cache.
  std::vector<double> rows_;
};

}  // namespace

bool tracePath(const SampleProblem& problem, Progress& progress, const std::function<bool(const Segment&)>& visit,
               PathSettings settings) {
  return Walker(problem, settings).walk(progress, visit);
}

}  // namespace exprism
