#include "discover/bicluster/consensus/modules.h"

#include <cmath>

#include "base/parallel.h"
#include "base/products.h"
#include "base/random.h"
#include "base/simd.h"

namespace exprism::consensus {
namespace {

/// The genes that follow a pattern nearly as closely as the best do, or within sampling error of that.
Indices closestGenes(std::span<const float> correlations, int samples, int most) {
  Indices genes = strongest(correlations, most);
  const double top = std::abs(correlations[genes[std::min(2, sizeOf(genes) - 1)]]);
  const double floor = std::min(0.8 * top, top - 3 * (1 - top * top) / std::sqrt(samples));
  std::erase_if(genes, [&](int gene) { return std::abs(correlations[gene]) < floor; });
  return genes;
}

/// The genes are rows of the cohort, and the weights apply to them as standardised.
Boundary boundaryOfSum(const Panel& panel, const Indices& genes, std::span<const float> weights) {
  std::vector<float> scores(panel.samples());
  float total = 0;
  for (int i = 0; i < sizeOf(genes); ++i) {
    if (weights[i] == 0) continue;
    const float factor = weights[i] / panel.correlations.lengths()[genes[i]];
    simd::addScaled(scores.data(), &panel.values(genes[i], 0), factor, panel.samples());
    total += factor;
  }
  simd::addScaled(scores.data(), panel.levels.data(), -total, panel.samples());
  return boundaryOf(scores, panel.smallestGroup());
}

/// A module holds too few of a small group's genes to place every member. So each boundary is drawn again from its best
/// markers in the whole cohort, for as long as that opens a wider gap.
void sharpen(const Panel& panel, std::vector<Boundary>& splits, Progress& progress) {
  Indices moving = allIndices(sizeOf(splits));
  for (int round = 0; round < panel.settings.sharpeningRounds && !moving.empty(); ++round) {
    std::vector<Bitset> groups;
    groups.reserve(moving.size());
    for (const int i : moving) groups.push_back(splits[i].high);
    const Matrix<float> correlations = panel.correlations.of(groups, progress);
    parallelFor(progress, sizeOf(moving), [&](int k) {
      const Indices genes = closestGenes(correlations.row(k), panel.samples(), panel.settings.sharpeningGenes);
      Boundary next = boundaryOfSum(panel, genes, pick(correlations.row(k), genes));
      const bool isWider = panel.admits(next.high) && next.gap > std::max(splits[moving[k]].gap, 0.0);
      if (isWider) splits[moving[k]] = std::move(next);
      if (!isWider || splits[moving[k]].high == groups[k]) moving[k] = -1;
    });
    std::erase(moving, -1);
  }
}

/// A weighted sum of genes of the panel, of unit length.
struct Module {
  Indices genes;
  std::vector<float> weights;
  /// Of each gene of the panel with the sum.
  std::vector<float> correlations;

  [[nodiscard]] double correlationWith(const Module& other) const {
    double sum = 0;
    for (int i = 0; i < sizeOf(genes); ++i) sum += weights[i] * other.correlations[genes[i]];
    return sum;
  }
};

/// Works on the genes' correlation matrix alone, so that a step costs the same however many samples there are.
class ModuleSearch {
 public:
  ModuleSearch(const Panel& panel, Progress& progress)
      : panel_(panel),
        settings_(panel.settings),
        between_(rowProducts(panel.unit, progress)),
        unclaimed_(between_.rows(), 1) {
    for (int gene = 0; gene < between_.rows(); ++gene) between_(gene, gene) = 0;
  }

  /// Starts from each gene and its nearest neighbours, the tightest first.
  void seedFromGenes(Progress& progress) {
    std::vector<Indices> nearest(between_.rows());
    std::vector<float> cohesion(between_.rows());
    parallelRows(progress, between_.rows(), between_.rows(), [&](int gene) {
      nearest[gene] = strongest(between_.row(gene), settings_.neighbours);
      for (const int other : nearest[gene]) cohesion[gene] += std::abs(between_(gene, other));
    });
    std::vector<bool> visited(between_.rows());
    int seeds = 0;
    for (const int gene : orderOf(cohesion, std::greater<>())) {
      if (seeds == settings_.geneSeeds || sizeOf(modules_) == settings_.modulesPerSeeding) break;
      if (visited[gene] ||
          2 * std::ranges::count_if(nearest[gene], [&](int g) { return visited[g]; }) > settings_.neighbours) {
        continue;
      }
      progress.check();
      ++seeds;
      Module module{nearest[gene], pick(between_.row(gene), nearest[gene])};
      module.genes.push_back(gene);
      module.weights.push_back(cohesion[gene] / settings_.neighbours);
      for (const int member : module.genes) visited[member] = true;
      settle(module);
      for (const int member : closestGenes(module.correlations, panel_.samples(), between_.rows()))
        visited[member] = true;
      keepIfNew(std::move(module));
    }
  }

