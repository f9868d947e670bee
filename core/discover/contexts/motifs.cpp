#include "discover/contexts/motifs.h"

#include <cmath>

#include "base/parallel.h"
#include "base/set_bits.h"

namespace exprism {
namespace {

/// Keeps the graph sparse when thousands of genes move together.
constexpr int mostLinks = 100;

/// The driver's samples, and then its other measured ones.
[[gnu::noinline]] Indices insideFirst(const Trait& driver) {
  const int samples = driver.samples.size();
  Indices order(samples - driver.gaps);
  int* next = order.data();
  const auto list = [&](int sample) { *next++ = sample; };
  forEachMember(driver.samples, list);
  const auto words = driver.samples.words();
  for (int word = 0; word < sizeOf(words); ++word) {
    const std::uint64_t all = ~std::uint64_t{0} >> std::max(0, 64 * (word + 1) - samples);
    forEachBit(~words[word] & (driver.gaps > 0 ? driver.measured.words()[word] : all), 64 * word, list);
  }
  return order;
}

[[gnu::noinline]] Motif motifOf(const PairScan& scan, int trait) {
  const Trait& driver = scan.traits.all[trait];
  const Indices order = insideFirst(driver);
  const auto passengers =
      scan.passengersOf(driver, std::span(order).first(driver.size), std::span(order).subspan(driver.size));
  if (passengers.empty()) return {};

  Motif motif{.driver = trait, .passengers = Bitset(sizeOf(scan.traits.all)), .passengerCount = sizeOf(passengers)};
  std::vector<std::pair<double, int>> byDistance;
  for (const auto& passenger : passengers) {
    motif.passengers.set(passenger.trait);
    byDistance.emplace_back(1 - passenger.counts.jaccard(), passenger.trait);
  }
  const int links = std::min(mostLinks, motif.passengerCount);
  std::ranges::partial_sort(byDistance, byDistance.begin() + links);
  for (int i = 0; i < links; ++i) motif.closest.push_back(byDistance[i].second);
  return motif;
}

}  // namespace

PairCounts countPair(const Trait& driver, const Trait& passenger) {
  const int followed = driver.samples.common(passenger.samples);
  const int inside = passenger.gaps > 0 ? driver.samples.common(passenger.measured) : driver.size;
  const int inState = driver.gaps > 0 ? passenger.samples.common(driver.measured) : passenger.size;
  const int measured = driver.gaps > 0 && passenger.gaps > 0 ? driver.measured.common(passenger.measured)
                                                             : driver.samples.size() - driver.gaps - passenger.gaps;
  return {inside, followed, measured - inside, inState - followed};
}

PairScan::PairScan(const Traits& traits, const ContextOptions& options, Progress& progress)
    : traits(traits),
      options(options),
      chance(traits.samples),
      sieve_(traits, progress),
      logPairP_(std::log(options.pairP)) {}

double PairScan::logP(const PairCounts& counts) const {
  return chance.logAtLeast(counts.followed, counts.inside, counts.followed + counts.leaked,
                           counts.inside + counts.outside);
}

bool PairScan::passes(const Trait& driver, const PairCounts& counts) const {
  const auto [inside, followed, outside, leaked] = counts;
  if (inside - followed > samplesWithin(options.conditioning, inside)) return false;
  if (leaked > samplesWithin(options.crosstalk, outside)) return false;
  if (2 * inside < driver.size || outside == 0) return false;
  // Hoeffding's inequality settles nearly every pair without the exact tail.
  const double excess = followed - static_cast<double>(inside) * (followed + leaked) / (inside + outside);
  if (excess > 0 && -2 * excess * excess < logPairP_ * std::min(inside, outside)) return true;
  return logP(counts) < logPairP_;
}

std::vector<PairScan::Passenger> PairScan::passengersOf(const Trait& driver, std::span<const int> inside,
                                                        std::span<const int> outside) const {
  Indices candidates;
  sieve_.sift({inside, samplesWithin(options.conditioning, sizeOf(inside)), outside,
               samplesWithin(options.crosstalk, sizeOf(outside))},
              candidates);
  std::vector<Passenger> passengers;
  for (const int trait : candidates) {
    if (traits.all[trait].gene == driver.gene) continue;
    const PairCounts counts = countPair(driver, traits.all[trait]);
    if (passes(driver, counts)) passengers.push_back({trait, counts});
  }
  return passengers;
}

std::vector<Motif> findMotifs(const PairScan& scan, const Indices& drivers, Progress& progress) {
  std::vector<Motif> motifs(drivers.size());
  progress.stage("Scanning gene pairs", sizeOf(drivers));
  parallelBlocks(progress, sizeOf(drivers), 8, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) motifs[i] = motifOf(scan, drivers[i]);
    progress.advance(end - begin);
  });
  std::erase_if(motifs, [](const Motif& motif) { return motif.passengerCount == 0; });
  return motifs;
}

}  // namespace exprism
