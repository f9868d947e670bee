#include "cluster/markov.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "base/lane_bits.h"
#include "base/parallel.h"
#include "base/prefetch.h"
#include "base/set_bits.h"
#include "base/simd.h"

namespace exprism {
namespace {

using Share = MarkovFlow::Share;
using Outflow = MarkovFlow::Outflow;

constexpr float thinStream = 1e-4F;
constexpr double enoughFlow = 0.9;
/// So far below what survives pruning that a share or a product this small is not worth adding up.
constexpr float negligible = 1e-8F;
constexpr int mostRounds = 10'000;

double totalOf(std::span<const Share> shares) {
  double total = 0;
  for (const Share& share : shares) total += share.flow;
  return total;
}

void rescale(Outflow& outflow) {
  const double total = totalOf(outflow);
  for (Share& share : outflow) share.flow = static_cast<float>(share.flow / total);
}

/// Moves the largest shares to the front, and returns them.
std::span<Share> largest(std::span<Share> shares, int count) {
  if (count >= sizeOf(shares)) return shares;
  std::nth_element(shares.begin(), shares.begin() + count, shares.end(), [](const Share& a, const Share& b) {
    return a.flow > b.flow || (a.flow == b.flow && a.node < b.node);
  });
  return shares.first(count);
}

constexpr int octaves = 32;

/// How many doublings would take a flow to 1 or more.
int octaveOf(float flow) {
  constexpr int exponentOfOne = 127;
  return std::clamp(exponentOfOne - static_cast<int>(std::bit_cast<std::uint32_t>(flow) >> 23), 0, octaves - 1);
}

/// Flows are summed as whole numbers, which is quick and gives the same sum in any order.
constexpr int flowBits = 31;
constexpr double wholeFlow = 1U << flowBits;

/// An outflow with its strongest octaves first. That is all the order an expansion needs to stop early.
class Streams {
 public:
  struct Stream {
    int node;
    std::uint32_t flow;
  };

  Streams() = default;
  [[gnu::noinline]] explicit Streams(const Outflow& shares) : streams_(shares.size()) {
    for (const Share share : shares) ++ends_[octaveOf(share.flow)];
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0);
    for (const auto [node, flow] : shares) {
      streams_[ends_[octaveOf(flow)]++] = {node, static_cast<std::uint32_t>(std::rint(flow * wholeFlow))};
    }
  }

  [[nodiscard]] std::span<const Stream> downTo(int octave) const { return std::span(streams_).first(ends_[octave]); }

 private:
  std::vector<Stream> streams_;
  std::array<int, octaves> ends_{};
};

/// Sums the outflows of a node's destinations, and prunes the result.
class TwoSteps {
 public:
  TwoSteps(const std::vector<Streams>& outflows, int breadth)
      : outflows_(outflows), breadth_(breadth), sums_((outflows.size() / run + 1) * run), reached_(outflows.size()) {}

  [[gnu::noinline]] std::span<Share> from(int node) {
    addUp(node);
    int count = takeOut(thinStream, 0);
    std::span<Share> kept = largest(std::span(reached_).first(count), breadth_);
    if (totalOf(kept) < enoughFlow) {
      const int recovered = breadth_ * 14 / 11;
      for (float bar = thinStream; count < recovered && bar > negligible;) count = takeOut(bar /= 16, count);
      kept = largest(std::span(reached_).first(count), recovered);
    }
    if (isBroad_) {
      std::ranges::fill(sums_, 0);
    } else {
      forEachReached([this](int to) { sums_[to] = 0; });
    }
    return kept;
  }

 private:
  using Stream = Streams::Stream;
  /// Sums are passed over so many at a time.
  static constexpr int run = 32;

  struct Leg {
    std::uint64_t weight;
    std::span<const Stream> onward;
  };

  [[gnu::noinline]] void addUp(int node) {
    legs_.clear();
    std::size_t terms = 0;
    for (const Stream first : outflows_[node].downTo(octaves - 1)) prefetch(&outflows_[first.node], 1);
    for (const Stream first : outflows_[node].downTo(octaves - 1)) {
      const int weakest = octaveOf(negligible * static_cast<float>(wholeFlow) / static_cast<float>(first.flow));
      legs_.push_back({first.flow, outflows_[first.node].downTo(weakest)});
      terms += legs_.back().onward.size();
    }
    isBroad_ = 4 * terms > sums_.size();
    constexpr int together = 16;
    for (int first = 0; first < sizeOf(legs_); first += together)
      addLegs(std::span(legs_).subspan(first, std::min(together, sizeOf(legs_) - first)));
  }

  [[gnu::noinline]] void addLegs(std::span<const Leg> legs) {
    // The legs lie all over memory.
    for (const Leg& leg : legs) prefetch(leg.onward.data(), std::min(sizeOf(leg.onward), 128));
    std::uint32_t* sums = sums_.data();
    constexpr std::uint64_t half = 1U << (flowBits - 1);
    for (const auto [weight, onward] : legs) {
#pragma clang loop unroll_count(8)
      for (const Stream& second : onward) sums[second.node] += (weight * second.flow + half) >> flowBits;
    }
  }

