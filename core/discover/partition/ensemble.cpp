#include "discover/partition/ensemble.h"

#include <cmath>

#include "base/parallel.h"
#include "cluster/mixture.h"
#include "cluster/views.h"

namespace exprism::partition {

int componentsFor(int wanted, int samples, int classes, const PartitionSettings& settings) {
  return std::max(classes, std::min(wanted, samples / settings.samplesPerComponent));
}

bool hasNoSmallClass(const Indices& labels, int classes, const PartitionSettings& settings) {
  Indices sizes(classes);
  for (const int label : labels) ++sizes[label];
  return std::ranges::min(sizes) >= std::max<double>(settings.smallestClass, settings.smallestShare * sizeOf(labels));
}

std::vector<Indices> Ensemble::run(int classes, const PartitionSettings& settings, int seed, Progress& progress) const {
  const int samples = components.right.columns();
  std::vector<Matrix<float>> spaces;
  spaces.reserve(dimensions.size());
  for (const int count : dimensions)
    spaces.push_back(coordinatesOf(components, componentsFor(count, samples, classes, settings)));
  const int size =
      std::max(classes, std::min(static_cast<int>(std::ceil(settings.sampleShare * samples)), settings.mostFitted));
  std::vector<Indices> labels(runs);
  parallelFor(progress, runs, [&](int run) {
    Random random(seed, classes * runs + run);
    const Indices fitted = random.sample(samples, size);
    labels[run] = fitMixture(spaces[run % sizeOf(spaces)], fitted, start(run, classes, fitted, random, progress),
                             {classes, settings.steps, settings.ridge})
                      .labels;
    progress.advance();
  });
  const auto hasSmallClass = [&](const Indices& run) { return !hasNoSmallClass(run, classes, settings); };
  if (!std::ranges::all_of(labels, hasSmallClass)) std::erase_if(labels, hasSmallClass);
  return labels;
}

}  // namespace exprism::partition
