#include "discover/decompose/decompose.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/summary.h"
#include "discover/decompose/compare.h"
#include "discover/decompose/entry_order.h"
#include "discover/decompose/stability.h"
#include "support/fixtures.h"

using namespace exprism;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

using Rows = std::vector<std::vector<double>>;

Matrix<float> matrixOf(const Rows& rows) { return test::matrixOf(nlohmann::json(rows)); }

DecomposeInputs inputsOf(Matrix<float> components, Matrix<float> samples, Scale scale = Scale::Log) {
  return {hold(test::cohortOf(std::move(samples))), hold(test::cohortOf(std::move(components), scale))};
}

DecomposeOptions asIs(Variant variant, PenaltyOptions penalty = {}, bool paths = false) {
  return {.fit = {variant, penalty, {.normalise = Normalisation::None}}, .paths = paths};
}

/// These tests are of the weights, so groups and assignments go by them.
Decomposition run(const DecomposeInputs& inputs, DecomposeOptions options = {}) {
  options.grouping = Grouping::Weights;
  Progress progress;
  return decompose(inputs, options, progress);
}

double largestError(const Matrix<double>& weights, const Rows& expected) {
  REQUIRE(weights.rows() == sizeOf(expected));
  REQUIRE(weights.columns() == sizeOf(expected[0]));
  double error = 0;
  for (int i = 0; i < weights.rows(); ++i) {
    for (int j = 0; j < weights.columns(); ++j) {
      const double difference = std::abs(weights(i, j) - expected[i][j]);
      error = std::isnan(difference) ? INFINITY : std::max(error, difference);
    }
  }
  return error;
}

std::vector<double> residualOf(const DecomposeInputs& inputs, int sample, std::span<const double> weights) {
  const Matrix<float>& components = (*inputs.components)->values();
  std::vector<double> residual;
  residual.reserve(components.rows());
  for (int gene = 0; gene < components.rows(); ++gene) {
    residual.push_back(inputs.cohort->values()(gene, sample) -
                       std::inner_product(weights.begin(), weights.end(), components.row(gene).begin(), 0.0));
  }
  return residual;
}

/// C'(y - Cw), straight from the data.
std::vector<double> gradientOf(const DecomposeInputs& inputs, int sample, std::span<const double> weights) {
  const auto residual = residualOf(inputs, sample, weights);
  std::vector<double> gradient(weights.size());
  for (int gene = 0; gene < sizeOf(residual); ++gene) {
    for (int j = 0; j < sizeOf(weights); ++j) gradient[j] += (*inputs.components)->values()(gene, j) * residual[gene];
  }
  return gradient;
}

/// By how much the weights miss the optimality conditions at this threshold.
double violation(const DecomposeInputs& inputs, int sample, std::span<const double> weights, double nu) {
  const auto gradient = gradientOf(inputs, sample, weights);
  double worst = 0;
  for (int j = 0; j < sizeOf(weights); ++j) {
    if (!(weights[j] >= 0)) return INFINITY;
    worst = std::max(worst, weights[j] > 0 ? std::abs(gradient[j] - nu) : gradient[j] - nu);
  }
  return worst;
}

/// Halfway between two knots, or at one if they are the same.
std::vector<double> weightsBetween(const LassoPath& path, int first, int second, int components) {
  std::vector<double> weights(components);
  for (int i = 0; i < sizeOf(path.components); ++i)
    weights[path.components[i]] = (path.weights(first, i) + path.weights(second, i)) / 2;
  return weights;
}

enum class Kind : std::uint8_t { Random, Collinear, Duplicated, Centred, Wide, Tied, UnevenScales };

