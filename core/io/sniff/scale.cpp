#include "io/sniff/scale.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/question.h"
#include "base/simd.h"
#include "base/summary.h"
#include "io/sniff/log_base.h"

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

/// Four values at a time, since this runs once and so is never optimised by the engine. NaN passes no test.
template <class Test>
int countWhere(std::span<const float> padded, Test holds) {
  simd::Vector<std::int32_t> counts{};
  for (std::size_t at = 0; at < padded.size(); at += simd::lanes<float>) counts -= holds(simd::load(&padded[at]));
  return simd::sum(counts);
}

Census censusOf(const Matrix<float>& values) {
  constexpr std::size_t enough = 200'000;
  constexpr int fewestSamples = 8;
  const int step =
      std::clamp(static_cast<int>(values.cells().size() / enough), 1, 1 + values.columns() / fewestSamples);
  const std::size_t taken = static_cast<std::size_t>(values.rows()) * ((values.columns() + step - 1) / step);
  std::vector<float> some(taken - taken % simd::lanes<float> + simd::lanes<float>, missing);
  float* next = some.data();
  float least = HUGE_VALF;
  float most = -HUGE_VALF;
  for (int gene = 0; gene < values.rows(); ++gene) {
    const std::span row = values.row(gene);
    for (std::size_t sample = 0; sample < row.size(); sample += step) {
      least = std::min(least, row[sample]);
      most = std::max(most, row[sample]);
      *next++ = row[sample];
    }
  }
  const int count = countWhere(some, [](auto four) { return four >= -HUGE_VALF; });
  if (count == 0) return {};
  const auto shareOf = [&](auto holds) { return static_cast<double>(countWhere(some, holds)) / count; };
  const auto above = [&](float bound) { return shareOf([bound](auto four) { return four > bound; }); };
  const auto below = [&](float bound) { return shareOf([bound](auto four) { return four < bound; }); };
  const auto hasFraction = [](auto four) { return four > __builtin_elementwise_floor(four); };
  return {.count = count,
          .fractional = shareOf(hasFraction),
          .negative = below(0),
          .zero = shareOf([](auto four) { return four == 0; }),
          .belowQuarter = below(0.25F),
          .belowHalf = below(0.5F),
          .aboveTwo = above(2),
          .aboveFour = above(4),
          .aboveEight = above(8),
          .aboveLogRange = above(25),
          .smallWhole = shareOf([&](auto four) { return (four >= 1) & (four <= 25) & ~hasFraction(four); }),
          .aboveHundred = above(100),
          .belowMinusHundred = below(-100),
          .aboveTen = above(10),
          .least = least,
          .most = most};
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

/// How real logarithms look. The figures are from public arrays and RNA-seq.
struct UsualLogarithms {
  /// In base 2, a typical gene deviates by more than this, and the largest ratio is beyond that.
  static constexpr double deviation = 0.36;
  static constexpr double largestRatio = 2.5;
  /// In base 2, the highest level among some hundreds of genes lies between these, in any usual unit. The lower is
  /// just above the natural logarithm of 65,535, where scanners saturate.
  static constexpr double lowestTop = 11.2;
  static constexpr double highestTop = 22;
  static constexpr int genesToReachTop = 500;
  /// Fewer genes or samples say nothing by their range.
  static constexpr int fewestGenes = 40;
  static constexpr int fewestSamples = 6;
};

/// The other base that the range and the spread of the values fit, if they do not fit base 2.
std::optional<FileScale> baseByRange(const Census& census, const std::vector<GeneSpread>& genes, int samples,
                                     bool hasRealGenes) {
  using Usual = UsualLogarithms;
  if (sizeOf(genes) < Usual::fewestGenes) return std::nullopt;
  const auto deviation = [&](double probability) { return quantileAmong(genes, &GeneSpread::deviation, probability); };
  const double levels = genes[genes.size() * 9 / 10].level - genes[genes.size() / 10].level;
  // Real genes differ in their level, unless they are ratios, and in their spread.
  const bool differInLevel = levels > 2 * deviation(0.5);
  const bool differInSpread = deviation(0.9) > 1.6 * deviation(0.1);
  const float extreme = std::max(census.most, -census.least);
  if (samples >= Usual::fewestSamples && deviation(0.5) <= Usual::deviation) {
    const bool narrow = census.negative > 0.25 ? extreme < Usual::largestRatio && differInSpread
                                               : extreme > 1.5 && extreme * std::log2(10) < Usual::highestTop &&
                                                     differInLevel && growthOfSpread(genes).value_or(0) < 0.3;
    if (narrow) return FileScale::Log10;
  }
  // Ratios, and values centred by gene or by sample, have no top to reach.
  const bool areLevels = differInLevel && genes[genes.size() * 9 / 10].level > 0.2 * census.most &&
                         (census.negative == 0 || genes[genes.size() / 2].level > 0.05 * census.most);
  if (!hasRealGenes || !areLevels || !differInSpread || census.most >= Usual::lowestTop) return std::nullopt;
  const auto fits = [&](FileScale scale) {
    const double top = census.most * std::log2(baseOf(scale));
    return top >= Usual::lowestTop && top <= Usual::highestTop;
  };
  if (fits(FileScale::Log10) && sizeOf(genes) >= Usual::genesToReachTop / 5) return FileScale::Log10;
  // Levels that go below 0 and stay low in every base have had a background taken off.
  const bool mayBeNatural = fits(FileScale::Ln) || census.negative == 0;
  return mayBeNatural && sizeOf(genes) >= Usual::genesToReachTop ? std::optional(FileScale::Ln) : std::nullopt;
}

/// Range and words settle the base together; either alone makes it a question.
ScaleGuess weighBase(const Census& census, std::optional<FileScale> byRange, std::optional<FileScale> stated) {
  const float extreme = std::max(census.most, -census.least);
  // Rosetta's software, which many two-colour arrays went through, cuts log10 ratios off at a hundredfold.
  if (byRange && census.negative > 0.25 && extreme == 2)
    return {.scale = FileScale::Log10, .evidence = "The values are narrow ratios cut off at 2, as log10 ratios are."};
  if (stated == FileScale::Log) return {};
  if (!stated || extreme * std::log2(baseOf(*stated)) > UsualLogarithms::highestTop) return {FileScale::Log, byRange};
  const std::string words = message("The file speaks of ", stated == FileScale::Ln ? "natural logarithms" : "log10");
  if (byRange == stated) return {.scale = *stated, .evidence = words + ", and the range of its values agrees."};
  return {FileScale::Log, stated, words + "."};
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

ScaleGuess weighScale(const Matrix<float>& values, const ScaleHints& hints) {
  const std::optional<Scale> stated = hints.measure;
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
  if (census.most * std::numbers::log2e > UsualLogarithms::highestTop + 3) return {};
  if (const auto proven = provenBase(values)) {
    return {.scale = proven->scale,
            .evidence = message("Taken as ", proven->scale == FileScale::Ln ? "natural logarithms" : "log10",
                                ", the values turn back into ", proven->unlogged, ".")};
  }
  // Neither small linear values nor logarithms to another base gather this high.
  if (census.aboveEight > 0.25 && census.most >= UsualLogarithms::lowestTop) return weighBase(census, {}, hints.base);
  const std::vector<GeneSpread> genes = spreadsOf(values);
  if (const auto linear = census.aboveEight > 0.25 ? std::nullopt : asSmallLinear(census, genes, values.columns()))
    return stated && linear->rival ? ScaleGuess{*linear->rival} : *linear;
  return weighBase(census, baseByRange(census, genes, values.columns(), hints.hasRealGenes), hints.base);
}

Scale cohortScaleOf(FileScale scale) {
  return scale == FileScale::Log10 || scale == FileScale::Ln ? Scale::Log : static_cast<Scale>(scale);
}

Scale guessScale(const Matrix<float>& values) { return cohortScaleOf(weighScale(values, {}).scale); }

void askForScale(const ScaleGuess& guess, const Matrix<float>& values) {
  const Census census = censusOf(values);
  const double deviation = quantileAmong(spreadsOf(values), &GeneSpread::deviation);
  const auto logarithms = [&](const char* label, FileScale scale) {
    const double fold = std::round(100 * std::pow(baseOf(scale), deviation)) / 100;
    const std::string top =
        message("highest value is ", withCommas(std::llround(std::pow(baseOf(scale), std::min(census.most, 18.0F)))),
                " unlogged");
    return Answer{label,
                  std::isnan(fold) ? "The " + top : message("A typical gene varies ", fold, "-fold; the ", top),
                  {{"scale", nameOf(scale)}}};
  };
  const std::string range = message("The values run from ", census.least, " to ", census.most);
  const Answer base2 = logarithms("Logarithms to base 2", FileScale::Log);
  if (guess.rival == FileScale::Log10 || guess.rival == FileScale::Ln) {
    std::vector answers{logarithms("Logarithms to base 10", FileScale::Log10),
                        logarithms("Natural logarithms", FileScale::Ln), base2};
    if (guess.rival == FileScale::Ln) std::swap(answers[0], answers[1]);
    ask(message(range, guess.evidence.empty() ? ", which is narrow for log2." : ". " + guess.evidence,
                " Which logarithms are they?"),
        std::move(answers));
  }
  ask(range + ", as logarithms do, but they spread as linear values do. Which are they?",
      {{guess.rival == FileScale::Counts ? "Counts" : "Linear values",
        "Their logarithms will be taken",
        {{"scale", nameOf(*guess.rival)}}},
       base2});
}

}  // namespace exprism
