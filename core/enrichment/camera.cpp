#include "enrichment/camera.h"

#include <array>
#include <bit>
#include <cmath>

#include "base/parallel.h"
#include "base/prefetch.h"
#include "base/simd.h"
#include "base/summary.h"
#include "stats/distributions.h"

namespace exprism {
namespace {

/// The normal deviate with the same tail as a t, by Hill's approximation, which camera uses.
double normalEquivalent(double t, double degrees) {
  const double a = degrees - 0.5;
  const double b = 48 * a * a;
  const double y = a * std::log1p(t * t / degrees);
  const double correction = ((((-0.4 * y - 3.3) * y - 24) * y - 85.5) / (0.8 * y * y + 100 + b) + y + 3) / b;
  return std::copysign((1 + correction) * std::sqrt(y), t);
}

/// The universe's genes from the highest statistic to the lowest; names order only the listing of those that tie.
struct Ranking {
  Indices rows;
  std::vector<double> z;
  /// For each set, its genes' places in those lists, ascending.
  std::vector<Indices> places;

  [[gnu::noinline]] void add(int row, double score, std::span<const int> sets) {
    const int place = sizeOf(rows);
    for (const int set : sets) places[set].push_back(place);
    rows.push_back(row);
    z.push_back(score);
  }
};

Ranking rankingOf(const GeneTests& fit, const SetIndex& sets, const Names& genes) {
  std::vector<std::pair<double, int>> scored;
  scored.reserve(fit.tests.size());
  for (const GeneTest& test : fit.tests) {
    if (sets.universe().test(test.gene)) scored.emplace_back(normalEquivalent(test.t, test.degrees), test.gene);
  }
  std::ranges::sort(scored, [&](const auto& a, const auto& b) {
    return a.first != b.first ? a.first > b.first : genes[a.second] < genes[b.second];
  });
  Ranking ranking{.places = std::vector<Indices>(sets.size())};
  for (int set = 0; set < sets.size(); ++set) ranking.places[set].reserve(sets[set].rows.size());
  for (const auto& [z, row] : scored) ranking.add(row, z, sets.setsOf(row));
  return ranking;
}

/// So few rows are added in single precision, which loses little more than storing them did.
constexpr int rowsAtOnce = 16;

[[gnu::noinline]] void addFewRows(const Matrix<float>& residuals, std::span<const int> rows, double* __restrict sums) {
  constexpr int vectors = 8;
  constexpr int run = vectors * simd::lanes<float>;
  const int width = residuals.columns();
  const float* cells = residuals.data();
  for (const int row : rows) prefetch(cells + row * width, std::min(width, 256));
  int first = 0;
  for (; first + run <= width; first += run) {
    std::array<simd::Vector<float>, vectors> totals{};
    for (const int row : rows) {
      const float* values = cells + row * width + first;
      for (int v = 0; v < vectors; ++v) totals[v] += simd::load(values + v * simd::lanes<float>);
    }
    const auto parts = std::bit_cast<std::array<float, run>>(totals);
    for (int j = 0; j < run; ++j) sums[first + j] += parts[j];
  }
  for (const int row : rows) {
    for (int j = first; j < width; ++j) sums[j] += cells[row * width + j];
  }
}

/// The variance of the mean of these genes, over what it would be if they were independent.
double varianceInflation(const Matrix<float>& residuals, std::span<const int> rows, std::vector<double>& sums) {
  sums.assign(residuals.columns(), 0);
  for (int k = 0; k < sizeOf(rows); k += rowsAtOnce)
    addFewRows(residuals, rows.subspan(k, std::min(rowsAtOnce, sizeOf(rows) - k)), sums.data());
  return simd::dot(sums.data(), sums.data(), sizeOf(sums)) / sizeOf(rows);
}

/// Fills in the running score, and the genes on the near side of its peak.
void traceRunningScore(const Ranking& ranking, const Indices& places, const Names& genes, EnrichedSet& shown) {
  const int all = sizeOf(ranking.z);
  const int size = sizeOf(places);
  double total = 0;
  for (const int place : places) total += std::abs(ranking.z[place]);
  RunningScore& running = shown.ranked->running;
  const double sign = shown.direction == Direction::Up ? 1 : -1;
  struct {
    double height = 0;
    int rank = 0;
    int hits = 0;
  } peak;
  if (sign < 0) peak = {0, all, size};
  double gained = 0;
  int hits = 0;
  const auto mark = [&](int rank) {
    const double score = gained - 1.0 * (rank - hits) / std::max(all - size, 1);
    running.ranks.push_back(rank);
    running.scores.push_back(static_cast<float>(score));
    if (sign * score > peak.height) peak = {sign * score, rank, hits};
  };
  while (hits < size) {
    const auto tied = std::ranges::equal_range(ranking.z, ranking.z[places[hits]], std::greater());
    const int end = static_cast<int>(tied.end() - ranking.z.begin());
    mark(static_cast<int>(tied.begin() - ranking.z.begin()));
    for (; hits < size && places[hits] < end; ++hits) {
      gained += total > 0 ? std::abs(ranking.z[places[hits]]) / total : 1.0 / size;
    }
    mark(end);
  }
  Indices leading(places.begin(), places.begin() + peak.hits);
  if (sign < 0) leading.assign(places.rbegin(), places.rend() - peak.hits);
  shown.genes = pick(genes, pick(ranking.rows, leading));
  const int passed = sign > 0 ? peak.rank : all - peak.rank;
  shown.fold = passed > 0 ? sizeOf(leading) / (1.0 * passed * size / all) : 0;
}

}  // namespace

void CameraOptions::describe(OptionSheet& sheet) {
  const auto add = [&](const char* name, auto& field, const char* label, const char* help) -> Option& {
    return sheet.add(name, field, label, help).when("method", {"camera"}).advanced();
  };
  add("correlation", correlation, "Correlation between genes", "What camera assumes within every set.").between(0, 1);
  add("estimateCorrelation", estimateCorrelation, "Estimate the correlation",
      "Gives camera each set's own instead, which is very cautious in large cohorts.");
  add("confirm", confirm, "Confirm across samples",
      "A set must also differ by more than it varies between samples. Without this, shuffled groups give many sets.");
}

GroupEnrichment camera(const GeneTests& fit, const SetIndex& sets, const Names& genes, const CameraOptions& settings,
                       const EnrichmentOptions& options, Progress& progress) {
  const Ranking ranking = rankingOf(fit, sets, genes);
  const int all = sizeOf(ranking.z);
  if (all < 3) refuse("The ranked test needs at least three genes.");
  const Moments overall = momentsOf(ranking.z);
  // Where all genes tie, only rounding would tell a set from the others.
  const bool allTie = ranking.z.front() == ranking.z.back();
  const int degrees = settings.estimateCorrelation ? std::min(fit.residualDegrees, all - 2) : all - 2;

  std::vector<SetTest> tests(sets.size());
  std::vector<RankedEvidence> evidence(sets.size());
  std::vector<double> cameraP(sets.size(), 1);
  parallelBlocks(progress, sets.size(), 32, [&](int begin, int end) {
    std::vector<double> sums;
    for (int set = begin; set < end; ++set) {
      const Indices& places = ranking.places[set];
      const int size = sizeOf(places);
      const int others = all - size;
      const double ownInflation = varianceInflation(fit.residuals, pick(ranking.rows, places), sums);
      const double inflation = settings.estimateCorrelation ? ownInflation : 1 + (size - 1) * settings.correlation;
      if (size > 1) evidence[set].correlation = (ownInflation - 1) / (size - 1);
      tests[set].set = set;
      if (others == 0 || allTie) continue;
      double excess = 0;
      for (const int place : places) excess += ranking.z[place] - overall.mean;
      const double gap = excess / size * all / others;
      const double pooled = ((all - 1) * overall.variance - gap * gap * size * others / all) / (all - 2);
      const double t = gap / std::sqrt(std::max(pooled, 1e-16 * overall.variance) *
                                       (std::max(inflation, 1.0) / size + 1.0 / others));
      // With a fixed correlation, chance differences in a set whose genes move together pass for enrichment. The
      // set's mean statistic against its own variance is not fooled, and the larger p-value holds for both nulls.
      const double shift = (excess + size * overall.mean) / std::sqrt(size * std::max(ownInflation, 1.0));
      evidence[set].t = t;
      evidence[set].shiftP = shift * t > 0 ? 2 * studentTail(std::abs(shift), fit.residualDegrees) : 1;
      cameraP[set] = 2 * studentTail(std::abs(t), degrees);
      tests[set] = {set, t < 0 ? Direction::Down : Direction::Up,
                    std::max(cameraP[set], settings.confirm ? evidence[set].shiftP : 0)};
    }
  });

  GroupEnrichment group{.source = GeneSource::Ranks, .size = all, .given = all};
  group.up.genes = static_cast<int>(std::ranges::count_if(ranking.z, [](double z) { return z > 0; }));
  group.down.genes = static_cast<int>(std::ranges::count_if(ranking.z, [](double z) { return z < 0; }));
  listBestSets(group, sets, tests, sets.size(), options, [&](int set, EnrichedSet& shown) {
    shown.p = cameraP[set];
    shown.ranked = evidence[set];
    traceRunningScore(ranking, ranking.places[set], genes, shown);
  });
  return group;
}

}  // namespace exprism