DecomposeInputs awkwardProblem(Kind kind, Random& random) {
  const int genes = kind == Kind::Wide || kind == Kind::Tied ? 3 + random.below(8) : 30;
  const int count = 4 + random.below(14);
  Matrix<float> components = test::normalMatrix(genes, count, random);
  Matrix<float> samples = test::normalMatrix(genes, 6, random);
  for (int gene = 0; gene < genes; ++gene) {
    const auto row = components.row(gene);
    for (float& value : row) value = std::round(value * 64) / 64;
    for (int j = 1; j < count; ++j) {
      if (kind == Kind::Collinear) row[j] = row[0] + row[j] / 256;
      if (kind == Kind::UnevenScales) row[j] *= std::pow(4.0F, j % 5 - 2);
    }
    if (kind == Kind::Duplicated)
      std::ranges::copy(std::array{row[3], (row[3] + row[count - 1]) / 2, 2 * row[count - 1]}, row.begin());
    if (kind == Kind::Centred) row[0] = -std::accumulate(row.begin() + 1, row.end(), 0.0F);
    if (kind != Kind::Tied) continue;
    for (float& value : row) value = value > 0.3F ? 1 : 0;
    for (float& value : samples.row(gene)) value = std::round(value + 1);
  }
  return inputsOf(std::move(components), std::move(samples));
}

/// Samples that are sums of the components, weighted by the rows of `weights`.
Matrix<float> mix(const Matrix<float>& components, const Rows& weights) {
  Matrix<float> samples(components.rows(), sizeOf(weights));
  for (int gene = 0; gene < samples.rows(); ++gene) {
    for (int s = 0; s < samples.columns(); ++s) {
      samples(gene, s) = std::inner_product(weights[s].begin(), weights[s].end(), components.row(gene).begin(), 0.0);
    }
  }
  return samples;
}

Matrix<float> mapped(Matrix<float> matrix, const std::function<float(float)>& change) {
  std::ranges::transform(matrix.cells(), matrix.data(), change);
  return matrix;
}

/// Three classes in turn, each of which raises ten genes of its own above a baseline that differs by gene.
Cohort perturbed(int samples, int seed, float level = 8) {
  Random random(seed);
  Matrix<float> values = test::normalMatrix(120, samples, random);
  Column column{.name = "perturbation"};
  for (int s = 0; s < samples; ++s) {
    column.text.push_back(std::array{"Myc", "Ras", "Src"}[s % 3]);
    for (int gene = 0; gene < values.rows(); ++gene)
      values(gene, s) = 0.3F * values(gene, s) + level + gene % 7 + (gene / 10 == s % 3 ? 2 : 0);
  }
  Cohort cohort = test::cohortOf(std::move(values));
  cohort.clinical = hold(Table{cohort.samples, {column}});
  return cohort;
}

DecomposeInputs withPanel(Cohort cohort) {
  return {.cohort = hold(std::move(cohort)), .perturbations = hold(perturbed(18, 1))};
}

DecomposeInputs workedExample() { return inputsOf(matrixOf({{1, 0}, {0, 1}, {1, 1}}), matrixOf({{3}, {1}, {2}})); }

}  // namespace

TEST_CASE("Both penalties give the weights worked out by hand", "[decompose]") {
  const auto weights = [](PenaltyOptions penalty) { return run(workedExample(), asIs(Variant::L, penalty)).weights; };
  CHECK(largestError(weights({.lambda = 0}), {{7 / 3.0, 1 / 3.0}}) < 1e-14);
  CHECK(largestError(weights({.lambda = 1}), {{5 / 3.0, 0}}) < 1e-14);
  CHECK(largestError(weights({.lambda = 2}), {{5 / 6.0, 0}}) < 1e-14);
  CHECK(largestError(weights({.mu = 1}), {{13 / 6.0, 1 / 6.0}}) < 1e-14);
  CHECK(largestError(weights({.mu = 10}), {{0, 0}}) == 0);
  CHECK(largestError(weights({.nonZero = 1}), {{2, 0}}) < 1e-14);
  CHECK_THAT(weights({.lambda = 1e9})(0, 0) * 1e18, WithinAbs(5, 1e-9));
  const Decomposition result = run(workedExample(), asIs(Variant::L, {.lambda = 2}, true));
  CHECK_THAT(result.mu[0], WithinAbs(20 / 3.0, 1e-14));
  CHECK(largestError(result.paths[0].weights, {{0, 0}, {2, 0}, {7 / 3.0, 1 / 3.0}}) < 1e-14);
  CHECK_THAT(run(workedExample(), asIs(Variant::P)).explained[0], WithinAbs(1 - 4 / 3.0 / 14, 1e-14));
}

