#include "discover/decompose/solver.h"

#include <cmath>

namespace exprism {
namespace {

/// Room for so many components or knots spares most paths any reallocation.
constexpr int usualLength = 48;

/// The search for the least BIC goes on at least until it is worse than the best by the price of so many weights.
constexpr int bicMargin = 25;

double sumOf(const Knot& knot) { return std::accumulate(knot.weights.begin(), knot.weights.end(), 0.0); }

/// Watches a path go by, and keeps the best point so far.
class Picker {
 public:
  explicit Picker(const SampleProblem& problem)
      : problem_(problem),
        price_(std::log(problem.genes)),
        nu_(std::max(std::ranges::max(problem.products), 0.0)),
        bic_(bicOf(problem.squares, 0)) {
    components_.reserve(usualLength);
    weights_.reserve(usualLength);
  }

  /// False once later segments cannot matter.
  bool see(const Segment& segment, Penalty penalty) {
    const double value = penalty.value;
    switch (penalty.kind) {
      case PenaltyKind::Lambda:
        return takeRoot(segment, [&](const Knot& knot) { return knot.nu - value * value * sumOf(knot); });
      case PenaltyKind::Mu: return takeRoot(segment, [&](const Knot& knot) { return knot.nu - value / 2; });
      case PenaltyKind::NonZero: return takeIfFewer(segment, static_cast<int>(value));
      case PenaltyKind::Bic: break;
    }
    return takeIfBetter(segment);
  }

  /// Moves on to where a quantity that falls along the path reaches 0. False once it has.
  template <class Excess>
  bool takeRoot(const Segment& segment, Excess&& excess) {
    const double before = excess(segment.from);
    const double after = excess(segment.to);
    take(segment, after >= 0 ? 1 : before <= 0 ? 0 : before / (before - after));
    return after > 0;
  }

  void write(SampleFit& fit) const {
    fit.weights.assign(problem_.products.size(), 0);
    for (int i = 0; i < sizeOf(components_); ++i) fit.weights[components_[i]] = weights_[i];
    fit.mu = 2 * nu_;
  }

 private:
  void take(const Segment& segment, double share) {
    const auto between = [share](double from, double to) { return (1 - share) * from + share * to; };
    components_.assign(segment.components.begin(), segment.components.end());
    weights_.resize(components_.size());
    std::ranges::transform(segment.from.weights, segment.to.weights, weights_.begin(), between);
    nu_ = between(segment.from.nu, segment.to.nu);
  }

  bool takeIfFewer(const Segment& segment, int most) {
    int count = 0;
    for (int i = 0; i < sizeOf(segment.components); ++i) count += segment.from.weights[i] + segment.to.weights[i] > 0;
    if (count <= most) take(segment, 1);
    return count <= most;
  }

  /// Within a segment the error only falls, so the best point of a path is one of its knots.
  /// False once the search is hopeless, as it soon is among thousands of gene sets.
  bool takeIfBetter(const Segment& segment) {
    double error = problem_.squares;
    int count = 0;
    for (int i = 0; i < sizeOf(segment.components); ++i) {
      const double weight = segment.to.weights[i];
      error -= weight * (problem_.products[segment.components[i]] + segment.to.nu);
      count += weight > 0;
    }
    const double bic = bicOf(error, count);
    if (bic < bic_) {
      bic_ = bic;
      take(segment, 1);
    }
    if (bic < bic_ + bicMargin * price_) return true;
    // The segment's line reaches the least-squares fit of its components at nu = 0. While that beats the best so
    // far, it may be shrinkage alone that keeps the path from doing so.
    const double slope = (sumOf(segment.to) - sumOf(segment.from)) / (segment.from.nu - segment.to.nu);
    return bicOf(error - segment.to.nu * segment.to.nu * slope, count) < bic_;
  }

  [[nodiscard]] double bicOf(double error, int count) const {
    // Errors below this are the rounding of the input, which no further component should be rewarded for fitting.
    const double least = 1e-12 * problem_.squares;
    return problem_.genes * std::log(std::max(error, least)) + count * price_;
  }

  const SampleProblem& problem_;
  /// Of one weight, in the BIC.
  double price_;
  Indices components_;
  std::vector<double> weights_;
  double nu_;
  double bic_;
};

class PathRecorder {
 public:
  explicit PathRecorder(int components) : columns_(components, unseen) {}

  void see(const Segment& segment) {
    if (path_.mu.empty()) {
      path_.mu.reserve(usualLength);
      path_.components.reserve(usualLength);
      widths_.reserve(usualLength);
      cells_.reserve(usualLength * usualLength / 2);
      path_.mu.push_back(2 * segment.from.nu);
    }
    path_.mu.push_back(2 * segment.to.nu);
    for (int i = 0; i < sizeOf(segment.components); ++i) {
      int& column = columns_[segment.components[i]];
      if (column != unseen || segment.to.weights[i] == 0) continue;
      column = sizeOf(path_.components);
      path_.components.push_back(segment.components[i]);
    }
    const std::size_t start = cells_.size();
    cells_.resize(start + path_.components.size());
    widths_.push_back(sizeOf(path_.components));
    for (int i = 0; i < sizeOf(segment.components); ++i) {
      if (segment.to.weights[i] > 0) cells_[start + columns_[segment.components[i]]] = segment.to.weights[i];
    }
  }

  LassoPath finish() {
    if (path_.mu.empty()) path_.mu.push_back(0);
    path_.weights = Matrix<double>(sizeOf(path_.mu), sizeOf(path_.components));
    const double* source = cells_.data();
    for (int i = 0; i < sizeOf(widths_); source += widths_[i++])
      std::copy_n(source, widths_[i], &path_.weights(i + 1, 0));
    return std::move(path_);
  }