  /// Moves the sums that reach a bar onto the end of the list, and returns its new length.
  [[gnu::noinline]] int takeOut(double bar, int count) {
    const auto least = static_cast<std::uint32_t>(bar * wholeFlow);
    std::uint32_t* sums = sums_.data();
    const auto take = [&, reached = reached_.data()](int to) {
      if (sums[to] < least) return;
      reached[count++] = {to, static_cast<float>(static_cast<double>(std::exchange(sums[to], 0)) / wholeFlow)};
    };
    if (!isBroad_) {
      forEachReached(take);
      return count;
    }
    for (int first = 0, nodes = sizeOf(sums_); first < nodes; first += run) {
      auto most = simd::load(sums + first);
      for (int at = 4; at < run; at += 4) most = simd::max(most, simd::load(sums + first + at));
      if (!simd::any(most >= least)) continue;
      unsigned reaching = 0;
      for (int at = 0; at < run; at += 4) reaching |= simd::bitsOf(simd::load(sums + first + at) >= least) << at;
      forEachBit(reaching, first, take);
    }
    return count;
  }

  /// Some nodes come more than once.
  template <class Visit>
  void forEachReached(Visit&& visit) const {
    for (const Leg& leg : legs_) {
      for (const Stream second : leg.onward) visit(second.node);
    }
  }

  const std::vector<Streams>& outflows_;
  int breadth_;
  std::vector<Leg> legs_;
  /// With many terms, a sweep over all the sums is quicker than retracing the legs.
  bool isBroad_ = false;
  std::vector<std::uint32_t> sums_;
  Outflow reached_;
};

double unevenness(std::span<const Share> shares) {
  double most = 0;
  double squares = 0;
  for (const Share& share : shares) {
    most = std::max<double>(most, share.flow);
    squares += static_cast<double>(share.flow) * share.flow;
  }
  return most - squares;
}

[[gnu::noinline]] void raise(Outflow& outflow, double power) {
  // Relative to the largest share, so that a high power cannot underflow them all.
  const double most = std::ranges::max(outflow, {}, &Share::flow).flow;
  for (Share& share : outflow) {
    const double x = share.flow / most;
    share.flow = static_cast<float>(power == 2 ? x * x : power == 3 ? x * x * x : std::pow(x, power));
  }
  std::erase_if(outflow, [](Share share) { return share.flow < negligible; });
  rescale(outflow);
}

}  // namespace

void MarkovOptions::describe(OptionSheet& sheet) {
  sheet.add("inflation", inflation, "Inflation", "Higher values give more and smaller clusters.").between(1.1, 30);
  sheet.add("breadth", breadth, "Breadth", "How many destinations each node's flow keeps; fewer is faster.")
      .between(10, 100'000)
      .advanced();
  sheet.add("connected", connected, "Connected clusters", "Splits any cluster whose nodes are not joined within it.")
      .advanced();
}

MarkovFlow::MarkovFlow(int nodes, std::span<const GraphEdge> edges, const MarkovOptions& options)
    : options_(options), edges_(edges), outflows_(nodes) {
  for (const auto& [from, to, weight] : edges) {
    if (from == to) continue;
    outflows_[from].push_back({to, weight});
    outflows_[to].push_back({from, weight});
  }
  for (int node = 0; node < nodes; ++node) {
    Outflow& outflow = outflows_[node];
    outflow.push_back({node, outflow.empty() ? 1 : std::ranges::max(outflow, {}, &Share::flow).flow});
    std::ranges::sort(outflow,
                      [](Share a, Share b) { return a.node < b.node || (a.node == b.node && a.flow > b.flow); });
    outflow.erase(std::ranges::unique(outflow, {}, &Share::node).begin(), outflow.end());
    rescale(outflow);
    std::erase_if(outflow, [](Share share) { return share.flow < negligible; });
  }
}

void MarkovFlow::expand(Progress& progress) {
  const int nodes = sizeOf(outflows_);
  std::vector<Streams> streams(nodes);
  parallelBlocks(progress, nodes, 256, [&](int begin, int end) {
    for (int node = begin; node < end; ++node) streams[node] = Streams(outflows_[node]);
  });
  std::vector<double> chaos(nodes);
  parallelBlocks(progress, nodes, 64 + nodes / 64, [&](int begin, int end) {
    TwoSteps twoSteps(streams, options_.breadth);
    for (int node = begin; node < end; ++node) {
      if (node % 16 == 0) progress.check();
      const std::span<Share> kept = twoSteps.from(node);
      chaos[node] = unevenness(kept) * sizeOf(kept);
      outflows_[node].assign(kept.begin(), kept.end());
      rescale(outflows_[node]);
    }
  });
  chaos_ = nodes == 0 ? 0 : std::ranges::max(chaos);
}

void MarkovFlow::inflate(Progress& progress) {
  // A slowly rising power breaks the rare flows that would cycle for ever.
  constexpr int patience = 40;
  const double power = options_.inflation * std::pow(1.001, std::max(0, ++rounds_ - patience));
  parallelBlocks(progress, sizeOf(outflows_), 256, [&](int begin, int end) {
    for (int node = begin; node < end; ++node) raise(outflows_[node], power);
  });
}

MarkovClusters markovClusters(int nodes, std::span<const GraphEdge> edges, const MarkovOptions& options,
                              Progress& progress) {
  MarkovFlow flow(nodes, edges, options);
  while (!flow.converged() && flow.rounds() < mostRounds) {
    flow.expand(progress);
    flow.inflate(progress);
  }
  return {flow.clusters(), flow.rounds(), flow.converged()};
}

}  // namespace exprism
