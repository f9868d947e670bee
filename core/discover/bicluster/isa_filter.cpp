#include "discover/bicluster/isa_filter.h"

#include <cmath>

#include "base/parallel.h"
#include "base/random.h"
#include "base/summary.h"
#include "stats/distributions.h"
#include "stats/multiple_testing.h"

namespace exprism {
namespace {

constexpr int largeCells = 10'000'000;
constexpr int noiseSeeds = 20;
/// Modules of noise that hold so many genes differ little in robustness, and take the longest to find.
constexpr int broadGenes = 400;
constexpr int noiseSeedsIfBroad = 5;
constexpr double memberFdr = 0.01;
/// Apart from the streams that draw the seeds.
constexpr std::uint64_t shuffleStreams = 1ULL << 32;

IsaMatrix shuffled(Matrix<float> values, ChanceFilter filter, int seed, Progress& progress) {
  if (filter == ChanceFilter::Robustness) {
    Random(seed, shuffleStreams).shuffle(values.cells());
  } else {
    parallelRows(progress, values.rows(), values.columns(),
                 [&](int gene) { Random(seed, shuffleStreams + gene).shuffle(values.row(gene)); });
  }
  return {values, progress, precisionFor(values, filter)};
}

/// New random seeds, as large as those given, for each pair of thresholds.
std::vector<IsaModule> seedsForNoise(const IsaMatrix& matrix, const std::vector<IsaModule>& seeds, MatrixSide side,
                                     bool isLarge, Random random) {
  std::map<BothSides<double>, int> sizes;
  for (const IsaModule& seed : seeds) sizes.try_emplace(seed.thresholds, sizeOf(seed.signatures[side].members));
  std::vector<IsaModule> noise;
  for (const auto& [thresholds, size] : sizes) {
    const bool areBroad = isLarge && matrix.size(MatrixSide::Genes) * normalTail(thresholds.genes) >= broadGenes;
    for (int i = 0; i < (areBroad ? noiseSeedsIfBroad : noiseSeeds); ++i) {
      noise.push_back({.thresholds = thresholds});
      noise.back().signatures[side] = Signature::of(random.sample(matrix.size(side), size));
    }
  }
  return noise;
}

/// The best of one shuffle is beaten by the best of another half of the time, but seldom by much.
double significanceBar(const std::vector<double>& noise) {
  const double best = std::ranges::max(noise);
  const double spread = noise.size() > 1 ? std::sqrt(momentsOf(noise).variance) : 0;
  return best + std::max(0.1 * best, 3 * spread);
}

/// Those candidates whose profile, of this length, correlates with the pattern that gave them their scores.
Signature significantMembers(const Signature& candidates, std::span<const float> scores, int population,
                             const Signature& pattern, int length) {
  const double scale = pattern.spread(length) * std::sqrt(length - 1);
  if (scale == 0) return {};
  // All were tested, and the candidates hold the smallest p-values.
  const double testsForEach = static_cast<double>(population) / sizeOf(candidates.members);
  std::vector<double> pValues;
  for (const int member : candidates.members) {
    const double squared = std::min(std::pow(scores[member] / scale, 2), 1 - 1e-12);
    const double z = std::sqrt(-(length - 2) * std::log1p(-squared));
    pValues.push_back(std::min(1.0, normalTail(z) * testsForEach));
  }
  const std::vector<double> rates = benjaminiHochberg(pValues);
  const Indices kept = indicesWhere(sizeOf(rates), [&](int i) { return rates[i] < memberFdr; });
  return {pick(candidates.members, kept), pick(candidates.scores, kept)};
}

}  // namespace

IsaPrecision precisionFor(const Matrix<float>& values, ChanceFilter filter) {
  const bool isLarge = sizeOf(values.cells()) > largeCells;
  return isLarge && filter == ChanceFilter::Significance ? IsaPrecision::Coarse : IsaPrecision::Full;
}

RobustnessBars robustnessOfNoise(const Matrix<float>& values, const std::vector<IsaModule>& seeds,
                                 const IsaRules& rules, ChanceFilter filter, int seed, Progress& progress) {
  if (filter == ChanceFilter::None) return {};
  progress.stage("Shuffling");
  const bool asIsa2 = filter == ChanceFilter::Robustness;
  const IsaMatrix matrix = shuffled(values, filter, seed, progress);
  const bool isLarge = precisionFor(values, filter) == IsaPrecision::Coarse;
  auto noise = asIsa2 ? seeds : seedsForNoise(matrix, seeds, rules.seeded, isLarge, Random(seed, shuffleStreams - 1));
  progress.stage("Searching shuffled data", sizeOf(noise));
  iterateIsa(matrix, noise, rules, progress);
  std::erase_if(noise, [&](const IsaModule& module) { return module.isEmpty() || (asIsa2 && !module.converged); });
  measureRobustness(matrix, noise, progress);

  std::map<BothSides<double>, std::vector<double>> found;
  for (const IsaModule& module : noise) found[module.thresholds].push_back(module.robustness);
  RobustnessBars bars;
  for (const auto& [thresholds, each] : found)
    bars[thresholds] = asIsa2 ? std::ranges::max(each) : significanceBar(each);
  return bars;
}

void dropChanceMembers(const IsaMatrix& matrix, std::vector<IsaModule>& modules, Progress& progress) {
  for (const MatrixSide side : {MatrixSide::Genes, MatrixSide::Samples}) {
    forEachScore(matrix, side, modules, progress, [&](IsaModule& module, std::span<const float> scores) {
      module.signatures[side] = significantMembers(module.signatures[side], scores, matrix.size(side),
                                                   module.signatures[opposite(side)], matrix.size(opposite(side)));
    });
  }
  std::erase_if(modules, [](const IsaModule& module) {
    return module.signatures.genes.members.size() < 2 || module.signatures.samples.members.size() < 2;
  });
}

}  // namespace exprism
