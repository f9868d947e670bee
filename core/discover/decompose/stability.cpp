#include "discover/decompose/stability.h"

#include <atomic>

#include "base/parallel.h"
#include "base/random.h"
#include "base/summary.h"
#include "discover/decompose/decompose.h"
#include "discover/decompose/design.h"

namespace exprism {
namespace {

/// Samples are taken in batches whose resampled weights fill at most 128 MB.
constexpr int batchCells = 32'000'000;

Indices drawCopies(int genes, Random random) {
  Indices copies(genes);
  for (int i = 0; i < genes; ++i) ++copies[random.below(genes)];
  return copies;
}

/// Fits the samples on these copies of the genes, and hands over each one's position and weights.
bool refit(const BoundModel& bound, const Cohort& cohort, Indices copies, std::span<const int> samples,
           Progress& progress, const std::function<void(int, const std::vector<double>&)>& keep) {
  const Design design(bound, cohort, progress, std::move(copies));
  const Solver solver(bound.model.variant, bound.model.penalty, design.gram(), progress);
  std::atomic<bool> converged = true;
  design.forEach(samples, progress, [&](int position, const SampleProblem& problem) {
    const SampleFit fit = solver.fit(problem, progress);
    if (!fit.converged) converged = false;
    keep(position, fit.weights);
  });
  return converged;
}

void resampleBatch(const BoundModel& bound, const Cohort& cohort, std::span<const int> samples, int seed,
                   WeightStability& result, Progress& progress) {
  const int components = sizeOf(result.components);
  Matrix<float> draws(sizeOf(samples) * components, result.resamples);
  Indices kept(samples.size());
  for (int resample = 0; resample < result.resamples; ++resample) {
    const auto keep = [&](int position, const std::vector<double>& weights) {
      for (int j = 0; j < components; ++j) draws(position * components + j, resample) = weights[j];
      kept[position] += largestWeight(weights) == largestWeight(result.weights.row(samples[position]));
    };
    result.converged &=
        refit(bound, cohort, drawCopies(sizeOf(bound.rows), Random(seed, resample)), samples, progress, keep);
  }
  parallelRows(progress, draws.rows(), draws.columns(), [&](int row) {
    const auto zeros = std::ranges::count(draws.row(row), 0.0F);
    if (zeros == result.resamples) return;
    const int sample = samples[row / components];
    const int j = row % components;
    result.frequency(sample, j) = static_cast<float>(result.resamples - zeros) / result.resamples;
    result.lower(sample, j) = quantileOf(draws.row(row), (1 - result.level) / 2);
    result.upper(sample, j) = quantileOf(draws.row(row), (1 + result.level) / 2);
  });
  for (const int count : kept) result.assignmentKept.push_back(static_cast<double>(count) / result.resamples);
}

void summariseComponents(WeightStability& result) {
  for (int j = 0; j < sizeOf(result.components); ++j) {
    const Indices selected =
        indicesWhere(result.weights.rows(), [&](int sample) { return result.weights(sample, j) != 0; });
    double sum = 0;
    for (const int sample : selected) sum += result.frequency(sample, j);
    result.selectedIn.push_back(sizeOf(selected));
    result.recurrence.push_back(selected.empty() ? std::nullopt : std::optional(sum / sizeOf(selected)));
  }
}

}  // namespace

void WeightStabilityOptions::describe(OptionSheet& sheet) {
  sheet.add("resamples", resamples, "Resamples", "How many times the genes are drawn again.").between(10, 2000);
  sheet.add("level", level, "Interval", "The share of resampled weights that each interval covers.")
      .between(0.5, 0.999)
      .advanced();
  fit.describe(sheet);
  sheet.addSeed(seed);
}

WeightStability weightStability(const DecomposeInputs& inputs, const WeightStabilityOptions& options,
                                Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  WeightStability result{.samples = cohort.samples, .resamples = options.resamples, .level = options.level};
  const BoundModel bound = fittingModel(inputs, options.fit, result.notes, progress);
  result.components = componentNames(bound.model);
  result.notes.push_back(message("The ", counted(sizeOf(bound.rows), "gene"), " were drawn with replacement ",
                                 options.resamples,
                                 " times. Genes that vary together make the intervals somewhat too narrow."));
  const Indices samples = allIndices(sizeOf(cohort.samples));
  const int components = sizeOf(result.components);
  result.weights = Matrix<double>(sizeOf(samples), components);
  result.frequency = result.lower = result.upper = Matrix<float>(sizeOf(samples), components);

  progress.stage("Resampling the genes", (options.resamples + std::int64_t{1}) * sizeOf(samples));
  result.converged = refit(bound, cohort, {}, samples, progress, [&](int sample, const std::vector<double>& weights) {
    std::ranges::copy(weights, result.weights.row(sample).data());
  });
  const int batch = std::max(1, batchCells / (components * options.resamples));
  for (int first = 0; first < sizeOf(samples); first += batch) {
    const auto some = std::span(samples).subspan(first, std::min(batch, sizeOf(samples) - first));
    resampleBatch(bound, cohort, some, options.seed, result, progress);
  }
  summariseComponents(result);
  return result;
}

}  // namespace exprism
