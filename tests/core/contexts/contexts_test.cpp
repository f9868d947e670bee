#include "discover/contexts/contexts.h"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "cluster/markov.h"
#include "discover/contexts/assembly.h"
#include "support/fixtures.h"

using namespace exprism;
using Catch::Approx;

namespace {

struct Planted {
  int firstGene;
  int genes;
  int firstSample;
  int samples;
  float shift;
};

Matrix<float> plant(int genes, int samples, float noise, const std::vector<Planted>& blocks, int seed = 1) {
  Random random(seed);
  Matrix<float> values = test::normalMatrix(genes, samples, random);
  for (float& value : values.cells()) value = 8 + noise * value;
  for (const Planted& block : blocks) {
    for (int i = 0; i < block.genes; ++i) {
      for (int j = 0; j < block.samples; ++j) values(block.firstGene + i, block.firstSample + j) += block.shift;
    }
  }
  return values;
}

void punchHoles(Matrix<float>& values, double share) {
  Random random(7);
  for (float& value : values.cells()) {
    if (random.uniform() < share) value = missing;
  }
}

/// Ones where a row has a 1, and zeros elsewhere, as two-fold changes.
Cohort cohortOfPatterns(const Names& rows) {
  Matrix<float> values(sizeOf(rows), sizeOf(rows[0]));
  for (int i = 0; i < values.rows(); ++i) {
    for (int j = 0; j < values.columns(); ++j) values(i, j) = rows[i][j] == '?' ? missing : rows[i][j] == '1' ? 2 : 0;
  }
  return test::cohortOf(std::move(values));
}

Contexts find(const Cohort& cohort, const ContextOptions& options = {}) {
  Progress progress;
  return findContexts(cohort, options, progress);
}

double jaccardWithRun(const Names& found, const Names& all, int first, int count) {
  Bitset run(sizeOf(all));
  for (int i = 0; i < count; ++i) run.set(first + i);
  return run.jaccard(Bitset(sizeOf(all), NameIndex(all).findAll(found)));
}

void requireRecovered(const Cohort& cohort, const std::vector<Planted>& blocks) {
  const Contexts result = find(cohort);
  REQUIRE(result.contexts.size() == blocks.size());
  for (const Planted& block : blocks) {
    CHECK(std::ranges::any_of(result.contexts, [&](const Context& context) {
      return jaccardWithRun(context.group.genes, cohort.genes, block.firstGene, block.genes) >= 0.9 &&
             jaccardWithRun(context.group.samples, cohort.samples, block.firstSample, block.samples) >= 0.9;
    }));
  }
}

/// The passenger rule, one sample at a time.
bool follows(const Trait& driver, const Trait& passenger, const PairScan& scan) {
  int inside = 0, followed = 0, outside = 0, leaked = 0;
  for (int j = 0; j < scan.traits.samples; ++j) {
    if ((driver.gaps > 0 && !driver.measured.test(j)) || (passenger.gaps > 0 && !passenger.measured.test(j))) continue;
    ++(driver.samples.test(j) ? inside : outside);
    if (passenger.samples.test(j)) ++(driver.samples.test(j) ? followed : leaked);
  }
  return driver.gene != passenger.gene && 2 * inside >= driver.size && outside > 0 &&
         inside - followed <= scan.options.conditioning * inside + 1e-9 &&
         leaked <= scan.options.crosstalk * outside + 1e-9 &&
         std::exp(scan.logP({inside, followed, outside, leaked})) < scan.options.pairP;
}

const std::vector<Planted> threeBlocks{{0, 30, 0, 50, 3}, {30, 12, 35, 30, -2.5}, {42, 5, 150, 12, 3}};

}  // namespace

TEST_CASE("Markov clustering gives the clusters of mcl", "[contexts]") {
  Progress progress;
  for (const auto& graph : test::fixture("markov/mcl.json")) {
    std::vector<GraphEdge> edges;
    for (const auto& edge : graph["edges"]) edges.push_back({edge[0], edge[1], edge[2]});
    for (const auto& run : graph["runs"]) {
      const MarkovOptions options{.inflation = run["inflation"], .breadth = graph["breadth"]};
      CAPTURE(edges.size(), options.inflation);
      const auto found = markovClusters(graph["nodes"], edges, options, progress);
      CHECK(found.converged);
      CHECK(found.clusters == run["clusters"].get<std::vector<Indices>>());
    }
  }
}

