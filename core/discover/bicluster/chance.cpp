#include "discover/bicluster/chance.h"

#include <bit>
#include <cmath>
#include <numbers>

#include "base/parallel.h"
#include "base/simd.h"
#include "base/summary.h"
#include "cluster/distances.h"
#include "cluster/selection.h"
#include "cluster/svd.h"
#include "stats/distributions.h"

namespace exprism {
namespace {

/// The most that the chance of any pattern's passing in independent genes may be.
constexpr double chanceLevel = 0.01;
/// Genes beyond these add little evidence and much time.
constexpr int mostTestedGenes = 1024;
/// More genes only add evidence, and most patterns that pass need no more than these.
constexpr int genesTestedFirst = 32;

double logChoose(int n, int k) {
  double sum = 0;
  for (int i = 0; i < std::min(k, n - k); ++i) sum += std::log((n - i) / (i + 1.0));
  return sum;
}

double innerProduct(std::span<const float> a, std::span<const float> b) {
  return simd::dot(a.data(), b.data(), sizeOf(a));
}

/// Minus the log of a bound on the chance that the best of so many independent genes reach these z-scores. For each
/// g, it joins two independent events: that g genes reach the g-th best p-value, and that those lie so far beyond it.
double evidenceOf(std::vector<double> scores, int genes) {
  std::ranges::sort(scores, std::greater<>());
  double logWays = 0;
  double total = 0;
  double best = 0;
  for (int g = 1; g <= sizeOf(scores); ++g) {
    const double minusLogP = -std::numbers::ln2 - logNormalTail(scores[g - 1]);
    logWays += std::log((genes - g + 1.0) / g);
    total += minusLogP;
    // The scores may be of only some genes. Those left out can raise the g-th p-value's bar to what chance gives.
    const double atBar = std::max(g * minusLogP, logWays);
    // The excess is a sum of exponential variables, whose tail has Chernoff's bound.
    const double excess = std::max<double>(total - atBar, g);
    best = std::max(best, atBar - logWays + excess - g - g * std::log(excess / g));
  }
  // Fisher's rule for the product of two p-values.
  return best - std::log1p(best);
}

/// Of a gene and a pattern, given a third thing with which they have the other two correlations.
double partialCorrelation(double between, double geneWithThird, double patternWithThird) {
  constexpr double rounding = 1e-4;
  const double left =
      (1 - geneWithThird * geneWithThird + rounding) * (1 - patternWithThird * patternWithThird + rounding);
  return (between - geneWithThird * patternWithThird) / std::sqrt(left);
}

/// For blocks whose genes rise in some of their samples and fall in others, as those of SSVD and Cheng-Church may:
/// the signs of the block's first principal component.
SamplePattern twoSidedPatternOf(const Matrix<float>& values, const Block& block, Progress& progress) {
  const std::span<const int> genes(block.genes.data(), std::min(sizeOf(block.genes), mostTestedGenes));
  const Pca pca = principalComponents(values.select(genes, block.samples), 1, progress);
  const int size = sizeOf(block.samples);
  SamplePattern pattern{std::vector<float>(values.columns()),
                        logChoose(values.columns(), size) + size * std::numbers::ln2};
  if (pca.explained.empty()) return pattern;
  for (int j = 0; j < size; ++j) pattern.contrast[block.samples[j]] = pca.scores(0, j) > 0 ? 1 : -1;
  centreToUnitLength(pattern.contrast);
  return pattern;
}

std::vector<float> correlationsOf(const Matrix<float>& values, const Indices& genes, const SamplePattern& pattern,
                                  Progress& progress) {
  std::vector<float> correlations(values.rows());
  const double total = std::accumulate(pattern.contrast.begin(), pattern.contrast.end(), 0.0);
  parallelRows(progress, sizeOf(genes), values.columns(), [&](int i) {
    const std::span<const float> row = values.row(genes[i]);
    const auto [count, mean, variance] = momentsOf(row);
    // The contrast sums to 0 but for rounding.
    const double product = innerProduct(row, pattern.contrast) - mean * total;
    if (variance > 0) correlations[genes[i]] = std::clamp<float>(product / std::sqrt(variance * (count - 1)), -1, 1);
  });
  return correlations;
}

}  // namespace

SamplePattern patternOf(const Bitset& group) {
  SamplePattern pattern{std::vector<float>(group.size()), logChoose(group.size(), group.count())};
  for (const int sample : group.members()) pattern.contrast[sample] = 1;
  centreToUnitLength(pattern.contrast);
  return pattern;
}

ChanceTest::ChanceTest(const Matrix<float>& values, int genesOffered)
    : values_(values),
      genesOffered_(std::max(genesOffered, values.rows())),
      normalScores_(values.rows()),
      scoreOfRank_(2 * values.columns() - 1),
      accepted_(1, std::vector<float>(values.columns())),
      followed_(values.rows()),
      explained_(values.rows()) {
  for (int step = 0; step < sizeOf(scoreOfRank_); ++step) {
    scoreOfRank_[step] = static_cast<float>(-normalTailQuantile((1 + step / 2.0) / (values.columns() + 1)));
  }
}

const std::vector<float>& ChanceTest::normalScores(int gene) {
  std::vector<float>& scores = normalScores_[gene];
  if (!scores.empty()) return scores;
  const std::vector<double> ranks = ranksOf(std::vector<double>(values_.row(gene).begin(), values_.row(gene).end()));
  scores.reserve(ranks.size());
  for (const double rank : ranks) scores.push_back(scoreOfRank_[std::lround(2 * (rank - 1))]);
  const auto mean = static_cast<float>(momentsOf(scores).mean);
  for (float& score : scores) score -= mean;
  return scores;
}

double ChanceTest::rankStatistic(int gene, const SamplePattern& pattern, int given, double overlap) {
  // Ties shrink the scores' variance but not the tail of their sum, so a variance below this lowers the statistic.
  constexpr double untiedVariance = 0.7;
  const std::vector<float>& scores = normalScores(gene);
  const double squares = innerProduct(scores, scores);
  if (squares == 0) return 0;
  const double length = std::sqrt(squares);
  const double correlation = partialCorrelation(innerProduct(scores, pattern.contrast) / length,
                                                innerProduct(scores, accepted_[given]) / length, overlap);
  return std::abs(correlation) * std::sqrt(std::min(squares / untiedVariance, values_.columns() - 1.0));
}

bool ChanceTest::passes(const SamplePattern& pattern, std::span<const float> correlations) {
  const int samples = values_.columns();
  // The level is shared among the sizes that a pattern may have.
  const double needed = pattern.logChoices + std::log(samples / chanceLevel);
  std::vector<double> overlaps;
  overlaps.reserve(accepted_.size());
  for (const auto& contrast : accepted_)
    overlaps.push_back(std::clamp(innerProduct(contrast, pattern.contrast), -1.0, 1.0));
  Indices given(values_.rows());
  std::vector<float> partial(values_.rows());
  for (int gene = 0; gene < values_.rows(); ++gene) {
    partial[gene] = correlations[gene];
    if (correlations[gene] == 0 || std::abs(correlations[gene]) > std::abs(explained_[gene])) continue;
    given[gene] = followed_[gene];
    partial[gene] = static_cast<float>(partialCorrelation(correlations[gene], explained_[gene], overlaps[given[gene]]));
  }
  // Ranking is the costly part: skip it if the plain values already fail, and stop as soon as the ranks suffice.
  const auto passesOnBest = [&](int most) {
    Indices genes = strongest(partial, most);
    std::erase_if(genes, [&](int gene) { return partial[gene] == 0; });
    std::vector<double> statistics;
    statistics.reserve(genes.size());
    for (const int gene : genes) statistics.push_back(std::abs(partial[gene]) * std::sqrt(samples));
    if (evidenceOf(statistics, genesOffered_) < needed) return false;
    statistics.clear();
    for (const int gene : genes) {
      statistics.push_back(rankStatistic(gene, pattern, given[gene], overlaps[given[gene]]));
      const bool due = std::has_single_bit(statistics.size()) || gene == genes.back();
      if (due && evidenceOf(statistics, genesOffered_) >= needed) return true;
    }
    return false;
  };
  return passesOnBest(genesTestedFirst) || passesOnBest(mostTestedGenes);
}

bool ChanceTest::admit(const SamplePattern& pattern, std::span<const float> correlations) {
  if (!passes(pattern, correlations)) return false;
  for (int gene = 0; gene < values_.rows(); ++gene) {
    if (std::abs(correlations[gene]) <= std::abs(explained_[gene])) continue;
    explained_[gene] = correlations[gene];
    followed_[gene] = sizeOf(accepted_);
  }
  accepted_.push_back(pattern.contrast);
  return true;
}

void ChanceTest::forgetAccepted() {
  accepted_.resize(1);
  std::ranges::fill(followed_, 0);
  std::ranges::fill(explained_, 0);
}

int dropChanceBlocks(const Matrix<float>& values, std::vector<Block>& blocks, Progress& progress) {
  progress.stage("Testing against chance", sizeOf(blocks));
  Progress inner = progress.nested();
  ChanceTest test(values);
  std::vector<Block> kept;
  for (Block& block : blocks) {
    const auto accepts = [&](const SamplePattern& pattern) {
      return test.admit(pattern, correlationsOf(values, block.genes, pattern, inner));
    };
    if (accepts(patternOf(Bitset(values.columns(), block.samples))) ||
        accepts(twoSidedPatternOf(values, block, inner))) {
      kept.push_back(std::move(block));
    }
    progress.advance();
  }
  const int dropped = sizeOf(blocks) - sizeOf(kept);
  blocks = std::move(kept);
  return dropped;
}

}  // namespace exprism
