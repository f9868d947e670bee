// Against R's isa2, apcluster, biclust and s4vd, on one simulated matrix.
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <nlohmann/json.hpp>

#include "cluster/affinity.h"
#include "discover/bicluster/biclusters.h"
#include "support/fixtures.h"

namespace exprism {
namespace {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using nlohmann::json;

Matrix<float> referenceMatrix() {
  const json rows = test::fixture("bicluster/matrix.json");
  Matrix<float> values(sizeOf(rows), sizeOf(rows[0]));
  for (int i = 0; i < values.rows(); ++i) {
    for (int j = 0; j < values.columns(); ++j) values(i, j) = rows[i][j].get<float>() / 32;
  }
  return values;
}

template <NamedEnum T>
T named(const json& name) {
  const Names names = allNamesOf<T>();
  return static_cast<T>(std::ranges::find(names, name.get<std::string>()) - names.begin());
}

void checkSignature(const Signature& ours, const json& theirs) {
  REQUIRE(ours.members == theirs["members"].get<Indices>());
  for (int i = 0; i < sizeOf(ours.scores); ++i) CHECK_THAT(ours.scores[i], WithinAbs(theirs["scores"][i], 1e-5));
}

void checkBlocks(std::vector<Block> ours, const json& theirs) {
  REQUIRE(ours.size() == theirs.size());
  for (int k = 0; k < sizeOf(ours); ++k) {
    std::ranges::sort(ours[k].genes);
    std::ranges::sort(ours[k].samples);
    CHECK(ours[k].genes == theirs[k]["genes"].get<Indices>());
    CHECK(ours[k].samples == theirs[k]["samples"].get<Indices>());
    if (theirs[k].contains("score")) CHECK_THAT(ours[k].score, WithinRel(theirs[k]["score"].get<double>(), 1e-6));
  }
}

TEST_CASE("ISA takes the steps of isa2 from the same seeds", "[bicluster]") {
  Progress progress;
  const IsaMatrix matrix(referenceMatrix(), progress);
  for (const json& reference : test::fixture("bicluster/isa.json")) {
    CAPTURE(reference["seeded"].dump(), reference["thresholds"].dump(), reference["directions"].dump());
    IsaRules rules{.seeded = named<MatrixSide>(reference["seeded"])};
    const MatrixSide rows = rules.seeded;
    const MatrixSide columns = opposite(rows);
    rules.directions[rows] = named<ScoreDirection>(reference["directions"][0]);
    rules.directions[columns] = named<ScoreDirection>(reference["directions"][1]);
    const json& runs = reference["runs"];
    std::vector<IsaModule> modules(runs.size());
    for (int i = 0; i < sizeOf(runs); ++i) {
      modules[i].signatures[rows] = Signature::of(runs[i]["seed"]);
      modules[i].thresholds[rows] = reference["thresholds"][0];
      modules[i].thresholds[columns] = reference["thresholds"][1];
    }
    iterateIsa(matrix, modules, rules, progress);
    for (int i = 0; i < sizeOf(runs); ++i) {
      CHECK(modules[i].steps == runs[i]["steps"].get<int>());
      checkSignature(modules[i].signatures[rows], runs[i]["rows"]);
      checkSignature(modules[i].signatures[columns], runs[i]["columns"]);
    }

    if (!reference.contains("frequencies")) continue;
    modules = distinctModules(matrix, modules, progress);
    measureRobustness(matrix, modules, progress);
    REQUIRE(modules.size() == reference["frequencies"].size());
    for (int i = 0; i < sizeOf(modules); ++i) {
      CHECK(modules[i].seeds == reference["frequencies"][i].get<int>());
      CHECK_THAT(modules[i].robustness, WithinRel(reference["robustness"][i].get<double>(), 1e-5));
    }
  }
}

TEST_CASE("Affinity propagation matches apcluster", "[bicluster][affinity]") {
  Progress progress;
  const json reference = test::fixture("bicluster/affinity.json");
  const Similarities similarities(referenceMatrix().transposed(), 1, progress);
  const auto check = [](const AffinityClustering& ours, const json& theirs) {
    CHECK(ours.converged);
    CHECK(ours.exemplars == theirs["exemplars"].get<Indices>());
    CHECK(ours.clusterOf == theirs["clusterOf"].get<Indices>());
    CHECK(ours.rounds == theirs["rounds"].get<int>());
    CHECK_THAT(ours.preference, WithinRel(theirs["preference"].get<double>(), 1e-5));
  };
  CHECK_THAT(similarities.preferenceRange().low, WithinRel(reference["range"][0].get<double>(), 1e-5));
  CHECK_THAT(similarities.preferenceRange().high, WithinRel(reference["range"][1].get<double>(), 1e-4));
  check(propagateAffinity(similarities, similarities.median(), {}, progress), reference["median"]);
  for (const json& search : reference["searches"]) {
    check(searchAffinity(similarities, search["clusters"], {}, progress), search);
  }
  CHECK_FALSE(propagateAffinity(similarities, similarities.median(), {.maxRounds = 50}, progress).converged);
}

TEST_CASE("Cheng-Church matches biclust", "[bicluster]") {
  Progress progress;
  for (const json& reference : test::fixture("bicluster/cheng_church.json")) {
    const ChengChurchOptions options{.delta = reference["delta"].get<double>(), .alpha = reference["alpha"]};
    CAPTURE(*options.delta);
    checkBlocks(searchChengChurch(referenceMatrix(), options, 4, 1, progress).blocks, reference["blocks"]);
  }
}

TEST_CASE("SSVD matches s4vd", "[bicluster]") {
  Progress progress;
  for (const json& reference : test::fixture("bicluster/ssvd.json")) {
    const SsvdOptions options{.gamma = reference["gamma"]};
    CAPTURE(options.gamma);
    checkBlocks(searchSsvd(referenceMatrix(), options, 3, progress).blocks, reference["blocks"]);
  }
}

}  // namespace
}  // namespace exprism
