#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>

#include "base/bitset.h"
#include "base/summary.h"
#include "discover/bicluster/comparison.h"
#include "discover/bicluster/sample_clusters.h"
#include "support/fixtures.h"

namespace exprism {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using enum BiclusterMethod;

Indices between(int begin, int end) {
  return indicesWhere(end, [begin](int i) { return i >= begin; });
}

void shift(Matrix<float>& values, const Block& block, float amount) {
  for (const int gene : block.genes) {
    for (const int sample : block.samples) values(gene, sample) += amount;
  }
}

Biclusters find(const Cohort& cohort, const BiclusterOptions& options) {
  Progress progress;
  return findBiclusters(cohort, options, progress);
}

/// The best match, judged by the worse of the Jaccard indices of genes and of samples.
double recovery(const Cohort& cohort, const Biclusters& found, const Block& planted) {
  const auto jaccard = [](const Names& all, const Names& some, const Indices& truth) {
    return Bitset(sizeOf(all), NameIndex(all).findAll(some)).jaccard(Bitset(sizeOf(all), truth));
  };
  double best = 0;
  for (const Bicluster& one : found.biclusters) {
    best = std::max(best, std::min(jaccard(cohort.genes, one.group.genes, planted.genes),
                                   jaccard(cohort.samples, one.group.samples, planted.samples)));
  }
  return best;
}

Cohort twoBlocks(const Block& first, const Block& second, int seed) {
  Random random(seed);
  Matrix<float> values = test::normalMatrix(400, 100, random);
  shift(values, first, 3);
  shift(values, second, 2.5);
  for (int gene = 0; gene < values.rows(); ++gene) shift(values, {{gene}, allIndices(100)}, random.uniform(2, 10));
  return test::cohortOf(std::move(values));
}

TEST_CASE("Planted biclusters come back", "[bicluster]") {
  const auto method = GENERATE(ApIsa, Isa, Las, Ssvd, SparseBc);
  const int seed = GENERATE(1, 2, 3);
  CAPTURE(nameOf(method), seed);
  const Block first{between(0, 40), between(0, 15)};
  const Block second{between(100, 130), between(50, 62)};
  const Cohort cohort = twoBlocks(first, second, seed);
  const Biclusters found = find(cohort, {.method = method, .count = 4});
  // Centring leaves the other samples slightly low in a block's genes, and SSVD takes in a few of them.
  CHECK(recovery(cohort, found, first) >= (method == Ssvd ? 0.85 : 0.9));
  CHECK(recovery(cohort, found, second) >= 0.9);
  CHECK(std::ranges::is_sorted(found.biclusters, std::greater<>(), &Bicluster::score));
  CHECK(found.biclusters[0].up.size() >= 36);
}

TEST_CASE("Low genes are found when asked for, and reported as down", "[bicluster]") {
  BiclusterOptions options{.method = GENERATE(ApIsa, Isa, Las)};
  options.isa.direction = GENERATE(ScoreDirection::Down, ScoreDirection::Both);
  CAPTURE(nameOf(options.method), nameOf(options.isa.direction));
  Random random(4);
  Matrix<float> values = test::normalMatrix(300, 80, random);
  const Block low{between(0, 30), between(0, 14)};
  shift(values, low, -3);
  const Cohort cohort = test::cohortOf(std::move(values));
  const Biclusters found = find(cohort, options);
  REQUIRE(recovery(cohort, found, low) >= 0.9);
  CHECK(found.biclusters[0].group.down.size() >= 30);
}

TEST_CASE("Cheng-Church recovers an additive block, and by the original rules its mirror images", "[bicluster]") {
  Random random(5);
  Matrix<float> values = test::normalMatrix(200, 60, random);
  const Matrix<float> effects = test::normalMatrix(2, 200, random);
  for (int gene = 0; gene < 65; ++gene) {
    for (int sample = 0; sample < 30; ++sample) {
      const float pattern = (gene < 60 ? 0.5F : -0.5F) * effects(1, sample);
      values(gene, sample) = 0.5F * effects(0, gene) + pattern + (gene < 60 ? 0.1F : 0.01F) * values(gene, sample);
    }
  }
  const Cohort cohort = test::cohortOf(std::move(values));
  BiclusterOptions options{.method = ChengChurch, .count = 2, .chengChurch = {.delta = 0.02}};
  CHECK(recovery(cohort, find(cohort, options), {between(0, 60), between(0, 30)}) >= 0.9);
  options.chengChurch.rules = ChengChurchRules::Original;
  const Biclusters original = find(cohort, options);
  CHECK(recovery(cohort, original, {between(0, 65), between(0, 30)}) >= 0.95);
  CHECK(std::ranges::count(original.biclusters[0].group.genes, "g62") == 1);
}

TEST_CASE("The LAS score is that of the block's standardised mean", "[bicluster]") {
  Random random(6);
  Matrix<float> values = test::normalMatrix(100, 50, random);
  shift(values, {between(0, 20), between(0, 10)}, 5);
  Progress progress;
  const BlockSearch search = searchLas(values, {}, ScoreDirection::Up, 1, 1, progress);
  Matrix<float> bySample = values.transposed();
  standardiseRows(bySample, progress);
  const double z = momentsOf(bySample.select(between(0, 10), between(0, 20)).cells()).mean * std::sqrt(200);
  const double choices = std::log(5.359833704038097e20) + std::log(10272278170.0);
  CHECK_THAT(search.blocks.at(0).score, WithinRel(-std::log(std::erfc(z / std::sqrt(2)) / 2) - choices, 1e-5));
}

TEST_CASE("Sparse biclustering shrinks each block's sum by lambda", "[bicluster]") {
  Matrix<float> values(6, 4);
  shift(values, {between(0, 2), between(0, 2)}, 6);
  Progress progress;
  // About the grand mean of 1, the blocks sum to 20, -4, -8 and -8.
  const BlockSearch search = searchSparseBc(values, {2, 2, {10}}, 1, progress);
  REQUIRE(search.blocks.size() == 1);
  CHECK(search.blocks[0].genes == Indices{0, 1});
  CHECK_THAT(search.blocks[0].details.at("mean"), WithinAbs(1 + (20.0 - 10) / 4, 1e-9));
}

TEST_CASE("Heavy-tailed noise holds no bicluster, though the robustness filter passes some", "[bicluster]") {
  int withBiclusters = 0;
  int passedByRobustness = 0;
  for (int seed = 0; seed < 20; ++seed) {
    Random random(seed);
    Matrix<float> values = test::normalMatrix(40 + 15 * seed, 60 - 2 * seed, random);
    for (float& value : values.cells()) value *= std::exp(0.5 * random.normal());
    const Cohort cohort = test::cohortOf(std::move(values));
    BiclusterOptions options{.method = seed % 2 == 0 ? ApIsa : Isa};
    withBiclusters += find(cohort, options).biclusters.empty() ? 0 : 1;
    options.filter = ChanceFilter::Robustness;
    passedByRobustness += find(cohort, options).biclusters.empty() ? 0 : 1;
  }
  CHECK(withBiclusters <= 1);
  CHECK(passedByRobustness >= 10);
}

TEST_CASE("Neither threads nor the order of genes and samples change a result", "[bicluster]") {
  const BiclusterOptions options{.method = GENERATE(Consensus, ApIsa, Isa, Las, ChengChurch, Ssvd, SparseBc),
                                 .count = 3,
                                 .filter = ChanceFilter::None};
  const Cohort cohort = twoBlocks({between(0, 40), between(0, 15)}, {between(30, 60), between(10, 40)}, 7);
  Indices genes = allIndices(400);
  Indices samples = allIndices(100);
  Random(1).shuffle(genes);
  Random(2).shuffle(samples);
  const Cohort shuffled{pick(cohort.genes, genes), pick(cohort.samples, samples),
                        hold(cohort.values().select(genes, samples))};
  const Biclusters one = test::withThreads(1, [&] { return find(cohort, options); });
  const Biclusters other = test::withThreads(3, [&] { return find(shuffled, options); });
  REQUIRE(!one.biclusters.empty());
  REQUIRE(one.biclusters.size() == other.biclusters.size());
  for (int i = 0; i < sizeOf(one.biclusters); ++i) {
    CHECK(one.biclusters[i].group.genes == other.biclusters[i].group.genes);
    CHECK(one.biclusters[i].group.samples == other.biclusters[i].group.samples);
    CHECK(one.biclusters[i].score == other.biclusters[i].score);
  }
}

TEST_CASE("Tiny, tied and incomplete matrices give finite scores or a clear message", "[bicluster]") {
  const auto method = GENERATE(Consensus, ApIsa, Isa, Las, ChengChurch, Ssvd, SparseBc);
  for (int seed = 0; seed < 30; ++seed) {
    CAPTURE(nameOf(method), seed);
    Random random(seed);
    Matrix<float> values(1 + random.below(12), 1 + random.below(9));
    for (float& value : values.cells()) value = random.below(8) == 0 ? missing : static_cast<float>(random.below(2));
    if (seed % 3 == 0) {
      for (int gene = 1; gene < values.rows(); ++gene) std::ranges::copy(values.row(0), values.row(gene).data());
    }
    BiclusterOptions options{.method = method, .normalise = static_cast<GeneScaling>(seed / 10)};
    options.isa.seeds = 5;
    options.filter = seed % 2 == 0 ? ChanceFilter::None : ChanceFilter::Significance;
    try {
      for (const Bicluster& one : find(test::cohortOf(std::move(values)), options).biclusters) {
        CHECK(std::isfinite(one.score));
        CHECK((!one.group.genes.empty() && !one.group.samples.empty()));
      }
    } catch (const InputError& error) {
      CHECK_THAT(error.what(), ContainsSubstring("needs at least 3"));
    }
  }
}

TEST_CASE("AP-ISA's thresholds follow the paper, and leave room for the cluster", "[bicluster]") {
  CHECK_THAT(thresholdForShare(0.15), WithinAbs(1.4, 1e-12));
  CHECK_THAT(thresholdForShare(0.325), WithinAbs(0.95, 1e-12));
  CHECK(thresholdForShare(0.01) == 2);
  for (int percent = 1; percent < 96; ++percent) {
    CHECK(thresholdForShare(percent / 100.0) < std::sqrt((100.0 - percent) / percent));
  }
}

TEST_CASE("A subsample, or samples that occur twice, still give the planted clusters", "[bicluster][affinity]") {
  Random random(8);
  Matrix<float> values = test::normalMatrix(30, 120, random);
  shift(values, {between(0, 10), between(0, 60)}, 4);
  shift(values, {between(10, 20), between(60, 100)}, 4);
  for (int gene = 0; gene < 30; ++gene) {
    for (int sample = 0; sample < 120; sample += 2) values(gene, sample + 1) = values(gene, sample);
  }
  Progress progress;
  const SampleClusters found = clusterSamples(values, {.clusters = 3, .mostSamples = GENERATE(40, 120)}, progress);
  CHECK(found.converged);
  CHECK(found.members == std::vector{between(0, 60), between(60, 100), between(100, 120)});
}

TEST_CASE("The effective number shares each cell among its biclusters", "[bicluster]") {
  Progress progress;
  const Bicluster wide{{.samples = {"x", "y"}, .genes = {"a", "b"}}};
  const auto effective = [&](const Bicluster& other) {
    return effectiveNumber({.biclusters = {wide, other}, .genesUsed = {"a", "b", "c"}}, {"x", "y"}, progress);
  };
  CHECK(effective(wide) == 1);
  CHECK(effective({{.samples = {"x"}, .genes = {"c"}}}) == 2);
  CHECK(effective({{.samples = {"x"}, .genes = {"a"}}}) == 3.5 / 4 + 0.5);
}

TEST_CASE("Subtype capture weights each class's best significant match by its size", "[bicluster]") {
  Table clinical{.columns = {{.name = "type"}}};
  for (int i = 0; i < 42; ++i) {
    clinical.ids.push_back(message("s", i));
    clinical.columns[0].text.emplace_back(i < 10 ? "A" : i < 20 ? "B" : i < 40 ? "C" : "");
  }
  const std::vector<Group> groups{{"few", pick(clinical.ids, between(10, 12))},
                                  {"exact", pick(clinical.ids, Indices{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 41})}};
  const SubtypeCapture capture = subtypeCapture(groups, clinical, {.by = "type"});
  CHECK(capture.classes[0].group == "exact");
  CHECK(capture.classes[0].agreement == 1);
  CHECK_FALSE(capture.classes[0].byAbsence);
  CHECK_FALSE(capture.classes[1].group);
  CHECK(capture.classes[2].byAbsence);
  CHECK(capture.overlaps == std::vector<Indices>{{0, 2, 0}, {10, 0, 0}});
  // Of 780 pairs, 280 are together in both labellings, 480 in the group's and 380 in class C's.
  const double expected = 480.0 * 380 / 780;
  CHECK_THAT(capture.score, WithinRel(0.25 + 0.5 * (280 - expected) / (430 - expected), 1e-12));
  CHECK(subtypeCapture(groups, clinical, {"type", {"B", "C"}}).score == 1);
  CHECK_THROWS_WITH(subtypeCapture(groups, clinical, {"type", {"B", "D"}}), ContainsSubstring("no class \"D\""));
}

}  // namespace
}  // namespace exprism