TEST_CASE("Weights match nnls, quadprog and the pseudoinverse", "[decompose]") {
  for (const auto& problem : test::fixture("decompose/weights.json")) {
    const auto inputs = inputsOf(test::matrixOf(problem["components"]), test::matrixOf(problem["samples"]));
    for (const auto& fit : problem["fits"]) {
      PenaltyOptions penalty;
      if (fit.contains("lambda")) penalty.lambda = fit["lambda"].get<double>();
      if (fit.contains("mu")) penalty.mu = fit["mu"].get<double>();
      const auto variant = static_cast<Variant>(std::string("UPSL").find(fit["variant"].get<std::string>()));
      INFO(problem["name"].get<std::string>() << " " << nameOf(variant));
      CHECK(largestError(run(inputs, asIs(variant, penalty)).weights, fit["weights"].get<Rows>()) < 1e-8);
    }
  }
}

TEST_CASE("Whole paths and all variants are optimal on awkward components", "[decompose]") {
  const auto kind = static_cast<Kind>(GENERATE(0, 1, 2, 3, 4, 5, 6));
  int exits = 0;
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed, static_cast<int>(kind));
    const DecomposeInputs inputs = awkwardProblem(kind, random);
    const Decomposition lasso = run(inputs, asIs(Variant::L, {.lambda = 1.5}, true));
    const Decomposition positive = run(inputs, asIs(Variant::P));
    const Decomposition sumOne = run(inputs, asIs(Variant::S));
    const Decomposition free = run(inputs, asIs(Variant::U));
    double worst = 0;
    for (int s = 0; s < sizeOf(lasso.samples); ++s) {
      const LassoPath& path = lasso.paths[s];
      for (int knot = 0; knot < sizeOf(path.mu); ++knot) {
        for (const int other : {knot, std::max(knot - 1, 0)}) {
          const auto weights = weightsBetween(path, knot, other, sizeOf(lasso.components));
          worst = std::max(worst, violation(inputs, s, weights, (path.mu[knot] + path.mu[other]) / 4));
        }
        for (int i = 0; knot > 0 && i < path.weights.columns(); ++i)
          exits += path.weights(knot - 1, i) > 0 && path.weights(knot, i) == 0;
      }
      const auto sum = [s](const Decomposition& result) {
        return std::reduce(result.weights.row(s).begin(), result.weights.row(s).end());
      };
      const double multiplier = std::ranges::max(gradientOf(inputs, s, sumOne.weights.row(s)));
      worst = std::max({worst, path.mu.back(), violation(inputs, s, lasso.weights.row(s), 1.5 * 1.5 * sum(lasso)),
                        violation(inputs, s, positive.weights.row(s), 0),
                        violation(inputs, s, sumOne.weights.row(s), multiplier), std::abs(sum(sumOne) - 1)});
      for (const double product : gradientOf(inputs, s, free.weights.row(s)))
        worst = std::max(worst, std::abs(product));
    }
    INFO("kind " << static_cast<int>(kind) << ", seed " << seed);
    REQUIRE((lasso.converged && sumOne.converged));
    REQUIRE(worst < 1e-7);
  }
  CHECK(exits > 0);
}

TEST_CASE("Dependent components get the smallest weights that fit, with a note", "[decompose]") {
  const auto inputs = inputsOf(matrixOf({{1, 0, -1}, {0, 1, -1}}), matrixOf({{1}, {-2}}));
  const Decomposition positive = run(inputs, asIs(Variant::P));
  CHECK(largestError(positive.weights, {{3, 0, 2}}) < 1e-13);
  CHECK_THAT(listed(positive.notes), ContainsSubstring("span only 2 dimensions"));
  CHECK(largestError(run(inputs, asIs(Variant::U)).weights, {{4 / 3.0, -5 / 3.0, 1 / 3.0}}) < 1e-13);
}

