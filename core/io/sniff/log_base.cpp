#include "io/sniff/log_base.h"

#include <cmath>
#include <numbers>
#include <set>

#include "io/text.h"

namespace exprism {
namespace {

constexpr std::array logScales{FileScale::Log, FileScale::Ln, FileScale::Log10};

using SampleValues = std::vector<std::vector<float>>;

/// The values present in each of the first few samples.
SampleValues someSamplesOf(const Matrix<float>& values) {
  constexpr int enough = 4;
  SampleValues samples(std::min(values.columns(), enough));
  for (auto& sample : samples) sample.reserve(values.rows());
  for (int gene = 0; gene < values.rows(); ++gene) {
    for (int sample = 0; sample < sizeOf(samples); ++sample) {
      if (!std::isnan(values(gene, sample))) samples[sample].push_back(values(gene, sample));
    }
  }
  return samples;
}

/// Distinct and ascending. Low counts lie furthest apart in logarithms, so rounding blurs them least.
std::vector<float> lowestOf(std::span<const float> values) {
  constexpr std::size_t enough = 40;
  std::set<float> lowest;
  float bound = HUGE_VALF;
  for (const float value : values) {
    if (value >= bound || !lowest.insert(value).second || lowest.size() <= enough) continue;
    bound = *lowest.rbegin();
    lowest.erase(bound);
  }
  return {lowest.begin(), lowest.end()};
}

template <class Test>
std::optional<FileScale> soleBaseWhere(Test&& holds) {
  const Indices found = indicesWhere(sizeOf(logScales), [&](int i) { return holds(baseOf(logScales.at(i))); });
  return found.size() == 1 ? std::optional(logScales.at(found[0])) : std::nullopt;
}

/// Half a unit in the last decimal that the values were written with, and a float's own error.
double roundingOf(std::span<const float> values) {
  constexpr double ofFloats = 2e-6;
  for (const double unit : {1.0, 0.1, 0.01, 1e-3, 1e-4, 1e-5}) {
    const auto isMultiple = [unit](float value) { return std::abs(std::remainder(value, unit)) < ofFloats / 2; };
    if (std::ranges::all_of(values, isMultiple)) return unit / 2 + ofFloats;
  }
  return ofFloats;
}

/// As log(1 + count) is.
bool areLogsOfWholeNumbers(std::span<const float> lowest, double base) {
  constexpr int fewest = 8;
  const double rounding = roundingOf(lowest) * std::log(base);
  int tested = 0;
  int whole = 0;
  for (const float value : lowest) {
    const double unlogged = std::pow(base, value);
    // Beyond this, every other number would pass for whole.
    if (value <= 0 || unlogged * rounding > 0.2) continue;
    ++tested;
    whole += std::abs(unlogged - std::round(unlogged)) <= unlogged * rounding ? 1 : 0;
  }
  return tested >= fewest && 20 * whole >= 19 * tested;
}

/// The gaps between ascending numbers are multiples of the least one.
bool lieOnLattice(const std::vector<double>& numbers) {
  constexpr int fewest = 24;
  if (sizeOf(numbers) <= fewest) return false;
  std::vector<double> gaps(numbers.size() - 1);
  std::transform(numbers.begin() + 1, numbers.end(), numbers.begin(), gaps.begin(), std::minus<>());
  const double least = std::ranges::min(gaps);
  double sum = 0;
  int steps = 0;
  for (const double gap : gaps) {
    if (gap > 1.5 * least) continue;
    sum += gap;
    ++steps;
  }
  const auto isMultiple = [&](double gap) { return std::abs(std::remainder(gap * steps / sum, 1.0)) < 0.03; };
  return 20 * std::ranges::count_if(gaps, isMultiple) >= 19 * sizeOf(gaps);
}

/// As the logarithms of counts per million are, whatever was added to them first.
bool areLogsOfScaledCounts(const std::vector<float>& lowest, double base) {
  std::vector<double> numbers(lowest.begin(), lowest.end());
  // Rounding makes a lattice too, but of the logarithms themselves.
  if (lieOnLattice(numbers)) return false;
  for (double& number : numbers) number = std::pow(base, number);
  return lieOnLattice(numbers);
}

double unloggedTotal(std::span<const float> sample, double base) {
  const auto factor = static_cast<float>(std::log2(base));
  double total = 0;
  for (const float value : sample) total += std::exp2(factor * value);
  return total;
}

/// The range of the samples' totals, as a share of the least.
double scatterOfTotals(const SampleValues& samples, double base) {
  std::vector<double> totals(samples.size());
  std::ranges::transform(samples, totals.begin(), [base](const auto& sample) { return unloggedTotal(sample, base); });
  const auto [least, most] = std::ranges::minmax(totals);
  return most / least - 1;
}

/// As TPM and CPM are; and, out of ten thousand, the values of single-cell tools.
bool areLogsOfShares(const SampleValues& samples, double base) {
  const auto addsUp = [base](const std::vector<float>& sample) {
    const auto exceedsTotal = [top = static_cast<float>(std::log(1e6) / std::log(base))](float value) {
      return value > top;
    };
    if (std::ranges::any_of(sample, exceedsTotal)) return false;
    const double total = unloggedTotal(sample, base);
    const auto isRound = [](double sum) { return std::abs(sum / 1e6 - 1) < 0.01 || std::abs(sum / 1e4 - 1) < 0.01; };
    return isRound(total) || isRound(total - static_cast<double>(sample.size()));
  };
  if (samples.size() < 2 || !std::ranges::all_of(samples, addsUp)) return false;
  // Quantile normalisation makes the totals equal in every base, and one of them may be round by chance.
  const double scatter = std::max(scatterOfTotals(samples, base), 0.001);
  return std::ranges::all_of(logScales, [&](FileScale other) {
    return baseOf(other) == base || scatterOfTotals(samples, baseOf(other)) > 3 * scatter;
  });
}

}  // namespace

double baseOf(FileScale scale) { return scale == FileScale::Log10 ? 10 : scale == FileScale::Ln ? std::numbers::e : 2; }

std::optional<ProvenBase> provenBase(const Matrix<float>& values) {
  const SampleValues samples = someSamplesOf(values);
  SampleValues lowest(samples.size());
  std::ranges::transform(samples, lowest.begin(), lowestOf);
  std::vector<float> pooled;
  for (const auto& own : lowest) pooled.insert(pooled.end(), own.begin(), own.end());
  pooled = lowestOf(pooled);
  if (const auto scale = soleBaseWhere([&](double base) { return areLogsOfWholeNumbers(pooled, base); }))
    return ProvenBase{*scale, "whole numbers"};
  const auto mostAreScaledCounts = [&](double base) {
    const auto holds = [base](const std::vector<float>& own) { return areLogsOfScaledCounts(own, base); };
    return 2 * std::ranges::count_if(lowest, holds) > sizeOf(lowest);
  };
  if (const auto scale = soleBaseWhere(mostAreScaledCounts))
    return ProvenBase{*scale, "multiples of one step, as scaled counts are"};
  if (const auto scale = soleBaseWhere([&](double base) { return areLogsOfShares(samples, base); }))
    return ProvenBase{*scale, "shares of the same total in every sample"};
  return std::nullopt;
}

std::optional<FileScale> statedBase(std::string_view path, std::span<const Row> preamble) {
  std::string text = squashed(stemOfFile(path));
  for (const Row& row : preamble) {
    // The summary of a GEO series is about its results.
    if (row.cells[0].starts_with("!Series_")) continue;
    for (const std::string& cell : row.cells | std::views::take(2)) text += ' ' + squashed(cell);
  }
  // "LN" alone is more often a lymph node.
  return soleBaseWhere([&](double base) {
    return base == 2    ? containsAny(text, {"log2", "base2"})
           : base == 10 ? containsAny(text, {"log10", "base10"})
                        : containsAny(text, {"naturallog", "log1p", "lntpm", "lncpm", "lnfpkm", "lnrpkm"});
  });
}

}  // namespace exprism
