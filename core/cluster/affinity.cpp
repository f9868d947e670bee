#include "cluster/affinity.h"

#include <cmath>

#include "base/parallel.h"
#include "base/products.h"
#include "base/random.h"
#include "base/simd.h"
#include "base/summary.h"
#include "cluster/distances.h"

namespace exprism {
namespace {

using Floats = simd::Vector<float>;
constexpr int lanes = simd::lanes<float>;
/// Two vectors at a time hide the latency of the running maxima.
constexpr int stride = 2 * lanes;
constexpr int rowsPerBlock = 64;
constexpr float never = -1e36F;

template <class T>
struct TopTwo {
  T first;
  T second;

  void add(T value) {
    second = simd::max(second, simd::min(first, value));
    first = simd::max(first, value);
  }
  /// The largest of the others. Where two tie for first, either answer is right.
  [[nodiscard]] T besides(T value) const { return value == first ? second : first; }
};

Indices assignTo(const Similarities& similarities, const Indices& exemplars) {
  Indices clusterOf(similarities.size());
  for (int point = 0; point < similarities.size(); ++point) {
    const auto row = similarities.row(point);
    const auto nearest = std::ranges::max_element(exemplars, {}, [&](int exemplar) { return row[exemplar]; });
    clusterOf[point] = static_cast<int>(nearest - exemplars.begin());
  }
  for (int cluster = 0; cluster < sizeOf(exemplars); ++cluster) clusterOf[exemplars[cluster]] = cluster;
  return clusterOf;
}

/// The most central member of each exemplar's cluster.
Indices refine(const Similarities& similarities, Indices exemplars) {
  const Indices clusterOf = assignTo(similarities, exemplars);
  std::vector<double> centrality(similarities.size());
  for (int i = 0; i < similarities.size(); ++i) {
    for (int k = 0; k < similarities.size(); ++k) {
      if (k != i && clusterOf[k] == clusterOf[i]) centrality[k] += similarities.row(i)[k];
    }
  }
  for (int k = 0; k < similarities.size(); ++k) {
    int& exemplar = exemplars[clusterOf[k]];
    if (centrality[k] > centrality[exemplar]) exemplar = k;
  }
  std::ranges::sort(exemplars);
  return exemplars;
}

}  // namespace

Similarities::Similarities(Matrix<float> points, int seed, Progress& progress) {
  centreColumns(points, progress);
  const Matrix<float> products = rowProducts(points, progress);
  const int count = points.rows();
  std::vector<float> norms(count);
  for (int i = 0; i < count; ++i) norms[i] = products(i, i);
  values_ = Matrix<float>(count, (count + stride - 1) / stride * stride, never);
  parallelRows(progress, count, count, [&](int i) {
    constexpr double noise = 4e-7;
    Random random(seed, i);
    for (int k = 0; k < count; ++k) {
      const double squared = std::max(0.0, 0.0 + norms[i] + norms[k] - 2.0 * products(i, k));
      if (k != i) values_(i, k) = static_cast<float>(-squared * (1 + random.uniform(-noise, noise)));
    }
  });
}

double Similarities::median() const {
  std::vector<float> pairs;
  pairs.reserve(static_cast<std::size_t>(size()) * size() / 2);
  for (int i = 1; i < size(); ++i) pairs.insert(pairs.end(), row(i).begin(), row(i).begin() + i);
  return quantileOf(pairs, 0.5);
}

bool Similarities::areAllEqual() const {
  constexpr float rounding = 1e-5F;
  const float first = values_(1, 0);
  for (int i = 1; i < size(); ++i) {
    for (int k = 0; k < i; ++k) {
      if (std::abs(values_(i, k) - first) > rounding * std::abs(first)) return false;
    }
  }
  return true;
}

Similarities::Range Similarities::preferenceRange() const {
  std::vector<double> totals(size());
  std::vector<double> nearest(size());
  for (int i = 0; i < size(); ++i) {
    nearest[i] = std::ranges::max(row(i));
    for (int k = 0; k < size(); ++k) totals[k] += k == i ? 0 : row(i)[k];
  }
  std::ranges::sort(nearest);
  return {std::ranges::max(totals) - std::accumulate(nearest.begin() + 2, nearest.end(), 0.0), nearest.back()};
}

AffinityMessages::AffinityMessages(const Similarities& similarities, double preference, double damping)
    : similarities_(similarities),
      preference_(static_cast<float>(preference)),
      damping_(static_cast<float>(damping)),
      responsibilities_(similarities.size(), sizeOf(similarities.row(0))),
      availabilities_(responsibilities_),
      ownResponsibility_(similarities.size()),
      ownAvailability_(similarities.size()),
      evidence_(responsibilities_.columns()),
      blockSupport_((similarities.size() + rowsPerBlock - 1) / rowsPerBlock, responsibilities_.columns()) {}

void AffinityMessages::stepRow(int point, float* support) {
  const int width = responsibilities_.columns();
  const float* similarity = similarities_.row(point).data();
  const float* evidence = evidence_.data();
  float* responsibility = &responsibilities_(point, 0);
  float* availability = &availabilities_(point, 0);
  const Floats keep = simd::splat(damping_);
  const Floats take = simd::splat(1 - damping_);
  const Floats zero{};

  TopTwo<Floats> even{simd::splat(never), simd::splat(never)};
  TopTwo<Floats> odd = even;
  const auto catchUp = [&](int k) {
    const Floats target = simd::min(simd::load(evidence + k) - simd::max(simd::load(responsibility + k), zero), zero);
    const Floats updated = keep * simd::load(availability + k) + take * target;
    simd::store(availability + k, updated);
    return updated + simd::load(similarity + k);
  };
  for (int k = 0; k < width; k += stride) {
    even.add(catchUp(k));
    odd.add(catchUp(k + lanes));
  }
  const float own = ownAvailability_[point] + preference_;
  TopTwo<float> best{own, never};
  for (const Floats values : {even.first, even.second, odd.first, odd.second}) {
    for (int lane = 0; lane < lanes; ++lane) best.add(values[lane]);
  }

  const TopTwo<Floats> rival{simd::splat(best.first), simd::splat(best.second)};
  for (int k = 0; k < width; k += lanes) {
    const Floats similar = simd::load(similarity + k);
    const Floats target = similar - rival.besides(simd::load(availability + k) + similar);
    const Floats updated = keep * simd::load(responsibility + k) + take * target;
    simd::store(responsibility + k, updated);
    simd::store(support + k, simd::load(support + k) + simd::max(updated, zero));
  }
  ownResponsibility_[point] = damping_ * ownResponsibility_[point] + (1 - damping_) * (preference_ - best.besides(own));
}

void AffinityMessages::step(Progress& progress) {
  const int count = similarities_.size();
  parallelBlocks(progress, count, rowsPerBlock, [&](int begin, int end) {
    const auto support = blockSupport_.row(begin / rowsPerBlock);
    std::ranges::fill(support, 0.0F);
    for (int point = begin; point < end; ++point) stepRow(point, support.data());
  });
  float* support = blockSupport_.data();
  for (int block = 1; block < blockSupport_.rows(); ++block) {
    simd::addScaled(support, &blockSupport_(block, 0), 1.0F, count);
  }
  for (int k = 0; k < count; ++k) {
    evidence_[k] = ownResponsibility_[k] + support[k];
    ownAvailability_[k] = damping_ * ownAvailability_[k] + (1 - damping_) * support[k];
  }
}

double AffinityMessages::responsibility(int point, int candidate) const {
  return point == candidate ? ownResponsibility_[point] : responsibilities_(point, candidate);
}

double AffinityMessages::availability(int point, int candidate) const {
  if (point == candidate) return ownAvailability_[point];
  const float target = std::min(0.0F, evidence_[candidate] - std::max(0.0F, responsibilities_(point, candidate)));
  return damping_ * availabilities_(point, candidate) + (1 - damping_) * target;
}

Indices AffinityMessages::exemplars() const {
  return indicesWhere(similarities_.size(), [&](int k) { return ownAvailability_[k] + ownResponsibility_[k] > 0; });
}

AffinityClustering propagateAffinity(const Similarities& similarities, double preference, const AffinityLimits& limits,
                                     Progress& progress) {
  AffinityMessages messages(similarities, preference, limits.damping);
  AffinityClustering result{.preference = preference};
  for (int steady = 0; !result.converged && result.rounds < limits.maxRounds; ++result.rounds) {
    messages.step(progress);
    Indices exemplars = messages.exemplars();
    steady = exemplars == result.exemplars ? steady + 1 : 1;
    result.exemplars = std::move(exemplars);
    result.converged = steady >= limits.steadyRounds && !result.exemplars.empty();
  }
  if (result.exemplars.empty()) return result;
  result.exemplars = refine(similarities, result.exemplars);
  result.clusterOf = assignTo(similarities, result.exemplars);
  return result;
}

AffinityClustering searchAffinity(const Similarities& similarities, int clusters, const AffinityLimits& limits,
                                  Progress& progress) {
  constexpr int mostBisections = 20;
  auto [low, high] = similarities.preferenceRange();
  AffinityClustering last;
  for (const double share : {0.001, 0.01, 0.1}) {
    last = propagateAffinity(similarities, high - share * (high - low), {}, progress);
    if (!last.exemplars.empty() && sizeOf(last.exemplars) < clusters) {
      low = last.preference;
      break;
    }
  }
  for (int tries = 0; tries < mostBisections && 10 * std::abs(sizeOf(last.exemplars) - clusters) > clusters; ++tries) {
    last = propagateAffinity(similarities, (low + high) / 2, limits, progress);
    (sizeOf(last.exemplars) < clusters ? low : high) = last.preference;
  }
  return last;
}

}  // namespace exprism
