#include "discover/bicluster/consensus/modules.h"

#include <cmath>

#include "base/parallel.h"
#include "base/random.h"
#include "base/simd.h"
#include "discover/bicluster/consensus/gene_correlations.h"

namespace exprism::consensus {
namespace {

/// The correlation of a gene that follows a pattern nearly as closely as the best do, or within sampling error of that.
double closeCorrelation(std::span<const float> correlations, const Indices& best, int samples) {
  const double top = std::abs(correlations[best[std::min(2, sizeOf(best) - 1)]]);
  return std::min(0.8 * top, top - 3 * (1 - top * top) / std::sqrt(samples));
}

Indices closestGenes(std::span<const float> correlations, int samples, int most) {
  Indices genes = strongest(correlations, most);
  const double floor = closeCorrelation(correlations, genes, samples);
  std::erase_if(genes, [&](int gene) { return std::abs(correlations[gene]) < floor; });
  return genes;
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
      Boundary next = panel.boundaryOfSum(genes, pick(correlations.row(k), genes));
      const bool isWider = panel.admits(next.high) && next.gap > std::max(splits[moving[k]].gap, 0.0);
      if (isWider) splits[moving[k]] = std::move(next);
      if (!isWider || splits[moving[k]].high == groups[k]) moving[k] = -1;
    });
    std::erase(moving, -1);
  }
}

/// A weighted sum of genes, of unit length.
struct Module {
  Indices genes;
  std::vector<float> weights;
  /// Of each gene with the sum.
  std::vector<float> correlations;

  [[nodiscard]] double correlationWith(const Module& other) const {
    double sum = 0;
    for (int i = 0; i < sizeOf(genes); ++i) sum += weights[i] * other.correlations[genes[i]];
    return sum;
  }

  /// Sets the correlations, leaving out each member's own term, which would hold chance members in the module.
  void correlate(const GeneCorrelations& between) {
    correlations = between.sumOf(genes, weights);
    const double squares = simd::dot(weights.data(), weights.data(), sizeOf(weights)) + correlationWith(*this);
    const auto scale = static_cast<float>(1 / std::sqrt(std::max(squares, 1e-12)));
    for (float& weight : weights) weight *= scale;
    for (float& correlation : correlations) correlation *= scale;
  }

  void addOwnTerms() {
    for (int i = 0; i < sizeOf(genes); ++i) correlations[genes[i]] += weights[i];
  }
};

/// Works on the genes' correlations alone, so that a step costs the same however many samples there are.
class ModuleSearch {
 public:
  /// Among some of the panel's unit genes.
  ModuleSearch(const Panel& panel, const Matrix<float>& unit, Progress& progress)
      : panel_(panel), unit_(unit), settings_(panel.settings), between_(unit, progress) {}

  /// Starts from each gene and its nearest neighbours, the tightest first.
  void seedFromGenes(Progress& progress) {
    std::vector<Module> starts(between_.genes());
    std::vector<float> cohesion(between_.genes());
    parallelRows(progress, between_.genes(), between_.genes(), [&](int gene) {
      const std::vector<float> correlations = between_.of(gene);
      starts[gene].genes = strongest(correlations, settings_.neighbours);
      starts[gene].weights = pick(correlations, starts[gene].genes);
      for (const float weight : starts[gene].weights) cohesion[gene] += std::abs(weight);
    });
    Bitset visited(between_.genes());
    const auto isVisited = [&](int gene) { return visited.test(gene); };
    int seeds = 0;
    for (const int gene : orderOf(cohesion, std::greater<>())) {
      if (seeds == settings_.geneSeeds || sizeOf(modules_) == settings_.modulesPerSeeding) break;
      if (isVisited(gene) || 2 * std::ranges::count_if(starts[gene].genes, isVisited) > settings_.neighbours) continue;
      progress.check();
      ++seeds;
      Module module = std::move(starts[gene]);
      module.genes.push_back(gene);
      module.weights.push_back(cohesion[gene] / settings_.neighbours);
      for (const int member : module.genes) visited.set(member);
      settle(module, between_, modules_);
      const auto& correlations = module.correlations;
      const double floor = closeCorrelation(correlations, strongest(correlations, 3), panel_.samples());
      visited |= Bitset::where(between_.genes(), [&](int other) { return std::abs(correlations[other]) >= floor; });
      if (!repeats(module, modules_)) modules_.push_back(std::move(module));
    }
  }

