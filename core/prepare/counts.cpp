#include "prepare/counts.h"

#include <cmath>
#include <numeric>

#include "base/parallel.h"
#include "base/summary.h"

namespace exprism {
namespace {

float readsIn(float count) { return count > 0 ? count : 0; }

double meanOfAll(std::span<const double> values) { return std::reduce(values.begin(), values.end()) / sizeOf(values); }

/// Runs task(sample, its counts of the genes) for every sample.
template <class Task>
void forEachLibrary(const Matrix<float>& counts, const Indices& genes, Progress& progress, Task&& task) {
  constexpr int samplesInCacheLine = 16;
  parallelBlocks(progress, counts.columns(), samplesInCacheLine, [&](int begin, int end) {
    auto block = Matrix<float>::uninitialised(end - begin, sizeOf(genes));
    for (int i = 0; i < sizeOf(genes); ++i) {
      for (int sample = begin; sample < end; ++sample) block(sample - begin, i) = readsIn(counts(genes[i], sample));
    }
    for (int sample = begin; sample < end; ++sample) task(sample, std::as_const(block).row(sample - begin));
  });
}

/// The library whose upper quartile is nearest the mean; among sparse libraries, the one that covers most genes.
int referenceLibrary(const Matrix<float>& counts, const Indices& genes, std::span<const double> sizes,
                     Progress& progress) {
  std::vector<double> quartiles(sizes.size());
  std::vector<double> coverage(sizes.size());
  forEachLibrary(counts, genes, progress, [&](int sample, std::span<const float> library) {
    quartiles[sample] = quantileOf(library, 0.75) / sizes[sample];
    for (const float count : library) coverage[sample] += std::sqrt(count);
  });
  if (quantileOf(quartiles, 0.5) < 1e-20)
    return static_cast<int>(std::ranges::max_element(coverage) - coverage.begin());
  const double mean = meanOfAll(quartiles);
  const auto nearest = std::ranges::min_element(quartiles, {}, [mean](double each) { return std::abs(each - mean); });
  return static_cast<int>(nearest - quartiles.begin());
}

/// The values that are left once a share is trimmed from each end. Ties stay or go together, by their mean rank.
class TrimmedRange {
 public:
  TrimmedRange(std::vector<double> values, double trim) {
    const int cut = static_cast<int>(sizeOf(values) * trim);
    const auto last = values.end() - 1 - cut;
    std::ranges::nth_element(values, values.begin() + cut);
    low_ = values[cut];
    std::nth_element(values.begin() + cut, last, values.end());
    high_ = *last;
    const auto survives = [&](double bound) {
      const auto below = std::ranges::count_if(values, [bound](double value) { return value < bound; });
      const double rank = static_cast<double>(below) + static_cast<double>(std::ranges::count(values, bound) + 1) / 2;
      return rank >= cut + 1 && rank <= sizeOf(values) - cut;
    };
    const bool keepsHigh = survives(high_);
    if (!survives(low_)) low_ = std::nextafter(low_, HUGE_VAL);
    if (!keepsHigh) high_ = std::nextafter(high_, -HUGE_VAL);
  }

  [[nodiscard]] bool holds(double value) const { return value >= low_ && value <= high_; }

