#include "base/summary.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory_resource>

#include "base/lane_bits.h"
#include "base/parallel.h"
#include "base/set_bits.h"
#include "base/widen.h"

namespace exprism {
namespace {

/// Four running sums, so that additions overlap.
template <class Term>
double sumOver(int count, Term&& term) {
  std::array<double, 4> sums{};
  int i = 0;
  for (; i + 4 <= count; i += 4) {
    for (int lane = 0; lane < 4; ++lane) sums[lane] += term(i + lane);
  }
  for (; i < count; ++i) sums[0] += term(i);
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

template <class T>
std::vector<T> observed(std::span<const T> values) {
  std::vector<T> kept(values.begin(), values.end());
  std::erase_if(kept, [](T value) { return std::isnan(value); });
  return kept;
}

template <class T>
Moments completeMoments(std::span<const T> values) {
  const int count = sizeOf(values);
  if (count == 0) return {};
  // Differences from the first value keep one pass accurate, and make a constant run's variance exactly 0.
  const double origin = values[0];
  std::array<simd::Vector<double>, 4> sums{}, squares{};
  int i = 0;
  for (; i + 8 <= count; i += 8) {
    for (int k = 0; k < 4; ++k) {
      const auto difference = simd::loadWide(values.data() + i + 2 * k) - origin;
      sums[k] += difference;
      squares[k] += difference * difference;
    }
  }
  double sum = simd::sum((sums[0] + sums[1]) + (sums[2] + sums[3]));
  double square = simd::sum((squares[0] + squares[1]) + (squares[2] + squares[3]));
  for (; i < count; ++i) {
    sum += values[i] - origin;
    square += (values[i] - origin) * (values[i] - origin);
  }
  return {count, origin + sum / count, count > 1 ? (square - sum * sum / count) / (count - 1) : missing};
}

template <class T>
Moments moments(std::span<const T> values) {
  const Moments all = completeMoments(values);
  return std::isnan(all.mean) ? completeMoments<T>(observed(values)) : all;
}

/// What would stand at a position, which may lie between two, if the values were sorted. Overwrites them.
template <class T, class Allocator>
double valueAt(std::vector<T, Allocator>& values, int position, double excess) {
  int count = sizeOf(values);
  values.resize(2 * count);
  T* kept = values.data();
  T* spare = kept + count;
  // The least of the values that have been set aside as too high.
  T ceiling = std::numeric_limits<T>::infinity();
  // Partitions without branches, which are mispredicted half the time in the library's selection.
  for (int round = 0; round < 40 && count > 3; ++round) {
    const T a = kept[count / 4], b = kept[count / 2], c = kept[count - 1 - count / 4];
    const T pivot = std::max(std::min(a, b), std::min(std::max(a, b), c));
    int below = 0, above = 0;
    for (int i = 0; i < count; ++i) {
      const T value = kept[i];
      kept[below] = spare[above] = value;
      below += value < pivot;
      above += value > pivot;
    }
    if (position < below) {
      ceiling = pivot;
      count = below;
    } else if (position >= count - above) {
      position -= count - above;
      count = above;
      std::swap(kept, spare);
    } else {
      if (excess == 0 || position + 1 < count - above) return pivot;
      return pivot +
             excess * (static_cast<double>(above > 0 ? *std::min_element(spare, spare + above) : ceiling) - pivot);
    }
  }
  T* lower = kept + position;
  std::nth_element(kept, lower, kept + count);
  if (excess == 0) return *lower;
  const double upper = position + 1 < count ? *std::min_element(lower + 1, kept + count) : ceiling;
  return *lower + excess * (upper - *lower);
}

/// A range of values, how many values lie below it, and about how many up to its end.
struct Bracket {
  float low;
  float high;
  int below;
  int upTo;
};

/// Runs `add` on whole vectors; the last is filled up with missing values.
template <class Add>
void forEachVector(std::span<const float> values, Add&& add) {
  constexpr int lanes = simd::lanes<float>;
  int i = 0;
  for (; i + lanes <= sizeOf(values); i += lanes) add(simd::load(values.data() + i), i);
  std::array<float, lanes> last{missing, missing, missing, missing};
  for (int lane = 0; i + lane < sizeOf(values); ++lane) last[lane] = values[i + lane];
  add(simd::load(last.data()), i);
}

/// Quarters a range until few values are left in it, among them those that would stand at a position and the next.
/// Counting takes a fraction of the time of moving values about.
[[gnu::noinline]] Bracket narrowed(std::span<const float> values, Bracket range, int position) {
  constexpr int few = 24;
  for (int round = 0; round < 6 && range.upTo - range.below > few; ++round) {
    const float quarter = (range.high - range.low) / 4;
    if (!std::isfinite(quarter)) break;
    const std::array<float, 3> cuts{range.low + quarter, range.low + 2 * quarter, range.low + 3 * quarter};
    std::array<simd::Vector<std::int32_t>, 3> counts{};
    forEachVector(values, [&](simd::Vector<float> some, int) {
      for (int k = 0; k < 3; ++k) counts[k] -= some < cuts[k];
    });
    for (int k = 0; k < 3; ++k) {
      const int below = simd::sum(counts[k]);
      if (below <= position) {
        range.low = cuts[k];
        range.below = below;
      } else if (below > position + 1) {
        range.high = cuts[k];
        range.upTo = below;
        break;
      }
    }
  }
  return range;
}

/// Keeps those values that lie near a quantile, and returns its position among them.
double keepNear(std::span<const float> values, double probability, std::pmr::vector<float>& kept) {
  auto low = simd::splat(std::numeric_limits<float>::infinity());
  auto high = -low;
  simd::Vector<std::int32_t> counts{};
  forEachVector(values, [&](simd::Vector<float> some, int) {
    low = simd::min(low, some);
    high = simd::max(high, some);
    // NOLINTNEXTLINE(misc-redundant-expression): only NaN differs from itself.
    counts -= some == some;
  });
  const int count = simd::sum(counts);
  const double position = probability * (count - 1);
  const Bracket all{std::min({low[0], low[1], low[2], low[3]}), std::max({high[0], high[1], high[2], high[3]}), 0,
                    count};
  const Bracket near = narrowed(values, all, static_cast<int>(position));
  kept.reserve(2 * (near.upTo - near.below));
  forEachVector(values, [&](simd::Vector<float> some, int first) {
    forEachBit(simd::bitsOf((some >= near.low) & (some <= near.high)), first,
               [&](int i) { kept.push_back(values[i]); });
  });
  return position - near.below;
}

double keepNear(std::span<const double> values, double probability, std::pmr::vector<double>& kept) {
  kept.reserve(2 * values.size());
  kept.assign(values.begin(), values.end());
  std::erase_if(kept, [](double value) { return std::isnan(value); });
  return probability * (sizeOf(kept) - 1);
}

template <class T>
double quantile(std::span<const T> values, double probability) {
  // A short run stays on the stack: threads that take a median for each gene would queue for the allocator.
  std::array<std::byte, 16384> stack;
  std::pmr::monotonic_buffer_resource memory(stack.data(), stack.size());
  std::pmr::vector<T> kept(&memory);
  const double position = keepNear(values, probability, kept);
  return kept.empty() ? missing : valueAt(kept, static_cast<int>(position), position - std::floor(position));
}

template <class T>
std::array<std::vector<double>, 2> completePairs(std::span<const T> a, std::span<const T> b) {
  std::array<std::vector<double>, 2> pairs;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (std::isnan(a[i]) || std::isnan(b[i])) continue;
    pairs[0].push_back(a[i]);
    pairs[1].push_back(b[i]);
  }
  return pairs;
}

template <class T>
double correlation(std::span<const T> a, std::span<const T> b) {
  const Moments x = completeMoments(a);
  const Moments y = completeMoments(b);
  if (x.count < 2) return missing;
  if (std::isnan(x.mean + y.mean)) {
    const auto [left, right] = completePairs(a, b);
    return left.size() < a.size() ? correlation<double>(left, right) : missing;
  }
  if (x.variance == 0 || y.variance == 0) return 0;
  const double products = sumOver(x.count, [&](int i) { return (a[i] - x.mean) * (b[i] - y.mean); });
  return std::clamp(products / (x.count - 1) / std::sqrt(x.variance * y.variance), -1.0, 1.0);
}

}  // namespace

Moments momentsOf(std::span<const float> values) { return moments(values); }
Moments momentsOf(std::span<const double> values) { return moments(values); }
double quantileOf(std::span<const float> values, double probability) { return quantile(values, probability); }
double quantileOf(std::span<const double> values, double probability) { return quantile(values, probability); }
double pearson(std::span<const float> a, std::span<const float> b) { return correlation(a, b); }
double pearson(std::span<const double> a, std::span<const double> b) { return correlation(a, b); }

std::vector<double> quantilesOf(std::span<const float> values, std::span<const double> probabilities) {
  std::vector<double> quantiles(probabilities.size(), missing);
  std::vector<float> kept = observed(values);
  if (kept.empty()) return quantiles;

  // A histogram tells which few values lie near a quantile. Only those are then put in order.
  constexpr int bins = 1024;
  const std::span<const float> some(kept.data(), std::min(sizeOf(kept), bins));
  const float low = std::ranges::min(some);
  const float perUnit = bins / (std::ranges::max(some) - low + 1e-30F);
  std::vector<std::uint16_t> binOf(kept.size());
  Indices ends(bins);
  for (int i = 0; i < sizeOf(kept); ++i) {
    binOf[i] = static_cast<int>(std::min(std::max(0.0F, (kept[i] - low) * perUnit), bins - 1.0F));
  }
  for (const int bin : binOf) ++ends[bin];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());