  /// A group of a few samples barely correlates its genes, but stands out in each of its samples. So this starts from
  /// single samples' most extreme genes, among those that no module explains.
  void seedFromSamples(int seed, Progress& progress) {
    const Indices free = unexplainedGenes();
    if (sizeOf(free) < settings_.moduleGenes) return;
    const GeneCorrelations among(between_, free);
    const Indices samples = Random(seed).sample(panel_.samples(), std::min(settings_.sampleSeeds, panel_.samples()));
    const Matrix<float> profiles = unit_.select(free, samples).transposed();
    std::vector<Module> found(samples.size());
    std::vector<double> coherence(samples.size());
    parallelFor(progress, sizeOf(samples), [&](int i) {
      Module module{strongest(profiles.row(i), settings_.moduleGenes)};
      module.weights = pick(profiles.row(i), module.genes);
      settle(module, among, {});
      for (const int gene : module.genes) coherence[i] += std::pow(module.correlations[gene], 2);
      found[i] = {pick(free, module.genes), std::move(module.weights)};
    });
    const int most = sizeOf(modules_) + settings_.modulesPerSeeding;
    for (const int i : orderOf(coherence, std::greater<>())) {
      if (sizeOf(modules_) == most || repeats(found[i], modules_)) continue;
      found[i].correlate(between_);
      found[i].addOwnTerms();
      modules_.push_back(std::move(found[i]));
    }
  }

  [[nodiscard]] const std::vector<Module>& modules() const { return modules_; }

 private:
  [[nodiscard]] Indices unexplainedGenes() const {
    const double clear = std::min(0.7, 6 / std::sqrt(panel_.samples()));
    Bitset explained(between_.genes());
    for (const Module& module : modules_) {
      const double floor = std::max<double>(clear, std::abs(module.correlations[module.genes.front()]) / 2);
      explained |=
          Bitset::where(between_.genes(), [&](int gene) { return std::abs(module.correlations[gene]) > floor; });
    }
    return complementOf(explained).members();
  }

  /// Replaces the genes by those that follow their sum best, until they stay the same or it becomes a known module.
  void settle(Module& module, const GeneCorrelations& between, std::span<const Module> known) const {
    module.correlate(between);
    for (int step = 0; step < settings_.moduleSteps; ++step) {
      Indices genes = closestGenes(module.correlations, panel_.samples(), settings_.moduleGenes);
      const bool settled = std::ranges::is_permutation(genes, module.genes);
      module.weights = pick(module.correlations, genes);
      module.genes = std::move(genes);
      module.correlate(between);
      if (settled || repeats(module, known)) break;
    }
    module.addOwnTerms();
  }

  [[nodiscard]] bool repeats(const Module& module, std::span<const Module> known) const {
    return std::ranges::any_of(
        known, [&](const Module& other) { return std::abs(module.correlationWith(other)) > settings_.sameScore; });
  }

  const Panel& panel_;
  const Matrix<float>& unit_;
  const ConsensusSettings& settings_;
  GeneCorrelations between_;
  std::vector<Module> modules_;
};

}  // namespace

ModuleSplits moduleSplits(const Panel& panel, int seed, Progress& progress) {
  const Bitset shortlist(panel.values.rows(), panel.settings.moduleRows);
  const Indices listed = indicesWhere(sizeOf(panel.genes), [&](int i) { return shortlist.test(panel.genes[i]); });
  const Matrix<float> listedUnit = panel.unit.selectRows(listed);
  const bool isShort = sizeOf(listed) >= panel.settings.moduleGenes;
  const Indices rows = isShort ? pick(panel.genes, listed) : panel.genes;
  ModuleSearch search(panel, isShort ? listedUnit : panel.unit, progress);
  search.seedFromGenes(progress);
  search.seedFromSamples(seed, progress);
  std::vector<Boundary> splits(search.modules().size());
  parallelFor(progress, sizeOf(splits), [&](int i) {
    const Module& module = search.modules()[i];
    splits[i] = panel.boundaryOfSum(pick(rows, module.genes), module.weights);
  });
  std::erase_if(splits, [&](const Boundary& split) { return !panel.admits(split.high); });
  sharpen(panel, splits, progress);
  Bitset met(panel.values.rows());
  for (const Module& module : search.modules()) {
    for (const int gene : module.genes) met.set(rows[gene]);
  }
  return {std::move(splits), met.members()};
}

}  // namespace exprism::consensus
