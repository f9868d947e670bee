#pragma once

#include <vector>

#include "discover/contexts/sieve.h"
#include "discover/contexts/states.h"
#include "stats/hypergeometric.h"

namespace exprism {

/// A driver against one passenger, over the samples in which both are measured.
struct PairCounts {
  /// The driver's samples, and those of them in which the passenger follows.
  int inside = 0;
  int followed = 0;
  /// The other samples, and those of them in which the passenger is in its state anyway.
  int outside = 0;
  int leaked = 0;

  [[nodiscard]] double conditioning() const { return inside > 0 ? static_cast<double>(inside - followed) / inside : 1; }
  [[nodiscard]] double crosstalk() const { return outside > 0 ? static_cast<double>(leaked) / outside : 0; }
  [[nodiscard]] double jaccard() const { return static_cast<double>(followed) / (inside + leaked); }
};

PairCounts countPair(const Trait& driver, const Trait& passenger);

/// Finds the passengers of any set of samples. Safe on any thread.
class PairScan {
 public:
  PairScan(const Traits& traits, const ContextOptions& options, Progress& progress);

  struct Passenger {
    int trait;
    PairCounts counts;
  };

  /// `inside` and `outside` list the driver's samples and its other measured ones.
  [[nodiscard]] std::vector<Passenger> passengersOf(const Trait& driver, std::span<const int> inside,
                                                    std::span<const int> outside) const;
  [[nodiscard]] bool passes(const Trait& driver, const PairCounts& counts) const;
  /// The natural logarithm of the one-sided Fisher p-value.
  [[nodiscard]] double logP(const PairCounts& counts) const;

  const Traits& traits;
  const ContextOptions options;
  const Hypergeometric chance;

 private:
  Sieve sieve_;
  double logPairP_;
};

/// A driver with at least one passenger.
struct Motif {
  int driver = 0;
  /// A set of traits, which bounds the memory when thousands of genes move together.
  Bitset passengers;
  int passengerCount = 0;
  /// The passengers whose samples are most like the driver's, closest first.
  Indices closest;
  double p = 1;
  double q = 1;
};

/// The motifs come in the order of their drivers.
std::vector<Motif> findMotifs(const PairScan& scan, const Indices& drivers, Progress& progress);

/// Tries every trait that can drive.
inline std::vector<Motif> findMotifs(const PairScan& scan, Progress& progress) {
  return findMotifs(scan, scan.traits.drivers, progress);
}

}  // namespace exprism
