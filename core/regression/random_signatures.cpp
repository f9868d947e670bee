#include "regression/random_signatures.h"

#include <cmath>

#include "base/parallel.h"
#include "base/random.h"
#include "base/summary.h"

namespace exprism {
namespace {

/// The genes that vary, ordered by their values so that neither names nor the order of rows affect the draws.
Indices genesToDraw(const Matrix<float>& values, Progress& progress) {
  std::vector<std::pair<double, double>> keys(values.rows());
  parallelRows(progress, values.rows(), values.columns(), [&](int row) {
    const Moments moments = momentsOf(values.row(row));
    if (moments.variance > 0) keys[row] = {moments.variance, moments.mean};
  });
  Indices order = orderOf(keys);
  std::erase_if(order, [&](int row) { return keys[row].first == 0; });
  return order;
}

}  // namespace

std::optional<RandomSignatures> compareWithRandom(const GeneSignature& signature, const VariableFinder& finder,
                                                  std::span<const int> rows, const Regression& baseline, int seed,
                                                  Progress& progress) {
  const int size = sizeOf(signature.rows);
  if (size < 2) return std::nullopt;
  const Matrix<float>& values = finder.cohort()->values();
  const Indices pool = genesToDraw(values, progress);
  if (sizeOf(pool) < 2 * size) return std::nullopt;
  const Indices samples = pick(finder.positionsAmong(finder.cohort()->samples), rows);
  const auto zOf = [&](std::span<const int> genes, std::span<const double> weights) {
    std::vector<double> scores = pick(signatureScores(values, genes, weights), samples);
    std::ranges::replace_if(scores, [](double score) { return std::isnan(score); }, 0);
    return baseline.scoreOf(scores).value_or(0);
  };

  const int draws = size <= 100 ? 999 : 199;
  RandomSignatures result{signature.name, size, zOf(signature.rows, signature.weights), std::vector<double>(draws)};
  std::vector<double> weights = signature.weights;
  std::ranges::sort(weights);
  progress.stage("Trying random signatures", draws);
  parallelFor(progress, draws, [&](int draw) {
    Indices genes = pool;
    Random(seed, draw).shuffleFirst(genes, size);
    result.randomZ[draw] = zOf(std::span(genes).first(size), weights);
    progress.advance();
  });
  for (const double z : result.randomZ) {
    result.asStrong += std::abs(z) >= std::abs(result.z) ? 1 : 0;
    result.significant += 2 * normalTail(std::abs(z)) < 0.05 ? 1 : 0;
  }
  result.p = (result.asStrong + 1.0) / (draws + 1);
  return result;
}

}  // namespace exprism
