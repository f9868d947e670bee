#include "discover/bicluster/consensus/gene_correlations.h"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "base/summary.h"
#include "cluster/distances.h"
#include "support/fixtures.h"

namespace exprism {
namespace {

TEST_CASE("Correlations in 16 bits are Pearson's, whatever the shape", "[consensus]") {
  const int genes = GENERATE(3, 12, 101);
  const int samples = GENERATE(8, 33, 500);
  CAPTURE(genes, samples);
  Random random(1);
  Matrix<float> unit = test::normalMatrix(genes, samples, random);
  for (int j = 0; j < samples; ++j) unit(1, j) = -unit(0, j);
  for (int gene = 0; gene < genes; ++gene) centreToUnitLength(unit.row(gene));
  Progress progress;
  const consensus::GeneCorrelations correlations(unit, progress);
  double worst = 0;
  for (int a = 0; a < genes; ++a) {
    const std::vector<float> found = correlations.of(a);
    for (int b = 0; b < genes; ++b) {
      worst = std::max(worst, std::abs(found[b] - (a == b ? 0 : pearson(unit.row(a), unit.row(b)))));
    }
  }
  CHECK(worst < 3e-4);
}

}  // namespace
}  // namespace exprism
