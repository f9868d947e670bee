#include "cluster/affinity.h"

#include <cmath>

#include "base/lane_bits.h"
#include "base/parallel.h"
#include "base/products.h"
#include "base/random.h"
#include "base/set_bits.h"
#include "base/simd.h"
#include "base/summary.h"
#include "cluster/distances.h"

namespace exprism {
namespace {

using Floats = simd::Vector<float>;
constexpr int lanes = simd::lanes<float>;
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

/// Takes in the best two of each lane.
void addLanes(TopTwo<float>& best, const TopTwo<Floats>& ofLanes) {
  for (int lane = 0; lane < lanes; ++lane) {
    best.add(ofLanes.first[lane]);
    best.add(ofLanes.second[lane]);
  }
}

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
  values_ = Matrix<float>(count, (count + lanes - 1) / lanes * lanes, never);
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
      rows_(similarities.size()),
      idleAvailability_(similarities.size()),
      ownResponsibility_(similarities.size()),
      ownAvailability_(similarities.size()),
      evidence_(similarities.size()),
      blockSupport_((similarities.size() + rowsPerBlock - 1) / rowsPerBlock, similarities.size()) {
  static_assert(Links::size == lanes);
  for (int point = 0; point < similarities.size(); ++point) {
    const std::span<const float> row = similarities.row(point);
    TopTwo<Floats> ofLanes{simd::splat(never), simd::splat(never)};
    for (int k = 0; k < sizeOf(row); k += lanes) ofLanes.add(simd::load(&row[k]));
    TopTwo<float> best{preference_, never};
    addLanes(best, ofLanes);
    wake(point, best.second);
  }
}

AffinityMessages::Messages AffinityMessages::idleMessages(int point, int candidate) const {
  return {dampedOne_ * similarities_.row(point)[candidate] - rows_[point].dampedBest, idleAvailability_[candidate]};
}

[[gnu::noinline]] void AffinityMessages::wake(int point, float least) {
  Row& row = rows_[point];
  const std::span<const float> similarities = similarities_.row(point);
  const auto link = [&](int candidate) {
    const int lane = row.count++ % lanes;
    if (lane == 0) {
      Links& spare = row.links.emplace_back();
      spare.candidates.fill(point);
      spare.similarities.fill(never);
    }
    Links& links = row.links.back();
    const Messages messages = idleMessages(point, candidate);
    links.candidates[lane] = candidate;
    links.similarities[lane] = similarities[candidate];
    links.responsibilities[lane] = messages.responsibility;
    links.availabilities[lane] = messages.availability;
  };
  // Not the diagonal or the padding.
  const Floats low = simd::splat(std::max(least, never / 2));
  const Floats high = simd::splat(row.closestIdle);
  Floats closest = simd::splat(never);
  for (int k = 0; k < sizeOf(similarities); k += lanes) {
    const Floats some = simd::load(&similarities[k]);
    closest = simd::max(closest, some < low ? some : simd::splat(never));
    forEachBit(simd::bitsOf((some >= low) & (some <= high)), k, link);
  }
  row.closestIdle = std::max({closest[0], closest[1], closest[2], closest[3]});
}

[[gnu::noinline]] void AffinityMessages::stepRow(int point, float* support) {
  Row& row = rows_[point];
  const float* evidence = evidence_.data();
  const Floats keep = simd::splat(damping_);
  const Floats take = simd::splat(1 - damping_);
  const Floats zero{};

  TopTwo<Floats> ofLanes{simd::splat(never), simd::splat(never)};
  for (auto& [to, similarities, responsibilities, availabilities] : row.links) {
    const Floats received{evidence[to[0]], evidence[to[1]], evidence[to[2]], evidence[to[3]]};
    const Floats target = simd::min(received - simd::max(simd::load(responsibilities.data()), zero), zero);
    const Floats updated = keep * simd::load(availabilities.data()) + take * target;
    simd::store(availabilities.data(), updated);
    ofLanes.add(updated + simd::load(similarities.data()));
  }
  const float own = ownAvailability_[point] + preference_;
  TopTwo<float> best{own, never};
  addLanes(best, ofLanes);
  if (best.second <= row.closestIdle) {
    int link = row.count;
    for (wake(point, best.second); link < row.count; ++link) {
      const Links& links = row.links[link / lanes];
      best.add(links.availabilities[link % lanes] + links.similarities[link % lanes]);
    }
  }

  const TopTwo<Floats> rival{simd::splat(best.first), simd::splat(best.second)};
  for (auto& [to, similarities, responsibilities, availabilities] : row.links) {
    const Floats similar = simd::load(similarities.data());
    const Floats target = similar - rival.besides(simd::load(availabilities.data()) + similar);
    const Floats updated = keep * simd::load(responsibilities.data()) + take * target;
    simd::store(responsibilities.data(), updated);
    if (!simd::any(updated > zero)) continue;
    const Floats positive = simd::max(updated, zero);
    for (int lane = 0; lane < lanes; ++lane) support[to[lane]] += positive[lane];
  }
  row.dampedBest = damping_ * row.dampedBest + (1 - damping_) * best.first;
  ownResponsibility_[point] = damping_ * ownResponsibility_[point] + (1 - damping_) * (preference_ - best.besides(own));
}

void AffinityMessages::step(Progress& progress) {
  const int count = similarities_.size();
  for (int k = 0; k < count; ++k) {
    idleAvailability_[k] = damping_ * idleAvailability_[k] + (1 - damping_) * simd::min(evidence_[k], 0.0F);
  }
  parallelBlocks(progress, count, rowsPerBlock, [&](int begin, int end) {
    const auto support = blockSupport_.row(begin / rowsPerBlock);
    std::ranges::fill(support, 0.0F);
    for (int point = begin; point < end; ++point) stepRow(point, support.data());
  });
  dampedOne_ = damping_ * dampedOne_ + (1 - damping_);
  float* support = blockSupport_.data();
  for (int block = 1; block < blockSupport_.rows(); ++block) {
    simd::addScaled(support, &blockSupport_(block, 0), 1.0F, count);
  }
  for (int k = 0; k < count; ++k) {
    evidence_[k] = ownResponsibility_[k] + support[k];
    ownAvailability_[k] = damping_ * ownAvailability_[k] + (1 - damping_) * support[k];
  }
}

AffinityMessages::Messages AffinityMessages::messagesOf(int point, int candidate) const {
  for (const Links& links : rows_[point].links) {
    const auto lane = std::ranges::find(links.candidates, candidate) - links.candidates.begin();
    if (lane < lanes) return {links.responsibilities[lane], links.availabilities[lane]};
  }
  return idleMessages(point, candidate);
}

double AffinityMessages::responsibility(int point, int candidate) const {
  return point == candidate ? ownResponsibility_[point] : messagesOf(point, candidate).responsibility;
}

double AffinityMessages::availability(int point, int candidate) const {
  if (point == candidate) return ownAvailability_[point];
  const Messages messages = messagesOf(point, candidate);
  const float target = std::min(0.0F, evidence_[candidate] - std::max(0.0F, messages.responsibility));
  return damping_ * messages.availability + (1 - damping_) * target;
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