TEST_CASE("BIC picks the best knot, which holds the planted components", "[decompose]") {
  Random random(3);
  const Matrix<float> components = test::normalMatrix(400, 10, random);
  const auto noisy = [&](float value) { return value + random.normal(); };
  const auto inputs = inputsOf(components, mapped(mix(components, Rows(20, {0, 2, 0, 0, 1, 0, 0, 0, 0, 0})), noisy));
  const Decomposition result = run(inputs, asIs(Variant::L, {}, true));
  for (int s = 0; s < 20; ++s) {
    std::vector<double> scores;
    for (int knot = 0; knot < sizeOf(result.paths[s].mu); ++knot) {
      const auto weights = weightsBetween(result.paths[s], knot, knot, 10);
      const auto residual = residualOf(inputs, s, weights);
      scores.push_back(400 * std::log(std::inner_product(residual.begin(), residual.end(), residual.begin(), 0.0)) +
                       (10 - std::ranges::count(weights, 0)) * std::log(400));
    }
    CHECK(result.mu[s] == result.paths[s].mu[orderOf(scores)[0]]);
    CHECK((result.weights(s, 1) > 1.5 && result.weights(s, 4) > 0.5));
  }
  CHECK(result.groups[0].name == "s1 + s4");
}

TEST_CASE("A ready matrix is read as what it is", "[decompose]") {
  Random random(5);
  const Rows truth{{0.7, 0.3, 0}, {0.1, 0.2, 0.7}, {0.25, 0.7, 0.05}, {0.4, 0.3, 0.3}};
  const Rows fractions = GENERATE_COPY(truth, Rows{truth[1]});
  const Matrix<float> signedValues = test::normalMatrix(300, 3, random);
  const auto logged = [](float value) { return std::log2(value); };
  const auto recovers = [&](const DecomposeInputs& inputs, Normalisation normalisation) {
    const Decomposition result = run(inputs);
    CHECK(result.normalise == normalisation);
    CHECK(largestError(result.weights, fractions) < 1e-4);
  };
  const auto tissues = mapped(signedValues, [](float value) { return std::exp2(7 + 2 * value); });
  recovers(inputsOf(tissues, mapped(mix(tissues, fractions), logged), Scale::Linear), Normalisation::Linear);
  recovers(inputsOf(mapped(tissues, logged), mapped(mix(tissues, fractions), logged)), Normalisation::Linear);
  const auto small = mapped(signedValues, [](float value) { return 3 * std::abs(value); });
  recovers(inputsOf(small, mix(small, fractions)), Normalisation::None);
  recovers(inputsOf(small, mapped(mix(small, fractions), logged)), Normalisation::Linear);
  recovers(inputsOf(signedValues, mix(signedValues, fractions)), Normalisation::None);
  const auto faint = mapped(signedValues, [](float value) { return std::exp2(2 * value); });
  recovers(inputsOf(mapped(faint, logged), mapped(mix(faint, fractions), logged)), Normalisation::Linear);
  const auto withZeros = mapped(signedValues, [](float value) { return std::floor(std::exp2(1 + 2 * value)); });
  const auto shifted = [](float value) { return std::log2(value + 1); };
  recovers(inputsOf(withZeros, mapped(mix(withZeros, fractions), shifted), Scale::Counts), Normalisation::Linear);
  recovers(inputsOf(mapped(withZeros, shifted), mapped(mix(withZeros, fractions), shifted)), Normalisation::Linear);

  const auto inOtherUnits = mapped(mix(tissues, fractions), [](float value) { return std::log2(30 * value); });
  CHECK(largestError(run(inputsOf(tissues, inOtherUnits, Scale::Linear), {.fit = {Variant::S}}).weights, fractions) <
        1e-4);
}

