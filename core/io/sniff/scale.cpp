#include "io/sniff/scale.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/question.h"
#include "base/summary.h"

namespace exprism {
namespace {

/// Shares of the values present. They are counted over an even sample of the samples, so row order has no effect.
struct Census {
  std::int64_t count = 0;
  double fractional = 0;
  double negative = 0;
  double zero = 0;
  double belowQuarter = 0;
  double belowHalf = 0;
  double aboveTwo = 0;
  double aboveFour = 0;
  double aboveEight = 0;
  /// Above 25, which only the logarithms of mass spectrometry reach.
  double aboveLogRange = 0;
  /// Whole numbers from 1 to 25.
  double smallWhole = 0;
  double aboveHundred = 0;
  double belowMinusHundred = 0;
  double aboveTen = 0;
  float least = HUGE_VALF;
  float most = -HUGE_VALF;
};

Census censusOf(const Matrix<float>& values) {
  constexpr std::size_t enough = 200'000;
  constexpr int fewestSamples = 8;
  const int step =
      std::clamp(static_cast<int>(values.cells().size() / enough), 1, 1 + values.columns() / fewestSamples);
  Census census;
  for (int gene = 0; gene < values.rows(); ++gene) {
    for (int sample = 0; sample < values.columns(); sample += step) {
      const float value = values(gene, sample);
      if (std::isnan(value)) continue;
      ++census.count;
      census.fractional += value != std::floor(value);
      census.negative += value < 0;
      census.zero += value == 0;
      census.belowQuarter += value < 0.25F;
      census.belowHalf += value < 0.5F;
      census.aboveTwo += value > 2;
      census.aboveFour += value > 4;
      census.smallWhole += value > 0 && value <= 25 && value == std::floor(value);
      census.aboveEight += value > 8;
      census.aboveLogRange += value > 25;
      census.aboveHundred += value > 100;
      census.belowMinusHundred += value < -100;
      census.aboveTen += value > 10;
      census.least = std::min(census.least, value);
      census.most = std::max(census.most, value);
    }
  }
  for (double* share : {&census.fractional, &census.negative, &census.zero, &census.belowQuarter, &census.belowHalf,
                        &census.aboveTwo, &census.aboveFour, &census.smallWhole, &census.aboveEight,
                        &census.aboveLogRange, &census.aboveHundred, &census.belowMinusHundred, &census.aboveTen}) {
    *share /= static_cast<double>(std::max<std::int64_t>(census.count, 1));
  }
  return census;
}

/// Of positive values: gathered round 1, with a tail on either side that is symmetric only in logarithms.
bool areRatios(const Census& census) {
  if (census.aboveTwo >= 0.4 || census.belowQuarter >= census.aboveTwo) return false;
  if (census.aboveEight > 0.0005 && census.belowQuarter > census.aboveEight / 2) return true;
  const auto balanced = [](double low, double high) { return std::abs(low - high) < 0.2 * (low + high) + 0.001; };
  return census.aboveTwo > 0.005 && balanced(census.belowHalf, census.aboveTwo) &&
         balanced(census.belowQuarter, census.aboveFour);
}

struct GeneSpread {
  double level = 0;
  double deviation = 0;
  double skewness = 0;
};

/// Of the genes that vary, over an even sample of the samples, from the faintest gene to the brightest.
std::vector<GeneSpread> spreadsOf(const Matrix<float>& values) {
  constexpr int enoughSamples = 32;
  const int step = 1 + values.columns() / (2 * enoughSamples);
  std::vector<GeneSpread> genes;
  std::vector<float> some;
  for (int row = 0; row < values.rows(); ++row) {
    some.clear();
    for (int sample = 0; sample < values.columns(); sample += step) {
      if (!std::isnan(values(row, sample))) some.push_back(values(row, sample));
    }
    const Moments moments = momentsOf(some);
    if (moments.count < 4 || moments.variance <= 0) continue;
    double cubes = 0;
    for (const float value : some) cubes += (value - moments.mean) * (value - moments.mean) * (value - moments.mean);
    const double deviation = std::sqrt(moments.variance);
    genes.push_back({moments.mean, deviation, cubes / moments.count / (moments.variance * deviation)});
  }
  std::ranges::sort(genes, {}, [](const GeneSpread& gene) { return std::pair(gene.level, gene.deviation); });
  return genes;
}

double quantileAmong(std::span<const GeneSpread> genes, double GeneSpread::* field, double probability = 0.5) {
  std::vector<double> numbers(genes.size());
  std::ranges::transform(genes, numbers.begin(), field);
  return quantileOf(numbers, probability);
}

/// The power of the level by which the spread grows among the brighter genes: 1 for linear values, near 0 for
/// logarithms, even those of 1 + x. Nothing if the levels are too alike to tell.
std::optional<double> growthOfSpread(std::span<const GeneSpread> genes) {
  constexpr std::size_t fewest = 4;
  if (genes.size() < 6 * fewest) return std::nullopt;
  const auto bright = genes.last(std::max(fewest, genes.size() / 10));
  const double top = quantileAmong(bright, &GeneSpread::level);
  if (top <= 0) return std::nullopt;
  const auto from = [&](double level) { return std::ranges::lower_bound(genes, level, {}, &GeneSpread::level); };
  const std::span fainter(from(top / 4), from(top / 2));
  if (fainter.size() < std::max(fewest, genes.size() / 100)) return std::nullopt;
  return std::log(quantileAmong(bright, &GeneSpread::deviation) / quantileAmong(fainter, &GeneSpread::deviation)) /
         std::log(top / quantileAmong(fainter, &GeneSpread::level));
}

/// By their range alone.
bool isUnlogged(const Census& census) {
  // Background-subtracted intensities go below zero, but never as far as they go above it.
  if (census.aboveHundred > 0.01 && census.aboveHundred > 3 * census.belowMinusHundred) return true;
  // A few numbers typed by hand are taken as they stand.
  if (census.count < 100 || census.negative > 0.001) return false;
  // Protein intensities gather between 2^10 and 2^45; linear values that ended there would gather near 0.
  if (census.most <= 45 && census.fractional > 0 && 2 * census.aboveTen > 1 - census.zero) return false;
  return census.aboveLogRange > 0.001 || (census.negative + census.zero == 0 && areRatios(census));
}

/// Of values from 0 to 25, which could be logarithms by their range.
std::optional<ScaleGuess> asSmallLinear(const Census& census, const std::vector<GeneSpread>& genes, int samples) {
  if (census.negative > 0 || census.count < 100) return std::nullopt;
  if (const auto growth = growthOfSpread(genes)) {
    // Arrays whose faint probes sit on a floor spread more as they rise too, but by a small share of their level.
    const auto bright = std::span(genes).last(genes.size() / 4);
    if (quantileAmong(bright, &GeneSpread::deviation) < 0.2 * quantileAmong(bright, &GeneSpread::level))
      return std::nullopt;
    // The spread of small counts grows as the square root.
    if (census.fractional == 0 && census.zero > 0.05 && *growth > 0.4)
      return ScaleGuess{FileScale::Log, FileScale::Counts};
    if (*growth > 0.8) return ScaleGuess{FileScale::Linear};
    if (*growth > 0.58) return ScaleGuess{FileScale::Log, FileScale::Linear};
  } else if (genes.size() >= 20 && samples >= 12 && census.zero < 0.1 && census.most > 1 && census.least < 1 &&
             quantileAmong(genes, &GeneSpread::skewness) > 0.9) {
    return ScaleGuess{FileScale::Log, FileScale::Linear};
  }
  return std::nullopt;
}

/// In base 2, a typical gene deviates by 0.4 or more, ratios pass 2.5 and levels pass 6.5.
ScaleGuess baseOfLogarithms(const Census& census, const std::vector<GeneSpread>& genes, int samples) {
  if (genes.size() < 40 || samples < 6) return {};
  const auto deviation = [&](double probability) { return quantileAmong(genes, &GeneSpread::deviation, probability); };
  const double levels = genes[genes.size() * 9 / 10].level - genes[genes.size() / 10].level;
  if (deviation(0.5) > 0.36) return {};
  const float extreme = std::max(census.most, -census.least);
  const bool ratios = census.negative > 0.25;
  // Rosetta's software, which many two-colour arrays went through, cuts log10 ratios off at a hundredfold.
  if (ratios && extreme == 2) return {FileScale::Log10};
  // Real genes differ in their spread or their level, and the spread of the bright ones does not grow.
  const bool narrow =
      ratios ? extreme < 2.5 && deviation(0.9) > 1.6 * deviation(0.1)
             : extreme > 1.5 && extreme < 6.5 && levels > 2 * deviation(0.5) && growthOfSpread(genes).value_or(0) < 0.3;
  return narrow ? ScaleGuess{FileScale::Log, FileScale::Log10} : ScaleGuess{};
}

/// RSEM and Salmon share out ambiguous reads, which leaves only some of their counts whole.
bool areCounts(const Census& census) {
  const double small = 1 - census.zero - census.aboveLogRange;
  return census.negative == 0 &&
         (census.fractional == 0 || (census.smallWhole > 0.01 && census.smallWhole > 0.3 * small));
}

bool isStandardised(const Matrix<float>& values) {
  if (values.columns() < 3) return false;
  int standard = 0;
  int other = 0;
  for (int gene = 0; gene < values.rows() && other * 10 <= values.rows(); ++gene) {
    const Moments moments = momentsOf(values.row(gene));
    if (moments.count < 2 || moments.variance == 0) continue;
    // The variance may have been divided by n or by n - 1.
    const bool fits =
        std::abs(moments.mean) < 0.02 && std::abs(moments.variance - 1) < 0.03 + 1.0 / (moments.count - 1);
    ++(fits ? standard : other);
  }
  return standard > 0 && standard >= 9 * other && other * 10 <= values.rows();
}

}  // namespace

ScaleGuess weighScale(const Matrix<float>& values, std::optional<Scale> stated) {
  const Census census = censusOf(values);
  if (isUnlogged(census)) {
    // The total of a handful of genes says nothing about sequencing depth.
    constexpr int fewestGenes = 20;
    const bool counts = stated ? stated == Scale::Counts : areCounts(census) && values.rows() >= fewestGenes;
    return {counts ? FileScale::Counts : FileScale::Linear};
  }
  if (census.negative > 0 && isStandardised(values)) return {FileScale::ZScore};
  // People take logarithms and keep the heading, so it is believed only where the numbers do not gainsay it.
  if (stated && census.negative == 0 &&
      (census.fractional == 0 || census.most > 25 || census.most < 1 || values.columns() < 4))
    return {stated == Scale::Counts ? FileScale::Counts : FileScale::Linear};
  // Neither small linear values nor narrow logarithms gather this high.
  if (census.aboveEight > 0.25) return {};
  const std::vector<GeneSpread> genes = spreadsOf(values);
  if (const auto linear = asSmallLinear(census, genes, values.columns()))
    return stated && linear->rival ? ScaleGuess{*linear->rival} : *linear;
  return baseOfLogarithms(census, genes, values.columns());
}

Scale cohortScaleOf(FileScale scale) {
  return scale == FileScale::Log10 || scale == FileScale::Ln ? Scale::Log : static_cast<Scale>(scale);
}

Scale guessScale(const Matrix<float>& values) { return cohortScaleOf(weighScale(values, std::nullopt).scale); }

void askForScale(const ScaleGuess& guess, const Matrix<float>& values) {
  const Census census = censusOf(values);
  const double deviation = quantileAmong(spreadsOf(values), &GeneSpread::deviation);
  const auto logarithms = [&](const char* label, FileScale scale, double base) {
    return Answer{label,
                  message("A typical gene varies ", std::round(100 * std::pow(base, deviation)) / 100, "-fold"),
                  {{"scale", nameOf(scale)}}};
  };
  const std::string range = message("The values run from ", census.least, " to ", census.most);
  const Answer base2 = logarithms("Logarithms to base 2", FileScale::Log, 2);
  if (guess.rival == FileScale::Log10) {
    ask(range + ", which is narrow for log2. Which logarithms are they?",
        {logarithms("Logarithms to base 10", FileScale::Log10, 10),
         logarithms("Natural logarithms", FileScale::Ln, std::numbers::e), base2});
  }
  ask(range + ", as logarithms do, but they spread as linear values do. Which are they?",
      {{guess.rival == FileScale::Counts ? "Counts" : "Linear values",
        "Their logarithms will be taken",
        {{"scale", nameOf(*guess.rival)}}},
       base2});
}

}  // namespace exprism