  for (int k = 0; k < sizeOf(probabilities); ++k) {
    const double position = probabilities[k] * (sizeOf(kept) - 1);
    const int first = std::ranges::upper_bound(ends, std::floor(position)) - ends.begin();
    const unsigned further = std::ranges::upper_bound(ends, std::ceil(position)) - ends.begin() - first;
    std::vector<float> near;
    for (int i = 0, count = sizeOf(kept); i < count; ++i) {
      if (static_cast<unsigned>(binOf[i] - first) <= further) near.push_back(kept[i]);
    }
    const int before = first == 0 ? 0 : ends[first - 1];
    quantiles[k] = valueAt(near, static_cast<int>(position) - before, position - std::floor(position));
  }
  return quantiles;
}

std::vector<double> ranksOf(std::span<const double> values) {
  Indices order = indicesWhere(sizeOf(values), [&](int i) { return !std::isnan(values[i]); });
  std::ranges::sort(order, {}, [&](int i) { return values[i]; });
  std::vector<double> ranks(values.size(), missing);
  for (int begin = 0, end = 0; begin < sizeOf(order); begin = end) {
    while (end < sizeOf(order) && values[order[end]] == values[order[begin]]) ++end;
    for (int i = begin; i < end; ++i) ranks[order[i]] = (begin + end + 1) / 2.0;
  }
  return ranks;
}

