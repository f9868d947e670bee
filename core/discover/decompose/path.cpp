#include "discover/decompose/path.h"

#include <array>
#include <cmath>
#include <vector>

#include "base/lane_bits.h"
#include "base/prefetch.h"
#include "base/simd.h"
#include "base/strips.h"
#include "discover/decompose/cholesky.h"

namespace exprism {
namespace {

/// Steps shorter than this share of the path are ties, set apart only by rounding.
constexpr double tie = 1e-13;
/// Below this rate a component runs alongside the threshold, as the twin of an active one does.
constexpr double slowest = 1e-10;
constexpr int none = -1;
constexpr int stripWidth = Strips<double>::width;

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
    rates_.resize(static_cast<std::size_t>(Strips<double>::countFor(width_)) * stripWidth);
    gaps_.resize(rates_.size(), std::numeric_limits<double>::infinity());
    isDependent_.resize(width_);
    // Threads queue for the allocator, so growing a little at a time costs more than a short path does.
    const int expected = std::min(width_, 256);
    rows_ = Strips<double>(std::min(width_, 100), width_);
    places_.reserve(expected);
    active_.reserve(expected);
    factor_.reserve(expected);
    for (auto* values : {&weights_, &previous_, &direction_, &fall_, &column_, &halfSolved_}) values->reserve(expected);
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

  [[nodiscard]] double diagonalOf(int component) const {
    const int row = component < gram_.rows() ? component : component - gram_.rows();
    return gram_(row, row) + settings_.offset;
  }

  /// How fast the weights grow, and how fast each gap closes, as nu falls.
  [[gnu::noinline]] void findDirection() {
    direction_ = halfSolved_;
    factor_.solveUpper(direction_.data());
    fall_.resize(direction_.size());
    std::ranges::transform(direction_, fall_.begin(), std::negate<>());
    std::array<double, stripWidth> ones;
    ones.fill(1);
    // Most of a long path's time is spent here.
    for (int strip = 0; strip < rows_.count(); ++strip)
      rows_.addRows(strip, places_, fall_.data(), ones.data(), &rates_[strip * stripWidth]);
  }

  /// Ties go to the first component. If one enters, the factor has grown by it.
  [[gnu::noinline]] Event nextEvent() {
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
      const double* cells = rows_.cells(entry.entering / stripWidth) + entry.entering % stripWidth;
      for (int i = 0; i < sizeOf(active_); ++i) column_[i] = cells[places_[i] * stripWidth];
      if (factor_.append(column_.data(), diagonalOf(candidates_[entry.entering]))) return entry;
      // A combination of active components can reach nu only at 0, or be level with it throughout.
      isDependent_[entry.entering] = true;
    }
  }

  [[nodiscard, gnu::noinline]] Event firstEntry(double before) const {
    Event entry{before};
    const double* gaps = gaps_.data();
    const double* rates = rates_.data();
    constexpr int together = 4;
    for (int first = 0; first < width_; first += together) {
      const auto closes = [&](int j) { return simd::load(gaps + j) < before * simd::load(rates + j); };
      if (!simd::any(closes(first) | closes(first + 2))) continue;
      for (int j = first; j < first + together; ++j) {
        if (gaps[j] >= before * rates[j] || isDependent_[j] || rates[j] < slowest) continue;
        const double step = std::max(gaps[j], 0.0) / rates[j];
        if (step >= before) continue;
        entry = {.step = step, .entering = j};
        before = step - shortest_;
      }
    }
    return entry;
  }

  [[gnu::noinline]] bool move(const Event& event, const std::function<bool(const Segment&)>& visit) {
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
    places_.push_back(freePlace());
    copyRow(candidates_[candidate], places_.back());
  }

  int freePlace() {
    if (!vacated_.empty()) {
      const int place = vacated_.back();
      vacated_.pop_back();
      return place;
    }
    if (sizeOf(places_) == rows_.rows()) {
      Strips<double> larger(std::min(2 * rows_.rows(), width_), width_);
      for (int strip = 0; strip < rows_.count(); ++strip)
        std::copy_n(rows_.cells(strip), rows_.rows() * stripWidth, larger.cells(strip));
      rows_ = std::move(larger);
    }
    return sizeOf(places_);
  }

  [[gnu::noinline]] void copyRow(int component, int place) {
    const int count = gram_.rows();
    const double* source = gram_.row(component % count).data();
    prefetch(source, count);
    const auto fill = [&](auto entryFor) {
      for (int strip = 0; strip < rows_.count(); ++strip) {
        const int* candidates = &candidates_[strip * stripWidth];
        const int used = std::min(stripWidth, width_ - strip * stripWidth);
        double* cells = rows_.cells(strip, place);
        if (used == stripWidth) {
          // A loop of fixed length is unrolled.
          for (int j = 0; j < stripWidth; ++j) cells[j] = entryFor(candidates[j]);
          continue;
        }
        for (int j = 0; j < used; ++j) cells[j] = entryFor(candidates[j]);
        for (int j = used; j < stripWidth; ++j) cells[j] = 0;
      }
    };
    if (settings_.mirrored) {
      const double sign = component < count ? 1 : -1;
      fill([=](int other) { return other < count ? sign * source[other] : -sign * source[other - count]; });
    } else {
      fill([source, offset = settings_.offset](int other) { return source[other] + offset; });
    }
  }

  void leave(int position) {
    const auto candidate = std::ranges::lower_bound(candidates_, active_[position]) - candidates_.begin();
    gaps_[candidate] = 0;
    isDependent_.assign(width_, false);
    active_.erase(active_.begin() + position);
    weights_.erase(weights_.begin() + position);
    vacated_.push_back(places_[position]);
    places_.erase(places_.begin() + position);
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
  /// nu less the product with the residual; infinite once active, so that it is passed over.
  /// This and the rates are padded to whole strips.
  std::vector<double> gaps_;
  std::vector<double> rates_;
  std::vector<bool> isDependent_;

  // One entry for each active component.
  Indices active_;
  std::vector<double> weights_;
  std::vector<double> previous_;
  std::vector<double> direction_;
  std::vector<double> fall_;
  std::vector<double> column_;
  GrowingCholesky factor_;
  /// The inverse of the factor, applied to a vector of ones.
  std::vector<double> halfSolved_;
  /// Where in `rows_` its row is.
  Indices places_;

  /// Rows of the Gram matrix, cut down to the candidates and kept together in the cache.
  Strips<double> rows_;
  /// The places of the components that have left.
  Indices vacated_;
};

}  // namespace

bool tracePath(const SampleProblem& problem, Progress& progress, const std::function<bool(const Segment&)>& visit,
               PathSettings settings) {
  return Walker(problem, settings).walk(progress, visit);
}

}  // namespace exprism
