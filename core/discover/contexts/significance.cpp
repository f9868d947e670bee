#include "discover/contexts/significance.h"

#include <map>

#include "base/parallel.h"
#include "base/random.h"
#include "stats/multiple_testing.h"

namespace exprism {
namespace {

/// Traits of nearly one size, which share a bound on their chance of passing.
struct Band {
  int count = 0;
  int smallest = 0;
  /// Counting missing values as in the state.
  int largest = 0;
};

std::vector<Band> bandsOf(const Traits& traits) {
  const int width = 1 + traits.samples / 200;
  std::map<std::pair<int, int>, Band> bands;
  for (const Trait& trait : traits.all) {
    const int possible = trait.size + trait.gaps;
    Band& band = bands[{trait.size / width, possible / width}];
    if (band.count++ == 0) band.smallest = trait.size;
    band.largest = std::max(band.largest, possible);
  }
  const auto values = std::views::values(bands);
  return {values.begin(), values.end()};
}

/// No less than the mean number of passengers of so many random samples, however the genes are correlated.
double expectedPassengers(const PairScan& scan, const std::vector<Band>& bands, int size) {
  const int needed = size - samplesWithin(scan.options.conditioning, size);
  const int hits = samplesWithin(scan.options.crosstalk, scan.traits.samples - size);
  double expected = 0;
  for (const Band& band : bands) {
    expected += band.count * scan.chance.atLeast(std::max(needed, band.smallest - hits), size, band.largest);
  }
  return expected;
}

/// Draws sets of samples of one size. It draws a set of more than half of them by the samples that it leaves out.
class RandomDriver {
 public:
  RandomDriver(const PairScan& scan, int size)
      : scan_(scan),
        order_(scan.traits.sampleOrder),
        leavesOut_(2 * size > sizeOf(order_)),
        drawn_(leavesOut_ ? sizeOf(order_) - size : size),
        blank_(sizeOf(order_), leavesOut_ ? order_ : Indices()),
        driver_{.gene = -1, .size = size},
        random_(scan.options.seed, size) {}

  [[gnu::noinline]] int passengersOfNext() {
    random_.shuffleFirst(order_, drawn_);
    const auto drawn = std::span(order_).first(drawn_);
    const auto rest = std::span(order_).subspan(drawn_);
    driver_.samples = blank_;
    for (const int sample : drawn) leavesOut_ ? driver_.samples.reset(sample) : driver_.samples.set(sample);
    return sizeOf(leavesOut_ ? scan_.passengersOf(driver_, rest, drawn) : scan_.passengersOf(driver_, drawn, rest));
  }

 private:
  const PairScan& scan_;
  Indices order_;
  bool leavesOut_;
  int drawn_;
  Bitset blank_;
  Trait driver_;
  Random random_;
};

/// The numbers of passengers of random sample sets, ascending. Drawing stops once even the strongest motif has been
/// matched often enough to estimate its p-value (Besag and Clifford 1991).
Indices drawNull(const PairScan& scan, int size, int strongest, Progress& progress) {
  constexpr int enoughMatches = 50;
  RandomDriver driver(scan, size);
  Indices counts;
  for (int matches = 0; matches < enoughMatches && sizeOf(counts) < scan.options.permutations;) {
    if (counts.size() % 32 == 0) progress.check();
    counts.push_back(driver.passengersOfNext());
    if (counts.back() >= strongest) ++matches;
  }
  std::ranges::sort(counts);
  return counts;
}

/// Motifs of one size share their null. Where Markov's inequality already proves a p-value smaller than the
/// permutations could show, that bound is used and nothing is drawn.
void testSize(const PairScan& scan, const std::vector<Band>& bands, std::span<Motif> motifs, Progress& progress) {
  const int size = scan.traits.all[motifs.front().driver].size;
  const double expected = expectedPassengers(scan, bands, size);
  const double resolution = 1.0 / (scan.options.permutations + 1);
  int strongest = 0;
  for (Motif& motif : motifs) {
    motif.p = expected / motif.passengerCount;
    if (motif.p > resolution) strongest = std::max(strongest, motif.passengerCount);
  }
  if (strongest == 0) return;
  const Indices counts = drawNull(scan, size, strongest, progress);
  for (Motif& motif : motifs) {
    const auto matches = counts.end() - std::ranges::lower_bound(counts, motif.passengerCount);
    if (motif.p > resolution) motif.p = static_cast<double>(matches + 1) / (sizeOf(counts) + 1);
  }
}

}  // namespace

double testMotifs(const PairScan& scan, std::vector<Motif>& motifs, Progress& progress) {
  const Traits& traits = scan.traits;
  const auto sizeAt = [&](int motif) { return traits.all[motifs[motif].driver].size; };
  Indices starts = indicesWhere(sizeOf(motifs), [&](int i) { return i == 0 || sizeAt(i) != sizeAt(i - 1); });
  const int sizes = sizeOf(starts);
  starts.push_back(sizeOf(motifs));

  const std::vector<Band> bands = bandsOf(traits);
  progress.stage("Testing motifs against random samples", sizes);
  parallelFor(progress, sizes, [&](int i) {
    testSize(scan, bands, std::span(motifs).subspan(starts[i], starts[i + 1] - starts[i]), progress);
    progress.advance();
  });

  // A driver without passengers was tried too, and has p = 1.
  std::vector<double> p(traits.drivers.size(), 1);
  std::ranges::transform(motifs, p.begin(), &Motif::p);
  const QValues rates = storey(p);
  for (int i = 0; i < sizeOf(motifs); ++i) motifs[i].q = rates.q[i];
  return rates.pi0;
}

}  // namespace exprism
