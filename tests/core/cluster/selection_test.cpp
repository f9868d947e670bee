#include "cluster/selection.h"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <vector>

#include "base/random.h"

using namespace exprism;

TEST_CASE("The strongest values are those that a stable sort puts first", "[cluster]") {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::vector<float> values(1 + random.below(3000));
    // Few levels give many ties, and a high power a long tail.
    const int levels = 1 << random.below(20);
    const int power = 1 + 2 * random.below(4);
    for (float& value : values) value = std::pow(std::round(random.uniform(-levels, levels)) / levels, power);
    const int most = random.below(round % 2 == 0 ? 40 : 400);
    Indices expected = allIndices(sizeOf(values));
    std::ranges::stable_sort(expected, std::greater<>(), [&](int i) { return std::abs(values[i]); });
    expected.resize(std::min(most, sizeOf(values)));
    REQUIRE(strongest(values, most) == expected);
  }
}
