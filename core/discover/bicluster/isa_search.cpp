#include "discover/bicluster/isa_search.h"

#include <cmath>

#include "base/random.h"
#include "discover/bicluster/sample_clusters.h"

namespace exprism {
namespace {

/// Affinity propagation only places the seeds, which a subsample does as well as a whole large cohort.
constexpr int mostClusteredSamples = 1000;
constexpr int mostRuns = 50'000;
constexpr double apIsaGeneThreshold = 1.6;

void requireFeasible(double runs) {
  if (runs <= mostRuns) return;
  refuse("These options ask for ", withCommas(std::llround(runs)), " runs of ISA, and the limit is ",
         withCommas(mostRuns), ". Use fewer seeds or thresholds.");
}

IsaModule seedOf(MatrixSide side, Indices members, BothSides<double> thresholds) {
  IsaModule seed{.thresholds = thresholds};
  seed.signatures[side] = Signature::of(std::move(members));
  return seed;
}

/// Pairs of thresholds come highest first, the seeded side's deciding, as in isa2.
std::vector<IsaModule> distinctAtEachThreshold(const IsaMatrix& matrix, std::vector<IsaModule> runs, MatrixSide seeded,
                                               Progress& progress) {
  std::map<std::pair<double, double>, std::vector<IsaModule>, std::greater<>> byThresholds;
  for (IsaModule& run : runs) {
    byThresholds[{run.thresholds[seeded], run.thresholds[opposite(seeded)]}].push_back(std::move(run));
  }
  std::vector<IsaModule> modules;
  for (auto& [thresholds, some] : byThresholds) {
    std::ranges::move(distinctModules(matrix, std::move(some), progress), std::back_inserter(modules));
  }
  return modules;
}

Block blockOf(const IsaModule& module) {
  return {.genes = module.signatures.genes.strongestFirst(),
          .samples = module.signatures.samples.strongestFirst(),
          .score = module.robustness,
          .details = {{"seeds", module.seeds},
                      {"geneThreshold", module.thresholds.genes},
                      {"sampleThreshold", module.thresholds.samples}}};
}

void growSeeds(const Matrix<float>& values, std::vector<IsaModule> modules, MatrixSide seeded,
               const IsaOptions& options, ChanceFilter filter, int seed, BlockSearch& search, Progress& progress) {
  IsaRules rules{.seeded = seeded, .directions = {options.direction, options.sampleDirection}};
  const RobustnessBars bars = robustnessOfNoise(values, modules, rules, filter, seed, progress);

  const int runs = sizeOf(modules);
  progress.stage("Growing seeds", runs);
  const IsaMatrix matrix(values, progress, precisionFor(values, filter));
  // Most seeds lead to the same few modules, and only the first to reach each is kept.
  rules.joinRuns = true;
  iterateIsa(matrix, modules, rules, progress);
  const auto unsettled = std::ranges::count(modules, false, &IsaModule::converged);

  progress.stage("Removing duplicates");
  modules = distinctAtEachThreshold(matrix, std::move(modules), seeded, progress);
  measureRobustness(matrix, modules, progress);
  const int candidates = sizeOf(modules);
  std::erase_if(modules, [&](const IsaModule& module) {
    return bars.contains(module.thresholds) && module.robustness <= bars.at(module.thresholds);
  });
  if (filter == ChanceFilter::Significance) {
    dropChanceMembers(matrix, modules, progress);
    measureRobustness(matrix, modules, progress);
    // Of near-duplicates, the one with the highest thresholds may be only a part of the module.
    std::ranges::stable_sort(modules, std::greater<>(), &IsaModule::robustness);
  }
  const int weak = candidates - sizeOf(modules);
  modules = distinctModules(matrix, std::move(modules), progress);

  std::ranges::transform(modules, std::back_inserter(search.blocks), blockOf);
  sortByScore(search.blocks);
  markDownGenes(values, search.blocks, progress);
  search.scoreName = "Robustness";
  search.converged = search.converged && unsettled < runs;
  search.settings["runs"] = runs;
  if (unsettled > 0) {
    search.notes.push_back(message("Left out ", unsettled, " of ", counted(runs, "run"), " that did not settle in ",
                                   rules.maxSteps, " steps."));
  }
  if (weak > 0) {
    search.notes.push_back(message("Left out ", counted(weak, "candidate"), " that shuffled data could have given."));
  }
}

void requireOneOrEach(const std::vector<double>& list, const char* name, int clusters) {
  if (list.size() <= 1 || sizeOf(list) == clusters) return;
  refuse("AP-ISA needs one value of \"", name, "\", or one for each of the ", clusters, " clusters, but got ",
         list.size(), ".");
}

}  // namespace

void IsaOptions::describe(OptionSheet& sheet) {
  const Names both{"ap-isa", "isa"};
  sheet.add("clusters", clusters, "Clusters", "How many groups of samples to draw the seeds from.")
      .between(2, 100)
      .when("method", {"ap-isa"});
  sheet.add("direction", direction, "Genes sought", "Genes that are high in a bicluster's samples, low, or both.")
      .when("method", {"ap-isa", "isa", "las"});
  const auto advanced = [&](const char* name, auto& field, const char* label, const char* help) -> Option& {
    return sheet.add(name, field, label, help).advanced().when("method", both);
  };
  advanced("geneThresholds", geneThresholds, "Gene thresholds",
           "In standard deviations; higher keeps fewer genes. ISA tries each; AP-ISA takes one, or one a cluster.")
      .between(0, 10);
  advanced("sampleThresholds", sampleThresholds, "Sample thresholds",
           "Higher keeps fewer samples. ISA tries each; AP-ISA takes one a cluster, largest cluster first.")
      .between(0, 10);
  advanced("seeds", seeds, "Seeds", "How many starting points to grow.").between(1, mostRuns);
  advanced("seedsPerCluster", seedsPerCluster, "Seeds per cluster",
           "Largest cluster first. By default seeds are shared out by cluster size.")
      .between(1, mostRuns)
      .when("method", {"ap-isa"});
  advanced("seedSize", seedSize, "Seed size", "How many genes or samples a seed holds.").atLeast(1);
  advanced("seedSide", seedSide, "Seeds are", "Whether a seed is a few genes or a few samples.")
      .when("method", {"isa"});
  advanced("sampleDirection", sampleDirection, "Samples sought", "Samples that score high, low, or at both extremes.");
}

double thresholdForShare(double share) {
  struct Knot {
    double share;
    double threshold;
  };
  // The paper's choices, then a gentle fall that stays under the most that so large a group can stand out.
  constexpr std::array knots{Knot{0.05, 2}, Knot{0.15, 1.4}, Knot{0.3, 1}, Knot{0.35, 0.9}, Knot{0.8, 0.2}};
  share = std::clamp(share, knots.front().share, knots.back().share);
  const auto right = std::ranges::lower_bound(knots.begin() + 1, knots.end(), share, {}, &Knot::share);
  const Knot& left = *(right - 1);
  return std::lerp(left.threshold, right->threshold, (share - left.share) / (right->share - left.share));
}

BlockSearch searchIsa(const Matrix<float>& values, const IsaOptions& options, ChanceFilter filter, int seed,
                      Progress& progress) {
  const std::vector<double> grid{1, 1.5, 2, 2.5, 3};
  const auto& geneThresholds = options.geneThresholds.empty() ? grid : options.geneThresholds;
  const auto& sampleThresholds = options.sampleThresholds.empty() ? grid : options.sampleThresholds;
  requireFeasible(1.0 * options.seeds * sizeOf(geneThresholds) * sizeOf(sampleThresholds));
  const int length = options.seedSide == MatrixSide::Genes ? values.rows() : values.columns();
  std::vector<IsaModule> seeds;
  Random random(seed);
  for (int i = 0; i < options.seeds; ++i) {
    const Indices members = random.sample(length, std::min(options.seedSize, length - 1));
    for (const double genes : geneThresholds) {
      for (const double samples : sampleThresholds)
        seeds.push_back(seedOf(options.seedSide, members, {genes, samples}));
    }
    progress.check();
  }
  BlockSearch search;
  growSeeds(values, std::move(seeds), options.seedSide, options, filter, seed, search, progress);
  return search;
}

BlockSearch searchApIsa(const Matrix<float>& values, const IsaOptions& options, ChanceFilter filter, int seed,
                        Progress& progress) {
  requireOneOrEach(options.geneThresholds, "geneThresholds", options.clusters);
  requireOneOrEach(options.sampleThresholds, "sampleThresholds", options.clusters);
  requireOneOrEach(options.seedsPerCluster, "seedsPerCluster", options.clusters);
  if (!options.seedsPerCluster.empty()) requireFeasible(std::ranges::max(options.seedsPerCluster) * options.clusters);

  const SampleClusters found = clusterSamples(
      values, {.clusters = options.clusters, .mostSamples = mostClusteredSamples, .seed = seed}, progress);
  const std::vector<Indices>& clusters = found.members;
  BlockSearch search{.converged = found.converged,
                     .settings = {{"clusters", sizeOf(clusters)}, {"preference", found.preference}},
                     .notes = found.notes};
  std::vector<IsaModule> seeds;
  Random random(seed);
  for (int c = 0; c < sizeOf(clusters); ++c) {
    const auto chosen = [c](const std::vector<double>& given, double otherwise) {
      return given.empty() ? otherwise : given[std::min(c, sizeOf(given) - 1)];
    };
    const int size = sizeOf(clusters[c]);
    const double share = static_cast<double>(size) / values.columns();
    const BothSides<double> thresholds{chosen(options.geneThresholds, apIsaGeneThreshold),
                                       chosen(options.sampleThresholds, thresholdForShare(share))};
    const auto quota = std::max(1L, std::lround(chosen(options.seedsPerCluster, share * options.seeds)));
    for (int i = 0; i < quota; ++i) {
      const Indices members = pick(clusters[c], random.sample(size, std::min(options.seedSize, size)));
      seeds.push_back(seedOf(MatrixSide::Samples, members, thresholds));
    }
  }
  growSeeds(values, std::move(seeds), MatrixSide::Samples, options, filter, seed, search, progress);
  return search;
}

}  // namespace exprism
