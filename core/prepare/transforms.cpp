#include "prepare/transforms.h"

#include <atomic>
#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"

namespace exprism {
namespace {

template <class Change>
void forEachRow(Matrix<float>& values, Progress& progress, const char* stage, Change&& change) {
  progress.stage(stage);
  parallelRows(progress, values.rows(), values.columns(), [&](int gene) { change(values.row(gene)); });
}

/// The values present in a sample with their genes, ascending.
std::vector<std::pair<float, int>> sortedSample(const Matrix<float>& values, int sample) {
  std::vector<std::pair<float, int>> sorted;
  sorted.reserve(values.rows());
  for (int gene = 0; gene < values.rows(); ++gene) {
    if (!std::isnan(values(gene, sample))) sorted.emplace_back(values(gene, sample), gene);
  }
  std::ranges::sort(sorted, {}, &std::pair<float, int>::first);
  return sorted;
}

/// Of `count` ascending values, the one a share of the way along.
template <class ValueAt>
double interpolate(int count, double share, ValueAt&& valueAt) {
  const double position = share * (count - 1);
  const int below = static_cast<int>(position);
  const double low = valueAt(below);
  return low + (position - below) * (valueAt(std::min(below + 1, count - 1)) - low);
}

double shareOf(double rank, int count) { return count > 1 ? rank / (count - 1) : 0.5; }

}  // namespace

int toLog2(Matrix<float>& values, Progress& progress) {
  std::atomic<bool> reachesZero = false;
  forEachRow(values, progress, "Taking logarithms", [&](std::span<float> row) {
    if (!reachesZero && std::ranges::any_of(row, [](float value) { return value <= 0; })) reachesZero = true;
  });
  const float offset = reachesZero ? 1 : 0;
  forEachRow(values, progress, "Taking logarithms", [offset](std::span<float> row) {
    for (float& value : row) value = value <= 0 ? 0 : std::log2(value + offset);
  });
  return static_cast<int>(offset);
}

void normaliseQuantiles(Matrix<float>& values, Progress& progress) {
  const int genes = values.rows();
  const int samples = values.columns();
  progress.stage("Normalising quantiles", 2 * static_cast<std::int64_t>(samples));
  // A fixed number of partial sums, so that the total does not depend on the threads.
  constexpr int parts = 16;
  const int partSize = (samples + parts - 1) / parts;
  Matrix<double> sums(parts, genes);
  parallelBlocks(progress, samples, partSize, [&](int begin, int end) {
    const auto sum = sums.row(begin / partSize);
    for (int sample = begin; sample < end; ++sample) {
      const auto sorted = sortedSample(values, sample);
      for (int rank = 0; rank < genes && !sorted.empty(); ++rank) {
        sum[rank] += interpolate(sizeOf(sorted), shareOf(rank, genes), [&](int i) { return sorted[i].first; });
      }
      progress.advance();
    }
  });
  std::vector<double> target(genes);
  for (int part = 0; part < parts; ++part) {
    for (int rank = 0; rank < genes; ++rank) target[rank] += sums(part, rank) / samples;
  }
  parallelBlocks(progress, samples, partSize, [&](int begin, int end) {
    for (int sample = begin; sample < end; ++sample) {
      const auto sorted = sortedSample(values, sample);
      for (int first = 0, last = 0; first < sizeOf(sorted); first = last) {
        while (last < sizeOf(sorted) && sorted[last].first == sorted[first].first) ++last;
        const double share = shareOf((first + last - 1) / 2.0, sizeOf(sorted));
        const auto value = static_cast<float>(interpolate(genes, share, [&](int i) { return target[i]; }));
        for (int tied = first; tied < last; ++tied) values(sorted[tied].second, sample) = value;
      }
      progress.advance();
    }
  });
}

void centreWithin(Matrix<float>& values, GeneCentring centring, const std::vector<Indices>& batches,
                  Progress& progress) {
  forEachRow(values, progress, "Centring genes", [&](std::span<float> row) {
    for (const Indices& batch : batches) {
      const std::vector<float> own = pick(row, batch);
      const Moments moments = momentsOf(own);
      const double centre = centring == GeneCentring::Median ? quantileOf(own, 0.5) : moments.mean;
      const double spread = centring == GeneCentring::ZScore && moments.variance > 0 ? std::sqrt(moments.variance) : 1;
      for (const int sample : batch) row[sample] = static_cast<float>((row[sample] - centre) / spread);
    }
  });
}

std::int64_t fillMissing(Matrix<float>& values, Progress& progress) {
  std::atomic<std::int64_t> filled = 0;
  const auto isMissing = [](float value) { return std::isnan(value); };
  forEachRow(values, progress, "Filling missing values", [&](std::span<float> row) {
    const auto count = std::ranges::count_if(row, isMissing);
    if (count > 0) std::ranges::replace_if(row, isMissing, static_cast<float>(quantileOf(row, 0.5)));
    filled += count;
  });
  return filled;
}

}  // namespace exprism
