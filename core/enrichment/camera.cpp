#include "enrichment/camera.h"

#include <cmath>

#include "base/parallel.h"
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
  for (const auto& [z, row] : scored) {
    for (const int set : sets.setsOf(row)) ranking.places[set].push_back(sizeOf(ranking.rows));
    ranking.rows.push_back(row);
    ranking.z.push_back(z);
  }
  return ranking;
}

[[gnu::noinline]] void addFourRows(double* sums, const float* a, const float* b, const float* c, const float* d,
                                   int count) {
  int i = 0;
  for (; i + 4 <= count; i += 4) {
    const simd::Vector<float> four = (simd::load(a + i) + simd::load(b + i)) + (simd::load(c + i) + simd::load(d + i));
    simd::store(sums + i, simd::load(sums + i) +
                              __builtin_convertvector(__builtin_shufflevector(four, four, 0, 1), simd::Vector<double>));
    simd::store(sums + i + 2,
                simd::load(sums + i + 2) +
                    __builtin_convertvector(__builtin_shufflevector(four, four, 2, 3), simd::Vector<double>));
  }
  for (; i < count; ++i) sums[i] += (a[i] + b[i]) + (c[i] + d[i]);
}

/// The variance of the mean of these genes, over what it would be if they were independent.
[[gnu::noinline]] double varianceInflation(const Matrix<float>& residuals, const Indices& rows,
                                           std::vector<double>& sums) {
  const int width = residuals.columns();
  sums.assign(width, 0);
  double* target = sums.data();
  const auto rowAt = [&](int k) { return residuals.row(rows[k]).data(); };
  int k = 0;
  // Four genes at a time are added in single precision, which loses no more than storing them did.
  for (; k + 4 <= sizeOf(rows); k += 4) addFourRows(target, rowAt(k), rowAt(k + 1), rowAt(k + 2), rowAt(k + 3), width);
  for (; k < sizeOf(rows); ++k) std::transform(target, target + width, rowAt(k), target, std::plus());
  return simd::dot(target, target, width) / sizeOf(rows);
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
