#include "discover/bicluster/las.h"

#include <bit>
#include <cmath>

#include "base/bitset.h"
#include "base/lane_bits.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/set_bits.h"
#include "base/simd.h"
#include "base/summary.h"
#include "stats/distributions.h"
#include "stats/hypergeometric.h"

namespace exprism {
namespace {

constexpr int searchesPerRound = 50;
constexpr int mostAlternations = 200;

/// A radix sort, since sorting by comparison would take half of the whole search.
[[gnu::noinline]] void sortDescending(std::vector<float>& values, std::vector<float>& spare) {
  const auto keyOf = [](float value) {
    const auto bits = std::bit_cast<std::int32_t>(value);
    return static_cast<std::uint32_t>(bits ^ (~(bits >> 31) & INT32_MAX));
  };
  std::array<std::array<int, 256>, 4> starts{};
  for (const float value : values) {
    for (int byte = 0; byte < 4; ++byte) ++starts[byte][keyOf(value) >> (8 * byte) & 255];
  }
  spare.resize(values.size());
  for (int byte = 0; byte < 4; ++byte) {
    auto& start = starts[byte];
    std::exclusive_scan(start.begin(), start.end(), start.begin(), 0);
    for (const float value : values) spare[start[keyOf(value) >> (8 * byte) & 255]++] = value;
    values.swap(spare);
  }
}

/// The matrix seen from one side, with that side's terms of the score.
struct Lines {
  explicit Lines(Matrix<float> lines) : values(std::move(lines)) {
    const Hypergeometric counts(values.rows());
    for (int size = 0; size <= values.rows(); ++size) {
      logChoices.push_back(counts.logChoose(values.rows(), size));
      inverseRoots.push_back(size > 0 ? 1 / std::sqrt(size) : 0);
    }
  }

  Matrix<float> values;
  std::vector<double> logChoices;
  std::vector<double> inverseRoots;
};

/// The chosen genes or samples of one search, and every line's sum over those chosen on the other side.
struct Selection {
  explicit Selection(const Lines& lines) : lines(lines), sums(lines.values.rows()), chosen(sizeOf(sums)) {}

  /// Late in a search few members change, so the other side's sums are corrected rather than made anew.
  void toggle(int line, float sign, Selection& other) {
    const bool joins = !chosen.test(line);
    joins ? chosen.set(line) : chosen.reset(line);
    size += joins ? 1 : -1;
    simd::addScaled(other.sums.data(), &lines.values(line, 0), joins ? sign : -sign, sizeOf(other.sums));
  }

  /// Chooses the lines whose sum reaches the cut. Returns whether any changed.
  [[gnu::noinline]] bool chooseFrom(float cut, float sign, Selection& other) {
    bool changed = false;
    for (int first = 0; first < sizeOf(sums); first += 64) {
      const std::uint64_t reaching =
          simd::bitsWhere(std::span(sums).subspan(first), [cut](auto sum) { return sum >= cut; });
      const std::uint64_t differing = reaching ^ chosen.words()[first / 64];
      forEachBit(differing, first, [&](int line) { toggle(line, sign, other); });
      changed = changed || differing != 0;
    }
    return changed;
  }

  /// Between the last sum wanted and the next. At most half of the lines are ever wanted.
  [[nodiscard]] float cutForSize(int wanted) const {
    const double halfway = quantileOf(sums, (sizeOf(sums) - wanted - 0.5) / (sizeOf(sums) - 1));
    const auto cut = static_cast<float>(halfway);
    return cut < halfway ? std::nextafter(cut, HUGE_VALF) : cut;
  }

  [[gnu::noinline]] float cutForScore(const Selection& other) {
    ranked = sums;
    sortDescending(ranked, spare);
    // The tail term is z^2 / 2 plus a small part that rises with z, so few sizes need the exact score.
    zScores.resize(ranked.size());
    const auto rough = [&](int last) { return zScores[last] * zScores[last] / 2 - lines.logChoices[last + 1]; };
    const auto exact = [&](int last) { return -logNormalTail(zScores[last]) - lines.logChoices[last + 1]; };
    const double otherFactor = other.lines.inverseRoots[other.size];
    double total = 0;
    double highest = 0;
    int best = 0;
    double bestRough = -HUGE_VAL;
    for (int last = 0; last < sizeOf(ranked); ++last) {
      total += ranked[last];
      zScores[last] = simd::max(0.0, total * lines.inverseRoots[last + 1] * otherFactor);
      highest = simd::max(highest, zScores[last]);
      if (const double score = rough(last); score > bestRough) {
        bestRough = score;
        best = last;
      }
    }
    const double mostExtra = -logNormalTail(highest) - highest * highest / 2;
    double bestScore = exact(best);
    for (int last = 0; last < sizeOf(ranked); ++last) {
      if (rough(last) + mostExtra <= bestScore) continue;
      if (const double score = exact(last); score > bestScore) {
        bestScore = score;
        best = last;
      }
    }
    return ranked[best];
  }