TEST_CASE("Signatures are fitted to changes, whatever the genes' baselines", "[decompose]") {
  Random random(6);
  const Matrix<float> signatures = test::normalMatrix(200, 2, random);
  const Rows truth{{1, 0}, {0, 0}, {0, 0.5}, {0, 0}, {0, 0}};
  Matrix<float> samples = mix(signatures, truth);
  for (int gene = 0; gene < samples.rows(); ++gene) {
    for (float& value : samples.row(gene)) value += 4 + gene % 9;
  }
  const Decomposition result = run(inputsOf(signatures, samples));
  CHECK(result.normalise == Normalisation::Median);
  CHECK(largestError(result.weights, truth) < 1e-5);
  const Decomposition alone = run(inputsOf(signatures, samples.select(allIndices(200), Indices{0})));
  CHECK(alone.normalise == Normalisation::WithinSample);
  CHECK(alone.assigned[0] == "s0");
}

TEST_CASE("Perturbations assign a cohort from another platform, and one sample from their own", "[decompose]") {
  const DecomposeOptions options{.fit = {.components = {.topGenes = 10}}};
  const Decomposition result = run(withPanel(perturbed(30, 2, 20)), options);
  CHECK(result.normalise == Normalisation::ZScore);
  CHECK(result.genesUsed == 30);
  CHECK(result.penalty->value == 4.5);
  for (int s = 0; s < 30; ++s) CHECK(result.assigned[s] == result.components[s % 3]);
  CHECK(run(withPanel(perturbed(1, 2)), options).assigned[0] == "Myc");
  CHECK_THROWS_WITH(run(withPanel(perturbed(1, 2, 20))), ContainsSubstring("not on the scale"));

  Progress progress;
  const auto comparison = compareVariants(withPanel(perturbed(30, 2, 20)), {.by = "perturbation"}, progress);
  CHECK(sizeOf(comparison.topGenes) == 50);
  CHECK(comparison.variants[3].accuracy == 1);
  for (const auto& outcome : comparison.variants) CHECK(outcome.accuracyCurve[6] == outcome.accuracy);
}

TEST_CASE("Gene sets gather into hallmarks, whose order of entry is counted", "[decompose]") {
  const GeneSets sets{{{"a", "hallmark: Growth", {"g0", "g0", "other"}},
                       {"b", "hallmark: Growth", {"g1"}},
                       {"c", "hallmark: Death", {"g2"}},
                       {"d", "", {"other"}}}};
  const DecomposeInputs inputs{.cohort = hold(test::cohortOf(matrixOf({{3, 1, -1, 5}, {2, -1, -1, 0}, {1, 4, -1, 2}}))),
                               .geneSets = hold(sets)};
  const Decomposition result = run(inputs, asIs(Variant::P));
  CHECK(result.components == Names{"a", "b", "c"});
  CHECK(std::pair(result.genesUsed, result.genesOffered) == std::pair(3, 4));
  CHECK(largestError(result.hallmarks->weights, {{5, 1}, {1, 4}, {0, 0}, {5, 2}}) < 1e-14);
  CHECK(result.groups[0].samples == Names{"s2"});
  CHECK(result.groups[1].name == "Growth + Death");

  Progress progress;
  const EntryOrder order = entryOrder(inputs, {}, {.components = {.normalise = Normalisation::None}}, progress);
  CHECK(order.orders == std::vector<Names>{{"Growth", "Death"}, {"Death", "Growth"}, {}, {"Growth", "Death"}});
  Rows links;
  for (const auto& link : order.subgroups[0].map) links.push_back({1.0 * link.from, 1.0 * link.to, link.share});
  CHECK(links == Rows{{0, 1, 0.5}, {0, 2, 0.25}, {1, 3, 0.5}, {2, 3, 0.25}});
  CHECK(order.subgroups[0].consensus == Names{"Growth", "Death"});
}

