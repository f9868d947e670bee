#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "base/summary.h"
#include "clinical/filter.h"
#include "heatmap/heatmap.h"
#include "heatmap/seriation.h"
#include "markers/gene_by_group.h"
#include "markers/markers.h"
#include "quality/quality.h"
#include "support/fixtures.h"

using namespace exprism;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;

namespace {

Column numbersColumn(const std::string& name, const std::vector<double>& numbers) {
  Column column{.name = name, .numbers = numbers};
  for (const double number : numbers) column.text.push_back(std::isnan(number) ? "" : message(number));
  return column;
}

Handle<Cohort> cohortWith(Matrix<float> values, std::vector<Column> columns = {}) {
  Cohort cohort = test::cohortOf(std::move(values));
  cohort.clinical = hold(Table{cohort.samples, std::move(columns)});
  return hold(std::move(cohort));
}

Names numbered(const char* prefix, int from, int to) {
  Names names;
  for (int i = from; i < to; ++i) names.push_back(message(prefix, i));
  return names;
}

Approx near(const nlohmann::json& expected, double epsilon = 1e-6) {
  return Approx(expected.get<double>()).epsilon(epsilon).margin(1e-300);
}

}  // namespace

TEST_CASE("Marker statistics match limma", "[explore]") {
  Progress progress;
  const auto reference = test::fixture("explore/markers.json");
  for (const auto& [name, expected] : reference.items()) {
    CAPTURE(name);
    const auto cohort = cohortWith(test::matrixOf(expected["values"]));
    const Markers markers = findMarkers({cohort, {{"A", numbered("s", 0, expected["first"])}}}, {}, progress);
    CHECK(markers.priorVariance == near(expected["priorVariance"], 1e-8));
    CHECK(markers.priorDegrees.has_value() != expected["priorDf"].is_null());
    if (markers.priorDegrees) CHECK(*markers.priorDegrees == near(expected["priorDf"], 1e-7));
    CHECK(sizeOf(markers.genes) == std::ranges::count_if(expected["p"], [](const auto& p) { return !p.is_null(); }));
    for (int i = 0; i < sizeOf(markers.genes); ++i) {
      const int gene = std::stoi(markers.genes[i].substr(1));
      if (i > 0) CHECK(markers.values(i - 1, 3) <= markers.values(i, 3));
      for (int k = 0; k < 5; ++k) {
        const double margin = k < 3 ? 1e-9 : 0;
        CHECK(markers.values(i, k) == near(expected[markers.statistics[k]][gene], 1e-7).margin(margin));
      }
    }
  }
}

TEST_CASE("Markers compare the samples that were asked for", "[explore]") {
  Progress progress;
  Random random(1);
  Matrix<float> values = test::normalMatrix(30, 8, random);
  for (int sample = 0; sample < 3; ++sample) values(4, sample) += 20;
  std::ranges::fill(values.row(5), 2);
  const auto cohort = cohortWith(values, {{"ER", {"pos", "pos", "pos", "neg", "neg", "neg", "", ""}}});

  const Markers byColumn = findMarkers({cohort}, {.by = "ER", .group = "POS"}, progress);
  CHECK(byColumn.groups[0].genes == Names{"g4"});
  CHECK(byColumn.groups[1].name == "neg");
  CHECK(byColumn.groups[1].samples == numbered("s", 3, 6));
  CHECK(byColumn.genes.back() == "g5");
  CHECK(byColumn.values(29, 3) == 1);
  CHECK(findMarkers({cohort}, {.by = "ER", .limits = {.minDifference = 30}}, progress).groups[1].genes.empty());

  const std::vector<Group> overlapping{
      {"A", numbered("s", 0, 4)}, {"B", numbered("s", 3, 7)}, {"C", {"s1"}}, {"D", {"s7"}}};
  const Markers pair = findMarkers({cohort, overlapping}, {.group = "A", .design = {.against = "B"}}, progress);
  CHECK(pair.groups[0].samples == numbered("s", 0, 3));
  CHECK(pair.groups[1].samples == numbered("s", 4, 7));

  const auto refusal = [&](const MarkerOptions& options) { findMarkers({cohort, overlapping}, options, progress); };
  CHECK_THROWS_WITH(refusal({.group = "C", .design = {.against = "A"}}),
                    ContainsSubstring("C has no samples outside A"));
  CHECK_THROWS_WITH(refusal({.group = "C", .design = {.against = "D"}}), ContainsSubstring("one sample on each side"));
  CHECK_THROWS_WITH(refusal({.group = "E"}), ContainsSubstring("A, B, C"));
}

