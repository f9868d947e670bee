#include "discover/bicluster/consensus/consensus.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>

#include "cluster/boundary.h"
#include "support/fixtures.h"

namespace exprism {
namespace {

using Catch::Matchers::WithinAbs;

std::vector<Block> search(const Matrix<float>& values) {
  Progress progress;
  return searchConsensus(values, 1, progress).blocks;
}

double jaccard(const Indices& a, const Indices& b, int size) { return Bitset(size, a).jaccard(Bitset(size, b)); }

/// Each on 40 genes, of which every fourth goes down and `shared` belong to the next as well. Samples overlap by
/// chance.
std::vector<Block> plant(Matrix<float>& values, const std::vector<double>& shares, int shared, Random& random) {
  std::vector<Block> planted;
  for (const double share : shares) {
    Block block{.samples = random.sample(values.columns(), static_cast<int>(share * values.columns()))};
    for (int i = 0; i < 40; ++i) {
      const int gene = sizeOf(planted) * (40 - shared) + i;
      block.genes.push_back(gene);
      if (gene % 4 == 0) block.down.push_back(gene);
      for (const int sample : block.samples) values(gene, sample) += gene % 4 == 0 ? -2.5F : 2.5F;
    }
    planted.push_back(std::move(block));
  }
  return planted;
}

TEST_CASE("Overlapping biclusters of 3% to 50% of the samples come back, with their directions", "[consensus]") {
  const int seed = GENERATE(1, 2, 3);
  const int shared = GENERATE(0, 8);
  CAPTURE(seed, shared);
  Random random(seed);
  Matrix<float> values = test::normalMatrix(600, 300, random);
  const std::vector<Block> planted = plant(values, {0.03, 0.2, 0.05, 0.5, 0.1, 0.35}, shared, random);
  const std::vector<Block> found = search(values);
  REQUIRE(!found.empty());
  for (const Block& truth : planted) {
    CAPTURE(truth.samples.size());
    const Block best =
        std::ranges::max(found, {}, [&](const Block& b) { return jaccard(b.samples, truth.samples, 300); });
    CHECK(jaccard(best.samples, truth.samples, 300) >= 0.9);
    CHECK(jaccard(best.genes, truth.genes, 600) >= 0.9);
    CHECK(jaccard(best.down, truth.down, 600) >= 0.75);
  }
  // The even split is given from both sides.
  if (shared == 0) CHECK(found.size() == planted.size() + 1);
  CHECK(std::ranges::is_sorted(found, std::greater<>(), &Block::score));
}

TEST_CASE("Differences in brightness between samples hide no bicluster", "[consensus]") {
  Random random(6);
  Matrix<float> values = test::normalMatrix(600, 200, random);
  const std::vector<Block> planted = plant(values, {0.1, 0.3}, 0, random);
  const Matrix<float> brightness = test::normalMatrix(1, 200, random);
  for (int gene = 0; gene < values.rows(); ++gene) {
    for (int j = 0; j < values.columns(); ++j) values(gene, j) += brightness(0, j);
  }
  const std::vector<Block> found = search(values);
  for (const Block& truth : planted) {
    CHECK(std::ranges::any_of(found, [&](const Block& b) { return jaccard(b.samples, truth.samples, 200) >= 0.9; }));
  }
}

TEST_CASE("Of many biclusters, twenty distinct ones are kept", "[consensus]") {
  Random random(4);
  Matrix<float> values = test::normalMatrix(1000, 150, random);
  plant(values, std::vector(24, 0.15), 0, random);
  const std::vector<Block> found = search(values);
  REQUIRE(found.size() == 20);
  for (int a = 0; a < 20; ++a) {
    for (int b = 0; b < a; ++b) CHECK(jaccard(found[a].samples, found[b].samples, 150) <= 0.8);
  }
}

TEST_CASE("Noise holds no bicluster, be it normal, heavy-tailed or nearly all zeros", "[consensus]") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Matrix<float> values = test::normalMatrix(30 + 40 * seed, 120 - 10 * seed, random);
    for (float& value : values.cells()) {
      if (seed % 3 == 1) value /= static_cast<float>(random.uniform(0.01, 1));
      if (seed % 3 == 2) value = value > 1.6F ? 1 : 0;
    }
    CHECK(search(values).empty());
  }
}

TEST_CASE("A boundary is the best two-means cut, unless that would miss a rare group", "[consensus]") {
  const Boundary even = boundaryOf(std::vector<float>{7, 0, 9, 2}, 1);
  CHECK(even.high.members() == Indices{0, 2});
  CHECK(even.threshold == 4.5);
  // Sums of squares: 4 within the sides, 53 in all.
  CHECK_THAT(even.gap, WithinAbs(std::log(53 / 4.0) / 2 - std::log(2), 1e-9));
  CHECK(boundaryOf(std::vector<float>(5, 1), 1).high.count() == 0);

  Random random(5);
  Matrix<float> scores = test::normalMatrix(1, 1000, random);
  CHECK_FALSE(boundaryOf(scores.row(0), 3).isDistinct());
  for (int j = 0; j < 6; ++j) scores(0, j) = 8;
  CHECK(boundaryOf(scores.row(0), 3).high.members() == allIndices(6));
}

}  // namespace
}  // namespace exprism
