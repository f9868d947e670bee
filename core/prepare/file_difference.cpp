#include "prepare/file_difference.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"

namespace exprism {
namespace {

FileDifference compareTwoFiles(std::span<const Moments> first, std::span<const Moments> second, int fewerSamples,
                               const DifferenceLimits& limits) {
  using enum FileDifference::Kind;
  double squaredShifts = 0;
  double byChance = 0;
  double within = 0;
  int higher = 0;
  std::vector<double> distances;
  distances.reserve(first.size());
  for (int gene = 0; gene < sizeOf(first); ++gene) {
    const Moments& a = first[gene];
    const Moments& b = second[gene];
    const double variance = (a.variance * (a.count - 1) + b.variance * (b.count - 1)) / (a.count + b.count - 2);
    if (!(variance > 0)) continue;
    const double shift = a.mean - b.mean;
    squaredShifts += shift * shift;
    byChance += variance / a.count + variance / b.count;
    within += variance;
    higher += shift > 0 ? 1 : 0;
    distances.push_back(std::abs(shift) / std::sqrt(variance));
  }
  if (squaredShifts <= std::max(limits.timesChance * byChance, limits.negligibleShare * within)) return {};
  const int genes = sizeOf(distances);
  const bool oneWay =
      genes >= limits.fewestGenesForDirection && std::max(higher, genes - higher) >= limits.oneWayShare * genes;
  const bool farApart = genes >= limits.fewestGenesForDistance && fewerSamples >= limits.fewestSamplesForDistance &&
                        quantileOf(distances, 0.5) > limits.platformDistance;
  return {oneWay || farApart ? Platform : Unclear,
          static_cast<int>(std::ranges::count_if(distances, [](double distance) { return distance > 1; }))};
}

}  // namespace

FileDifference compareFiles(const Matrix<float>& values, const std::vector<Indices>& files, Progress& progress,
                            const DifferenceLimits& limits) {
  std::vector<Indices> compared = files;
  std::erase_if(compared, [](const Indices& file) { return file.size() < 2; });
  Matrix<Moments> moments(sizeOf(compared), values.rows());
  parallelRows(progress, values.rows(), values.columns(), [&](int gene) {
    for (int file = 0; file < sizeOf(compared); ++file)
      moments(file, gene) = momentsOf(pick(values.row(gene), compared[file]));
  });
  FileDifference overall;
  for (int a = 0; a < sizeOf(compared); ++a) {
    for (int b = 0; b < a; ++b) {
      progress.check();
      const int fewerSamples = std::min(sizeOf(compared[a]), sizeOf(compared[b]));
      const FileDifference pair = compareTwoFiles(moments.row(a), moments.row(b), fewerSamples, limits);
      overall = {std::max(overall.kind, pair.kind), std::max(overall.genesApart, pair.genesApart)};
    }
  }
  return overall;
}

}  // namespace exprism