  const Lines& lines;
  std::vector<float> sums;
  Bitset chosen;
  int size = 0;
  std::vector<float> ranked;
  std::vector<float> spare;
  std::vector<double> zScores;
};

/// Only the best of all searches has its members ranked, so each keeps their sums.
struct LasFind {
  Block block;
  std::vector<float> geneSums;
  std::vector<float> sampleSums;
};

/// A sign of -1 looks for a low block.
LasFind searchOnce(const Lines& byGene, const Lines& bySample, float sign, Random random) {
  const int geneCount = byGene.values.rows();
  const int sampleCount = bySample.values.rows();
  const int height = 1 + random.below((geneCount + 1) / 2);
  const int width = 1 + random.below((sampleCount + 1) / 2);
  Selection genes(byGene);
  Selection samples(bySample);
  for (const int sample : random.sample(sampleCount, width)) samples.toggle(sample, sign, genes);
  for (int i = 0; i < mostAlternations; ++i) {
    genes.chooseFrom(genes.cutForSize(height), sign, samples);
    if (!samples.chooseFrom(samples.cutForSize(width), sign, genes)) break;
  }
  for (int i = 0; i < mostAlternations; ++i) {
    genes.chooseFrom(genes.cutForScore(samples), sign, samples);
    if (!samples.chooseFrom(samples.cutForScore(genes), sign, genes)) break;
  }
  Block block{.genes = genes.chosen.members(), .samples = samples.chosen.members()};
  double total = 0;
  for (const int gene : block.genes) total += genes.sums[gene];
  const double mean = total / genes.size / samples.size;
  block.score = -logNormalTail(mean * std::sqrt(1.0 * genes.size * samples.size)) - byGene.logChoices[genes.size] -
                bySample.logChoices[samples.size];
  block.details["mean"] = sign * mean;
  return {block, pick(genes.sums, block.genes), pick(samples.sums, block.samples)};
}

Block bestBlock(const Lines& byGene, const Lines& bySample, const LasOptions& options, ScoreDirection direction,
                std::uint64_t seed, Progress& progress) {
  LasFind found;
  Block& best = found.block;
  std::vector<double> scores;
  const auto agreesWithBest = [&](double score) { return score >= best.score - 1e-3 * std::abs(best.score); };
  while (sizeOf(scores) < options.searches &&
         std::ranges::count_if(scores, agreesWithBest) < options.agreeingSearches) {
    std::vector<LasFind> round(std::min(searchesPerRound, options.searches - sizeOf(scores)));
    parallelFor(progress, sizeOf(round), [&](int i) {
      const bool low = direction == ScoreDirection::Down || (direction == ScoreDirection::Both && i % 2 == 1);
      round[i] = searchOnce(byGene, bySample, low ? -1 : 1, Random(seed, sizeOf(scores) + i));
    });
    for (LasFind& each : round) {
      scores.push_back(each.block.score);
      if (best.genes.empty() || each.block.score > best.score) found = std::move(each);
    }
  }
  best.genes = pick(best.genes, orderOf(found.geneSums, std::greater<>()));
  best.samples = pick(best.samples, orderOf(found.sampleSums, std::greater<>()));
  return best;
}

}  // namespace

void LasOptions::describe(OptionSheet& sheet) {
  const Names las{"las"};
  sheet.add("minScore", minScore, "Lowest score", "The search stops at the first bicluster that scores less.")
      .atLeast(0)
      .when("method", las);
  sheet.add("searches", searches, "Searches", "The most random starts to try for each bicluster.")
      .between(1, 100'000)
      .advanced()
      .when("method", las);
  sheet
      .add("agreeingSearches", agreeingSearches, "Agreeing searches",
           "Tries no more starts once this many have reached the best score.")
      .atLeast(1)
      .advanced()
      .when("method", las);
  sheet.add("dampTails", dampTails, "Damp outliers", "Shrinks extreme values logarithmically before searching.")
      .advanced()
      .when("method", las);
}

BlockSearch searchLas(const Matrix<float>& values, const LasOptions& options, ScoreDirection direction, int count,
                      int seed, Progress& progress) {
  progress.stage("Searching for large averages", count);
  Lines bySample(values.transposed());
  standardiseRows(bySample.values, progress);
  if (options.dampTails) {
    for (float& value : bySample.values.cells()) value = std::copysign(std::log1p(std::abs(value)), value);
    standardiseRows(bySample.values, progress);
  }
  Lines byGene(bySample.values.transposed());

  BlockSearch search{.scoreName = "LAS score"};
  Random seeds(seed);
  while (sizeOf(search.blocks) < count) {
    Block block = bestBlock(byGene, bySample, options, direction, seeds.bits(), progress);
    if (block.score < options.minScore) {
      search.notes.push_back(message("The search stopped at a block with a score under ", options.minScore, "."));
      break;
    }
    const auto mean = static_cast<float>(block.details["mean"]);
    for (const int gene : block.genes) {
      for (const int sample : block.samples) bySample.values(sample, gene) = byGene.values(gene, sample) -= mean;
    }
    search.blocks.push_back(std::move(block));
    progress.advance();
  }
  sortByScore(search.blocks);
  markDownGenes(values, search.blocks, progress);
  return search;
}

}  // namespace exprism