  /// A group of a few samples barely correlates its genes, but stands out in each of its samples. So this starts from
  /// single samples' most extreme genes, among those that no module explains.
  void seedFromSamples(int seed, Progress& progress) {
    const double explained = std::min(0.7, 6 / std::sqrt(panel_.samples()));
    for (const Module& module : modules_) {
      const double floor = std::max<double>(explained, std::abs(module.correlations[module.genes.front()]) / 2);
      for (int gene = 0; gene < between_.rows(); ++gene) {
        if (std::abs(module.correlations[gene]) > floor) unclaimed_[gene] = 0;
      }
    }
    if (std::ranges::count(unclaimed_, 1) < settings_.moduleGenes) return;
    const Indices samples = Random(seed).sample(panel_.samples(), std::min(settings_.sampleSeeds, panel_.samples()));
    std::vector<Module> found(samples.size());
    std::vector<double> coherence(samples.size());
    parallelFor(progress, sizeOf(samples), [&](int i) {
      std::vector<float> profile(unclaimed_);
      for (int gene = 0; gene < sizeOf(profile); ++gene) profile[gene] *= panel_.unit(gene, samples[i]);
      found[i].genes = strongest(profile, settings_.moduleGenes);
      found[i].weights = pick(profile, found[i].genes);
      settle(found[i]);
      for (const int gene : found[i].genes) coherence[i] += std::pow(found[i].correlations[gene], 2);
    });
    const int most = sizeOf(modules_) + settings_.modulesPerSeeding;
    for (const int i : orderOf(coherence, std::greater<>())) {
      if (sizeOf(modules_) < most) keepIfNew(std::move(found[i]));
    }
  }

  [[nodiscard]] const std::vector<Module>& modules() const { return modules_; }

 private:
  /// Sets the correlations, leaving out each member's own term, which would hold chance members in the module.
  void correlate(Module& module) const {
    module.correlations.assign(between_.rows(), 0);
    double squares = 0;
    for (int i = 0; i < sizeOf(module.genes); ++i) {
      simd::addScaled(module.correlations.data(), &between_(module.genes[i], 0), module.weights[i], between_.rows());
      squares += module.weights[i] * module.weights[i];
    }
    const auto scale = static_cast<float>(1 / std::sqrt(std::max(squares + module.correlationWith(module), 1e-12)));
    for (float& weight : module.weights) weight *= scale;
    for (float& correlation : module.correlations) correlation *= scale;
  }

  /// Replaces the genes by those that follow their sum best, until they stay the same.
  void settle(Module& module) const {
    correlate(module);
    for (int step = 0; step < settings_.moduleSteps; ++step) {
      for (int gene = 0; gene < between_.rows(); ++gene) module.correlations[gene] *= unclaimed_[gene];
      Indices genes = closestGenes(module.correlations, panel_.samples(), settings_.moduleGenes);
      const bool settled = std::ranges::is_permutation(genes, module.genes);
      module.weights = pick(module.correlations, genes);
      module.genes = std::move(genes);
      correlate(module);
      if (settled) break;
    }
    for (int i = 0; i < sizeOf(module.genes); ++i) module.correlations[module.genes[i]] += module.weights[i];
  }

  void keepIfNew(Module module) {
    const auto same = [&](const Module& other) {
      return std::abs(module.correlationWith(other)) > settings_.sameScore;
    };
    if (std::ranges::none_of(modules_, same)) modules_.push_back(std::move(module));
  }

  const Panel& panel_;
  const ConsensusSettings& settings_;
  Matrix<float> between_;
  /// 1 for the genes that a module may take, else 0.
  std::vector<float> unclaimed_;
  std::vector<Module> modules_;
};

}  // namespace

std::vector<Boundary> moduleSplits(const Panel& panel, int seed, Progress& progress) {
  ModuleSearch search(panel, progress);
  search.seedFromGenes(progress);
  search.seedFromSamples(seed, progress);
  std::vector<Boundary> splits(search.modules().size());
  parallelFor(progress, sizeOf(splits), [&](int i) {
    const Module& module = search.modules()[i];
    splits[i] = boundaryOfSum(panel, pick(panel.genes, module.genes), module.weights);
  });
  std::erase_if(splits, [&](const Boundary& split) { return !panel.admits(split.high); });
  sharpen(panel, splits, progress);
  return splits;
}

}  // namespace exprism::consensus
