#include "replication/coherence.h"

#include "base/content_order.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/summary.h"

namespace exprism {
namespace {

/// Genes drawn from those that vary, standardised.
Matrix<float> poolOf(const Cohort& cohort, int size, int seed, Progress& progress) {
  const std::vector<double> variances = rowVariances(cohort.values(), progress);
  Indices varying = rowsByContent(cohort.values());
  std::erase_if(varying, [&](int row) { return variances[row] <= 0; });
  const Indices drawn = Random(seed).sample(sizeOf(varying), std::min(size, sizeOf(varying)));
  Matrix<float> pool = cohort.values().selectRows(pick(varying, drawn));
  standardiseRows(pool, progress);
  return pool;
}

double chanceOfReaching(double coherence, const BoundGenes& markers, const Matrix<float>& pool, int draws, int seed,
                        Progress& progress) {
  const int size = std::min(sizeOf(markers.rows), pool.rows());
  Indices reached(draws);
  parallelFor(progress, draws, [&](int draw) {
    Indices rows = allIndices(pool.rows());
    Random(seed, draw + 1).shuffleFirst(rows, size);
    reached[draw] = coherenceOf(pool, std::span(rows).first(size), markers.genes) >= coherence ? 1 : 0;
  });
  return (1.0 + std::accumulate(reached.begin(), reached.end(), 0)) / (draws + 1);
}

}  // namespace

std::vector<std::optional<CoherenceTest>> testCoherence(const std::vector<FrozenSignature>& signatures,
                                                        const std::vector<BoundGenes>& found, const Cohort& cohort,
                                                        int seed, Progress& progress, const CoherenceLimits& limits) {
  const Matrix<float> pool = poolOf(cohort, limits.randomPool, seed, progress);
  std::vector<std::optional<CoherenceTest>> tests(signatures.size());
  std::vector<double> coherences(signatures.size());
  std::ranges::transform(signatures, coherences.begin(), &FrozenSignature::coherence);
  const double typical = quantileOf(coherences, 0.5);
  double best = 0;
  for (int k = 0; k < sizeOf(signatures); ++k) {
    const BoundGenes markers = markersAmong(found[k], signatures[k].genes);
    if (sizeOf(markers.rows) < 2) continue;
    const double coherence = coherenceOf(markers, cohort, progress);
    const double retained = signatures[k].coherence > 0 ? coherence / signatures[k].coherence : 0;
    tests[k] = {coherence, chanceOfReaching(coherence, markers, pool, limits.randomSets, seed, progress), retained};
    // The ratio of a weak signature says little of the platform.
    if (signatures[k].coherence >= typical) best = std::max(best, std::min(retained, 1.0));
  }
  const double needed = std::max(limits.leastRetained, limits.leastOfBest * best);
  for (auto& test : tests) {
    if (test) test->holds = test->p <= limits.significance && test->retained >= needed;
  }
  return tests;
}

}  // namespace exprism