double spearman(std::span<const float> a, std::span<const float> b) {
  const auto [left, right] = completePairs(a, b);
  return correlation<double>(ranksOf(left), ranksOf(right));
}

void standardise(std::span<float> values) {
  const Moments summary = momentsOf(values);
  const double scale = summary.variance > 0 ? 1 / std::sqrt(summary.variance) : 0;
  for (float& value : values) value = std::isnan(value) ? 0 : static_cast<float>((value - summary.mean) * scale);
}

void standardiseRows(Matrix<float>& matrix, Progress& progress) {
  parallelRows(progress, matrix.rows(), matrix.columns(), [&](int row) { standardise(matrix.row(row)); });
}

std::vector<double> rowVariances(const Matrix<float>& matrix, Progress& progress) {
  std::vector<double> variances(matrix.rows());
  parallelRows(progress, matrix.rows(), matrix.columns(), [&](int row) {
    const double variance = momentsOf(matrix.row(row)).variance;
    variances[row] = variance > 0 ? variance : 0;
  });
  return variances;
}

Indices mostVariableRows(const Matrix<float>& matrix, int most, Progress& progress) {
  const std::vector<double> variances = rowVariances(matrix, progress);
  Indices rows = indicesWhere(matrix.rows(), [&](int row) { return variances[row] > 0; });
  if (most < sizeOf(rows)) {
    std::ranges::nth_element(rows, rows.begin() + most, {}, [&](int row) { return std::pair(-variances[row], row); });
    rows.resize(most);
  }
  std::ranges::sort(rows);
  return rows;
}

}  // namespace exprism