TEST_CASE("Intervals cover planted weights, on any number of threads", "[decompose]") {
  Random random(8);
  const Matrix<float> components = test::normalMatrix(300, 3, random);
  const auto inputs = inputsOf(components, mapped(mix(components, Rows(100, {1, 0, 0.5})),
                                                  [&](float value) { return value + random.normal(); }));
  const auto resample = [&](Variant variant) {
    Progress progress;
    return weightStability(inputs, {.level = 0.9, .fit = asIs(variant).fit}, progress);
  };
  const WeightStability free = test::withThreads(1, [&] { return resample(Variant::U); });
  const auto covered = indicesWhere(100, [&](int s) { return free.lower(s, 0) < 1 && 1 < free.upper(s, 0); });
  CHECK((sizeOf(covered) >= 80 && sizeOf(covered) <= 97));
  CHECK(
      std::ranges::equal(free.lower.cells(), test::withThreads(3, [&] { return resample(Variant::U); }).lower.cells()));
  const WeightStability lasso = resample(Variant::L);
  CHECK(*lasso.recurrence[2] > 0.99);
  CHECK(momentsOf(lasso.frequency.transposed().row(1)).mean < 0.3);
}

TEST_CASE("A frozen model gives one sample the weights it had in its cohort", "[decompose]") {
  const DecomposeInputs inputs = withPanel(perturbed(30, 2, 20));
  Progress progress;
  FrozenDecomposition model = freezeDecomposition(inputs, {}, progress);
  const Decomposition whole = run(inputs);
  Cohort one = test::cohortOf(inputs.cohort->values().select(allIndices(120), Indices{4}));
  CHECK(std::ranges::equal(applyDecomposition(model, one, false, progress).weights.row(0), whole.weights.row(4)));
  CHECK_THROWS_WITH(applyDecomposition(model, one, true, progress), ContainsSubstring("cannot be centred on 1 sample"));
  for (int gene = 0; gene < 120; gene += 2) one.genes[gene] += "x";
  const Decomposition half = applyDecomposition(model, one, false, progress);
  CHECK(half.assigned[0] == "Ras");
  CHECK(half.genesUsed < 0.6 * half.genesOffered);
  CHECK(applyDecomposition(model, perturbed(9, 3, -5), true, progress).assigned[2] == "Src");
  model.components[0].genes[0] = 120;
  CHECK_THROWS_WITH(applyDecomposition(model, one, false, progress), ContainsSubstring("damaged"));
}

TEST_CASE("Empty samples and components give zeros; impossible requests name their cause", "[decompose]") {
  const auto variant = GENERATE(Variant::U, Variant::P, Variant::L, Variant::S);
  const auto inputs = inputsOf(matrixOf({{2, 0, 0}, {0, 0.1, 0}, {1, missing, 1}}),
                               matrixOf({{2, missing, 0}, {missing, missing, 0}, {9, 9, 9}}));
  const Decomposition result = run(inputs, asIs(variant));
  CHECK(largestError(result.weights.selectRows(Indices{0, 1}), {{1, 0, 0}, {0, 0, 0}}) < 1e-12);
  CHECK(result.explained[2] == 0);
  CHECK_THAT(listed(result.notes, 9), ContainsSubstring("in s1, whose weights"));

  CHECK_THROWS_WITH(run({workedExample().cohort}), ContainsSubstring("one source"));
  CHECK_THROWS_WITH(run(workedExample(), asIs(Variant::L, {.lambda = 1, .mu = 1})), ContainsSubstring("only one of"));
  CHECK_THROWS_WITH(run(workedExample(), {.fit = {.components = {.only = {"x"}}}}),
                    ContainsSubstring("no component \"x\""));
  CHECK_THROWS_WITH(run({.cohort = workedExample().cohort, .geneSets = hold(GeneSets{{{"a", "", {"TP53"}}}})}),
                    ContainsSubstring("TP53"));
}