TEST_CASE("One gene is compared across groups as R does", "[explore]") {
  Progress progress;
  const auto cohort = cohortWith(test::matrixOf({{1, 2, 3, 4, 5, 6, 7, 8, 9, nullptr}}));
  const GeneByGroup result =
      geneByGroup({cohort, {{"A", numbered("s", 0, 3)}, {"B", numbered("s", 3, 6)}}}, {"G0"}, progress);
  REQUIRE(result.groups.size() == 3);
  CHECK(result.groups[2].samples == numbered("s", 6, 9));
  CHECK(result.groups[1].percentiles[1] == 4.5);
  // Ranks 1 to 3 of 9 are the most extreme of 84 choices; Kruskal and Wallis's H is 7.2.
  CHECK(*result.groups[0].p == Approx(2.0 / 84));
  CHECK(*result.p == Approx(std::exp(-3.6)));
}

TEST_CASE("Filters read conditions as people write them", "[explore]") {
  Progress progress;
  const auto table = hold(Table{{"a", "b", "c", "d"},
                                {{"ER", {"pos", "neg", "", "pos"}},
                                 numbersColumn("age", {40, 50, 60, missing}),
                                 {"size>2", {"<=1", "x|y", "x", "y"}}}});
  const auto found = [&](const Names& where, FilterMatch match = FilterMatch::All) {
    return filterSamples({table}, {where, match}, progress).groups[0].samples;
  };
  CHECK(found({"er==Pos"}) == Names{"a", "d"});
  CHECK(found({"ER != pos"}) == Names{"b"});
  CHECK(found({"ER = neg | missing"}) == Names{"b", "c"});
  CHECK(found({"ER != NA", "age>=50"}) == Names{"b"});
  CHECK(found({"age < 50", "age > 50"}, FilterMatch::Any) == Names{"a", "c"});
  CHECK(found({"age = 50.0 | 60"}) == Names{"b", "c"});
  CHECK(found({"size>2 = <=1"}) == Names{"a"});
  CHECK(found({"size>2 = x|y"}) == Names{"b"});
  CHECK_THROWS_WITH(found({"ER = positive"}), ContainsSubstring("neg"));
  CHECK_THROWS_WITH(found({"ER > 1"}), ContainsSubstring("holds text"));
  CHECK_THROWS_WITH(found({"age > old"}), ContainsSubstring("not a number"));
  CHECK_THROWS_WITH(found({"grade = 3"}), ContainsSubstring("no column"));
  for (const char* broken : {"", "ER", "ER ! pos", "=", "ER =", "ER = pos |"})
    CHECK_THROWS_AS(found({broken}), InputError);
}

TEST_CASE("Quality's percentiles and column effects match R", "[explore]") {
  Progress progress;
  const auto reference = test::fixture("explore/cluster.json");
  const auto cohort =
      cohortWith(test::matrixOf(reference["values"]),
                 {numbersColumn("age", reference["age"]), {"Plate", reference["batch"]}, {"id", numbered("p", 0, 24)}});
  const Quality quality = assessQuality({cohort}, {}, progress);
  for (int sample = 0; sample < 24; ++sample) {
    for (int k = 0; k < 5; ++k) CHECK(quality.percentiles(sample, k) == near(reference["quantiles"][sample][k]));
  }
  REQUIRE(quality.pca.effects.size() == 2);
  for (const ColumnEffect& effect : quality.pca.effects) {
    CHECK(effect.batch == (effect.column == "Plate"));
    const auto& fits = reference[effect.batch ? "batchFits" : "ageFits"];
    for (int k = 0; k < 3; ++k) {
      CHECK(effect.shares[k] == Approx(std::max(0.0, fits[k]["rSquared"].get<double>())).margin(1e-6));
      CHECK(effect.p[k] == near(fits[k]["p"], 1e-4));
    }
  }
}

TEST_CASE("Many quantiles at once are those found one by one", "[explore]") {
  Random random(2);
  const std::array probabilities{0.0, 0.05, 0.5, 0.77, 1.0};
  for (const int count : {1, 2, 7, 1025, 5000}) {
    for (const double zeros : {0.0, 0.6, 1.0}) {
      std::vector<float> values(count);
      for (float& value : values) value = random.uniform() < zeros ? 0 : std::exp(3 * random.normal()) - 2;
      values.insert(values.end(), {missing, 1e30F, -1e30F});
      const auto quantiles = quantilesOf(values, probabilities);
      for (int k = 0; k < sizeOf(quantiles); ++k) CHECK(quantiles[k] == quantileOf(values, probabilities[k]));
    }
  }
}

TEST_CASE("Spoilt samples are outliers, and a small subtype is not", "[explore]") {
  Progress progress;
  Random random(4);
  Matrix<float> values = test::normalMatrix(600, 60, random);
  for (int gene = 0; gene < values.rows(); ++gene) {
    const float level = 3 * random.normal();
    const float subtype = 2 * random.normal() * (gene % 3 == 0 ? 1 : 0);
    for (int sample = 0; sample < values.columns(); ++sample)
      values(gene, sample) += level + (sample >= 54 ? subtype : 0);
    values(gene, 0) += 3;
    values(gene, 1) = 3 * random.normal();
    if (gene % 2 == 0) values(gene, 2) = missing;
    values(gene, 3) = missing;
  }
  const Quality quality = assessQuality({cohortWith(values)}, {}, progress);
  REQUIRE(quality.outliers.size() == 4);
  CHECK(quality.outliers[0].reasons[0] == "high values");
  CHECK(quality.outliers[1].reasons == Names{"unlike any other sample"});
  CHECK(quality.outliers[2].reasons == Names{"many missing values"});
  CHECK(quality.missing[3] == 600);

  for (const auto [genes, samples] : {std::pair{1, 1}, {1, 9}, {5, 1}, {3, 12}}) {
    const Quality flat = assessQuality({cohortWith(Matrix<float>(genes, samples, 2))}, {}, progress);
    CHECK(flat.constantGenes == genes);
    CHECK(flat.outliers.empty());
    CHECK(flat.pca.components.empty());
  }
}