 private:
  double low_;
  double high_;
};

/// What each gene of the reference library brings to a comparison.
struct ReferenceGene {
  double share = 0;
  double logShare = 0;
  double variance = 0;
};

/// The trimmed mean of the log2 ratios to the reference, each weighted by its precision.
double trimmedLogRatio(std::span<const float> library, double size, const std::vector<ReferenceGene>& reference,
                       const CountConstants& constants) {
  std::vector<double> ratios, levels, variances;
  for (auto* each : {&ratios, &levels, &variances}) each->reserve(library.size());
  for (int gene = 0; gene < sizeOf(library); ++gene) {
    const double count = library[gene];
    if (count == 0 || reference[gene].share == 0) continue;
    ratios.push_back(std::log2(count / size / reference[gene].share));
    levels.push_back((std::log2(count / size) + reference[gene].logShare) / 2);
    variances.push_back((size - count) / size / count + reference[gene].variance);
  }
  if (std::ranges::all_of(ratios, [](double ratio) { return std::abs(ratio) < 1e-6; })) return 0;
  const TrimmedRange keptRatios(ratios, constants.ratioTrim);
  const TrimmedRange keptLevels(levels, constants.levelTrim);
  double sum = 0;
  double weight = 0;
  for (int i = 0; i < sizeOf(ratios); ++i) {
    if (!keptRatios.holds(ratios[i]) || !keptLevels.holds(levels[i])) continue;
    sum += ratios[i] / variances[i];
    weight += 1 / variances[i];
  }
  return std::isfinite(sum / weight) ? sum / weight : 0;
}

}  // namespace

std::vector<double> librarySizesOf(const Matrix<float>& counts, Progress& progress) {
  std::vector<double> sizes(counts.columns());
  for (int gene = 0; gene < counts.rows(); ++gene) {
    progress.check();
    const auto row = counts.row(gene);
    for (int sample = 0; sample < counts.columns(); ++sample) sizes[sample] += readsIn(row[sample]);
  }
  // A library may have had reads only in genes that were dropped.
  std::ranges::replace(sizes, 0.0, 1.0);
  return sizes;
}

int defaultSmallestGroup(int samples) { return std::min(std::max(1, samples / 2), std::clamp(samples / 4, 3, 10)); }

Indices expressedGenes(const Matrix<float>& counts, int smallestGroup, Progress& progress,
                       const CountConstants& constants) {
  const std::vector<double> sizes = librarySizesOf(counts, progress);
  const double leastCpm = constants.leastCount / quantileOf(sizes, 0.5) * 1e6;
  const int excess = std::max(0, smallestGroup - constants.largeGroup);
  const double leastSamples = smallestGroup - excess + excess * constants.shareOfLargeGroup - 1e-14;
  std::vector<char> kept(counts.rows());
  parallelRows(progress, counts.rows(), counts.columns(), [&](int gene) {
    const auto row = counts.row(gene);
    int expressing = 0;
    double total = 0;
    for (int sample = 0; sample < sizeOf(row); ++sample) {
      expressing += row[sample] * 1e6 / sizes[sample] >= leastCpm ? 1 : 0;
      total += readsIn(row[sample]);
    }
    kept[gene] = static_cast<char>(expressing >= leastSamples && total >= constants.leastTotalCount);
  });
  return indicesWhere(counts.rows(), [&](int gene) { return kept[gene] != 0; });
}

std::vector<double> effectiveLibrarySizes(const Matrix<float>& counts, Progress& progress,
                                          const CountConstants& constants) {
  progress.stage("Normalising libraries");
  std::vector<double> sizes = librarySizesOf(counts, progress);
  const Indices genes = indicesWhere(counts.rows(), [&](int gene) {
    return std::ranges::any_of(counts.row(gene), [](float count) { return count > 0; });
  });
  if (genes.empty() || sizes.size() < 2) return sizes;
  const int chosen = referenceLibrary(counts, genes, sizes, progress);
  std::vector<ReferenceGene> reference;
  reference.reserve(genes.size());
  for (const int gene : genes) {
    const double count = readsIn(counts(gene, chosen));
    const double size = sizes[chosen];
    reference.push_back({count / size, std::log2(count / size), (size - count) / size / count});
  }
  std::vector<double> logFactors(sizes.size());
  forEachLibrary(counts, genes, progress, [&](int sample, std::span<const float> library) {
    logFactors[sample] = trimmedLogRatio(library, sizes[sample], reference, constants);
  });
  const double mean = meanOfAll(logFactors);
  for (int sample = 0; sample < sizeOf(sizes); ++sample) sizes[sample] *= std::exp2(logFactors[sample] - mean);
  return sizes;
}

void toModeratedLogCpm(Matrix<float>& counts, std::span<const double> librarySizes, Progress& progress,
                       const CountConstants& constants) {
  const double priorPerRead = constants.priorCount / meanOfAll(librarySizes);
  std::vector<double> perMillion(librarySizes.size());
  std::ranges::transform(librarySizes, perMillion.begin(),
                         [&](double size) { return 1e6 / (size * (1 + 2 * priorPerRead)); });
  const double prior = 1e6 * priorPerRead / (1 + 2 * priorPerRead);
  progress.stage("Converting counts");
  parallelRows(progress, counts.rows(), counts.columns(), [&](int gene) {
    const auto row = counts.row(gene);
    for (int sample = 0; sample < sizeOf(row); ++sample) {
      row[sample] = static_cast<float>(std::log2(std::max(row[sample], 0.0F) * perMillion[sample] + prior));
    }
  });
}

void toPlainLogCpm(Matrix<float>& counts, Progress& progress) {
  std::vector<double> factors = librarySizesOf(counts, progress);
  for (double& factor : factors) factor = 1e6 / factor;
  progress.stage("Converting counts");
  parallelRows(progress, counts.rows(), counts.columns(), [&](int gene) {
    const auto row = counts.row(gene);
    for (int sample = 0; sample < sizeOf(row); ++sample) {
      row[sample] = row[sample] <= 0 ? 0 : std::log2(static_cast<float>(1 + row[sample] * factors[sample]));
    }
  });
}

}  // namespace exprism