TEST_CASE("Connected Markov clusters are connected, and hold every node once", "[contexts]") {
  Progress progress;
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const int nodes = 1 + random.below(30);
    std::vector<GraphEdge> edges(random.below(2 * nodes));
    for (GraphEdge& edge : edges) edge = {random.below(nodes), random.below(nodes)};
    Indices seen;
    for (const Indices& cluster :
         markovClusters(nodes, edges, {.inflation = 3, .connected = true}, progress).clusters) {
      std::set<int> reached{cluster[0]};
      for (std::size_t pass = 0; pass < cluster.size(); ++pass) {
        for (const auto& [from, to, weight] : edges) {
          const bool within = std::ranges::binary_search(cluster, from) && std::ranges::binary_search(cluster, to);
          if (within && (reached.contains(from) || reached.contains(to))) reached.insert({from, to});
        }
      }
      CHECK(reached.size() == cluster.size());
      seen.insert(seen.end(), cluster.begin(), cluster.end());
    }
    std::ranges::sort(seen);
    CHECK(seen == allIndices(nodes));
  }
}

TEST_CASE("The pair scan finds exactly the pairs that counting finds", "[contexts]") {
  Progress progress;
  int pairs = 0;
  for (int seed = 0; seed < 16; ++seed) {
    Random random(seed);
    const int samples = 9 + random.below(200);
    Matrix<float> values =
        plant(110, samples, 0.2 + 0.05 * seed, {{0, 40, 0, samples / 3, 2}, {25, 45, 2, samples / 8, -2}}, seed);
    if (seed % 2 == 1) punchHoles(values, 0.02 * seed);
    const ContextOptions options{.conditioning = 0.1 * random.below(5),
                                 .crosstalk = 0.1 * random.below(8),
                                 .unchanged = seed % 4 < 2,
                                 .minDriverShare = 0};
    const Traits traits = traitsOf(test::cohortOf(std::move(values)), options, progress);
    const PairScan scan(traits, options, progress);
    std::set<std::pair<int, int>> found, counted;
    for (const Motif& motif : findMotifs(scan, progress)) {
      for (const int passenger : motif.passengers.members()) found.emplace(motif.driver, passenger);
    }
    for (const int driver : traits.drivers) {
      for (int other = 0; other < sizeOf(traits.all); ++other) {
        if (follows(traits.all[driver], traits.all[other], scan)) counted.emplace(driver, other);
      }
    }
    CAPTURE(seed);
    CHECK((found == counted));
    pairs += sizeOf(found);
  }
  CHECK(pairs > 10'000);
}

TEST_CASE("A pair exactly on both limits passes, with Fisher's p-value", "[contexts]") {
  const auto linksOf = [](const std::string& passenger) {
    const Contexts result =
        find(cohortOfPatterns({"1111111111000000000000000000000000000000", passenger}), {.minGenes = 2});
    return result.contexts.empty() ? std::vector<ContextLink>() : result.contexts[0].links;
  };
  CHECK(linksOf("1111111110111000000000000000000000000000").at(0).p == Approx(7.34492e-6).epsilon(1e-5));
  const ContextLink atLimits = linksOf("1111111110111111111000000000000000000000").at(0);
  CHECK(atLimits.conditioning == Approx(0.1));
  CHECK(atLimits.crosstalk == Approx(0.3));
  CHECK(linksOf("1111111100111000000000000000000000000000").empty());
  // A gap is neither a failure to follow nor a leak.
  CHECK(linksOf("11111111??111???000000000000000000000000").at(0).crosstalk == Approx(3.0 / 27));
}

TEST_CASE("A motif's p-value is the exact chance where that can be worked out", "[contexts]") {
  // Three random samples of twelve have a passenger only if they are those of one of the two equal genes, or lie within
  // the third's four.
  const Cohort cohort = cohortOfPatterns({"111000000000", "111000000000", "000000001111"});
  const ContextOptions options{.minGenes = 2, .permutations = 100'000};
  double mean = 0;
  for (int seed = 0; seed < 20; ++seed) {
    ContextOptions seeded = options;
    seeded.seed = seed;
    mean += find(cohort, seeded).contexts.at(0).members[0].motif->p / 20;
  }
  CHECK(mean == Approx(5.0 / 220).epsilon(0.1));
}

TEST_CASE("Likelihoods weigh motifs by their size, over the drivers that were measured", "[contexts]") {
  Progress progress;
  const ContextOptions options;
  const Traits traits = traitsOf(cohortOfPatterns({"1100000000", "1?11100000"}), options, progress);
  const auto likelihoods = likelihoodsOf(PairScan(traits, options, progress), {{.driver = 0}, {.driver = 1}}, {0, 1});
  const double small = std::sqrt(1 - 0.04);
  const double large = std::sqrt(1 - 16.0 / 81);
  CHECK(likelihoods[0] == 1);
  CHECK(likelihoods[1] == 1);
  CHECK(likelihoods[2] == Approx(large / (small + large)));
  CHECK(likelihoods[9] == 0);
}

TEST_CASE("Planted contexts come back, and nothing else", "[contexts]") {
  Matrix<float> values = plant(600, 200, 0.4, threeBlocks);
  SECTION("on log2 values") { requireRecovered(test::cohortOf(values), threeBlocks); }
  SECTION("with missing values") {
    punchHoles(values, 0.05);
    requireRecovered(test::cohortOf(values), threeBlocks);
  }
  SECTION("on linear values") {
    for (float& value : values.cells()) value = std::exp2(value);
    requireRecovered(test::cohortOf(values, Scale::Linear), threeBlocks);
  }
  SECTION("on z-scores") {
    const std::vector<Planted> blocks{threeBlocks[0], threeBlocks[1]};
    values = plant(600, 200, 0.4, blocks);
    for (float& value : values.cells()) value /= 10;
    requireRecovered(test::cohortOf(values, Scale::ZScore), blocks);
  }
  SECTION("among noisy genes") {
    const Matrix<float> noisy = plant(600, 200, 1.5, {}, 2);
    for (int gene = 47; gene < 600; ++gene) std::ranges::copy(noisy.row(gene), values.row(gene).data());
    requireRecovered(test::cohortOf(values), threeBlocks);
  }
  SECTION("when hundreds of genes move together") {
    const std::vector<Planted> blocks{{0, 400, 0, 60, 3}};
    requireRecovered(test::cohortOf(plant(500, 200, 0.45, blocks)), blocks);
  }
}

TEST_CASE("Contexts depend on neither the threads nor the order of rows and columns", "[contexts]") {
  const Cohort cohort = test::cohortOf(plant(300, 200, 0.42, threeBlocks));
  const ContextOptions options{.minShare = 0.02, .fdr = 0.5, .permutations = 500};
  const auto summary = [&](const Cohort& input, int threads) {
    std::vector<std::tuple<Names, std::set<std::string>, double, double>> rows;
    for (const Context& context : test::withThreads(threads, [&] { return find(input, options); }).contexts) {
      rows.emplace_back(context.group.genes, std::set(context.group.samples.begin(), context.group.samples.end()),
                        context.score, context.q);
    }
    return rows;
  };
  Random random(3);
  Indices genes = allIndices(300), samples = allIndices(200);
  random.shuffle(genes);
  random.shuffle(samples);
  const Cohort reordered{pick(cohort.genes, genes), pick(cohort.samples, samples),
                         hold(cohort.values().select(genes, samples))};
  CHECK(summary(cohort, 1).size() >= 3);
  CHECK(summary(cohort, 1) == summary(reordered, 3));
}

TEST_CASE("The unchanged state gives the complement of a context", "[contexts]") {
  const Contexts result = find(test::cohortOf(plant(10, 100, 0.1, {{0, 10, 0, 20, 3}})), {.unchanged = true});
  REQUIRE(result.contexts.size() == 2);
  CHECK(std::set{result.contexts[0].group.samples.size(), result.contexts[1].group.samples.size()} ==
        std::set<std::size_t>{20, 80});
  CHECK(result.sampleDistances.mean == 1);
  CHECK(result.geneDistances.mean == 0);
}

TEST_CASE("Finding no context names the limit that bound", "[contexts]") {
  const auto limitOf = [](const Cohort& cohort, const ContextOptions& options = {}) {
    const Contexts result = find(cohort, options);
    REQUIRE(result.contexts.empty());
    CHECK(result.notes.back() == result.limit->explanation);
    return result.limit->option;
  };
  const Cohort planted = test::cohortOf(plant(20, 100, 0.1, {{0, 10, 0, 20, 3}}));
  CHECK(limitOf(test::cohortOf(plant(20, 1, 1, {}))) == "samples");
  CHECK(limitOf(test::cohortOf(plant(1, 50, 1, {}))) == "minVariance");
  CHECK(limitOf(test::cohortOf(Matrix<float>(5, 50, 1)), {.minVariance = 0}) == "minVariance");
  CHECK(limitOf(test::cohortOf(Matrix<float>(5, 50, missing))) == "minVariance");
  CHECK(limitOf(planted, {.minGenes = 11}) == "minGenes");
  CHECK(limitOf(planted, {.foldChange = 100}) == "foldChange");
  CHECK(limitOf(planted, {.pairP = 1e-100}) == "pairP");
  CHECK(limitOf(planted, {.minShare = 0.3, .minDriverShare = 0.1}) == "minShare");
  CHECK(limitOf(test::cohortOf(plant(2, 100, 0.1, {{0, 1, 0, 20, 3}, {1, 1, 4, 20, 3}}))) == "conditioning");
  CHECK(limitOf(test::cohortOf(plant(2, 100, 0.1, {{0, 1, 0, 10, 3}, {1, 1, 0, 45, 3}}))) == "crosstalk");
  CHECK(limitOf(test::cohortOf(plant(300, 30, 1, {}))) == "fdr");
}