 private:
  static constexpr int unseen = -1;

  LassoPath path_;
  Indices columns_;
  /// The knots after the first, each as wide as the list of components then was.
  std::vector<double> cells_;
  Indices widths_;
};

SampleFit fitOnPath(const SampleProblem& problem, Penalty penalty, Progress& progress, LassoPath* path,
                    PathSettings settings = {}) {
  Picker picker(problem);
  PathRecorder recorder(path ? sizeOf(problem.products) : 0);
  bool picking = true;
  SampleFit fit;
  fit.converged = tracePath(
      problem, progress,
      [&](const Segment& segment) {
        picking = picking && picker.see(segment, penalty);
        if (path) recorder.see(segment);
        return picking || path;
      },
      settings);
  picker.write(fit);
  if (penalty.kind == PenaltyKind::Mu) fit.mu = penalty.value;
  if (path) *path = recorder.finish();
  return fit;
}

/// Joins each component's column with that of its negative. The two are never both non-zero.
LassoPath folded(const LassoPath& mirrored, int count) {
  LassoPath path{.mu = mirrored.mu};
  Indices columns;
  columns.reserve(mirrored.components.size());
  for (const int component : mirrored.components) {
    columns.push_back(std::ranges::find(path.components, component % count) - path.components.begin());
    if (columns.back() == sizeOf(path.components)) path.components.push_back(component % count);
  }
  path.weights = Matrix<double>(sizeOf(path.mu), sizeOf(path.components));
  for (int knot = 0; knot < sizeOf(path.mu); ++knot) {
    for (int i = 0; i < sizeOf(columns); ++i)
      path.weights(knot, columns[i]) += (mirrored.components[i] < count ? 1 : -1) * mirrored.weights(knot, i);
  }
  return path;
}

SampleFit fitEitherSign(const SampleProblem& problem, Penalty penalty, Progress& progress, LassoPath* path) {
  const int count = sizeOf(problem.products);
  std::vector<double> products(2 * problem.products.size());
  std::ranges::copy(problem.products, products.begin());
  std::ranges::transform(problem.products, products.begin() + count, std::negate<>());
  SampleFit fit =
      fitOnPath({problem.gram, products, problem.squares, problem.genes}, penalty, progress, path, {.mirrored = true});
  for (int j = 0; j < count; ++j) fit.weights[j] -= fit.weights[count + j];
  fit.weights.resize(count);
  if (path) *path = folded(*path, count);
  return fit;
}

/// The sum of the weights grows along the path, and goes on growing if nu is allowed below 0: follow it until it is 1.
/// An offset to the Gram matrix changes nothing where the sum is fixed, and carries dependent components past nu = 0.
SampleFit fitToSumOne(const SampleProblem& problem, Progress& progress) {
  double longest = 0;
  for (int j = 0; j < sizeOf(problem.products); ++j) longest = std::max(longest, problem.gram.products(j, j));
  const double offset = longest > 0 ? longest : 1;
  const PathSettings settings{.end = std::ranges::min(problem.products) - 3 * offset, .offset = offset};
  Picker picker(problem);
  const auto visit = [&](const Segment& segment) {
    return picker.takeRoot(segment, [](const Knot& knot) { return 1 - sumOf(knot); });
  };
  SampleFit fit;
  fit.converged = tracePath(problem, progress, visit, settings);
  picker.write(fit);
  fit.mu = 0;
  return fit;
}

double explainedBy(const std::vector<double>& weights, const SampleProblem& problem) {
  if (problem.squares == 0) return 0;
  const Indices used = indicesWhere(sizeOf(weights), [&](int j) { return weights[j] != 0; });
  double gain = 0;
  for (const int i : used) {
    double fitted = 0;
    for (const int j : used) fitted += problem.gram.products(i, j) * weights[j];
    gain += weights[i] * (2 * problem.products[i] - fitted);
  }
  return std::min(gain / problem.squares, 1.0);
}

}  // namespace

Solver::Solver(Variant variant, Penalty penalty, const Gram& usual, Progress& progress)
    : variant_(variant), penalty_(isLasso(variant) ? penalty : Penalty{PenaltyKind::Mu, 0}), usual_(usual) {
  if (variant == Variant::U) inverse_.emplace(usual.products, progress);
}

SampleFit Solver::fit(const SampleProblem& problem, Progress& progress, LassoPath* path) const {
  SampleFit fit{std::vector<double>(problem.products.size())};
  if (variant_ == Variant::Signed) {
    fit = fitEitherSign(problem, penalty_, progress, path);
  } else if (path || variant_ == Variant::P || variant_ == Variant::L) {
    fit = fitOnPath(problem, penalty_, progress, path);
  }
  if (variant_ == Variant::S && problem.genes > 0) fit = fitToSumOne(problem, progress);
  if (variant_ == Variant::U) {
    fit.weights = &problem.gram == &usual_ ? inverse_->solve(problem.products)
                                           : Pseudoinverse(problem.gram.products, progress).solve(problem.products);
  }
  fit.explained = explainedBy(fit.weights, problem);
  return fit;
}

std::optional<int> largestWeight(std::span<const double> weights) {
  const auto largest = std::ranges::max_element(weights, {}, [](double weight) { return std::abs(weight); });
  return *largest == 0 ? std::nullopt : std::optional<int>(largest - weights.begin());
}

}  // namespace exprism