TEST_CASE("A heatmap is split, sorted and averaged as asked", "[explore]") {
  Progress progress;
  const auto cohort =
      cohortWith(test::matrixOf({{1, 2, 3, 4, 5, 6}, {10, nullptr, 30, 40, 50, 60}, {7, 7, 7, 7, 7, 7}}),
                 {{"ER", {"pos", "neg", "", "pos", "neg", "pos"}}, numbersColumn("grade", {2, 10, 1, missing, 2, 10})});
  const auto ordered = [&](const HeatmapOptions& options) {
    return layOutHeatmap({cohort}, options, progress).samples;
  };
  CHECK(ordered({.sortBy = {"ER", "grade descending"}}) == Names{"s1", "s4", "s5", "s0", "s3", "s2"});
  CHECK(ordered({.by = "ER", .sortBy = {"g0"}}) == Names{"s1", "s4", "s0", "s3", "s5", "s2"});
  CHECK(ordered({.genes = {"g0"}, .sampleOrder = HeatmapOrder::Gradient})[0] == "s5");
  CHECK_THROWS_WITH(ordered({.sortBy = {"size"}}), ContainsSubstring("neither"));
  CHECK_THROWS_WITH(ordered({.genes = {"TP53"}}), ContainsSubstring("none of the genes"));

  HeatmapOptions plain{.genes = {"g1", "g0", "g2"}, .scaling = CellScaling::None};
  plain.geneOrder = plain.sampleOrder = HeatmapOrder::Given;
  const auto cells = layOutHeatmap({cohort}, plain, progress).cells;
  CHECK(std::ranges::equal(cells->tile({0, 2, 1}, {1, 6, 2}, progress).cells(), std::array{35.0F / 3, 27.5F}));
  CHECK(std::isnan(cells->tile({0, 1, 1}, {1, 2, 1}, progress)(0, 0)));
  CHECK_THROWS_AS(cells->tile({0, 4, 1}, {0, 6, 1}, progress), InputError);

  plain.scaling = CellScaling::ZScore;
  const auto scores = layOutHeatmap({cohort}, plain, progress).cells->tile({0, 3, 3}, {0, 6, 6}, progress);
  CHECK(scores(1, 5) == Approx(2.5 / std::sqrt(3.5)));
  CHECK(scores(2, 0) == 0);
}

TEST_CASE("Two overlapping biclusters each stay in one piece", "[explore]") {
  Progress progress;
  Random random(5);
  const std::vector<Group> groups{{"A", numbered("s", 10, 25), numbered("g", 0, 8)},
                                  {"B", numbered("s", 3, 15), numbered("g", 5, 12)}};
  const HeatmapLayout layout = layOutHeatmap({cohortWith(test::normalMatrix(20, 30, random)), groups}, {}, progress);
  CHECK(layout.groupsOverlap);
  CHECK(layout.genes.size() == 12);
  for (int i = 0; i < 2; ++i) {
    const auto& [name, rows, columns] = layout.groups[i];
    CHECK(std::ranges::is_permutation(pick(layout.genes, rows), groups[i].genes));
    CHECK(std::ranges::is_permutation(pick(layout.samples, columns), groups[i].samples));
    CHECK(rows.back() - rows.front() + 1 == sizeOf(rows));
    CHECK(columns.back() - columns.front() + 1 == sizeOf(columns));
  }
}

TEST_CASE("Too many points for a tree are still ordered by likeness", "[explore]") {
  Progress progress;
  Random random(6);
  const Matrix<float> centres = test::normalMatrix(4, 50, random);
  Matrix<float> points = test::normalMatrix(400, 50, random);
  for (int i = 0; i < 400; ++i) {
    for (int j = 0; j < 50; ++j) points(i, j) += 3 * centres(i % 4, j);
  }
  const auto [order, tree] = clusteredOrder(points, Distance::Correlation, Linkage::Average, progress, 60);
  CHECK(!tree);
  CHECK(std::ranges::is_permutation(order, allIndices(400)));
  CHECK(indicesWhere(399, [&order](int i) { return order[i] % 4 != order[i + 1] % 4; }).size() == 3);
  CHECK(clusteredOrder(Matrix<float>(9, 3), Distance::Euclidean, Linkage::Average, progress, 4).order == allIndices(9));
}
