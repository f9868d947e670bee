#include "markers/markers.h"

#include <cmath>

#include "base/parallel.h"
#include "markers/shuffle_check.h"
#include "stats/distributions.h"
#include "stats/multiple_testing.h"

namespace exprism {
namespace {

/// Cohen's convention for a large effect.
constexpr double largeEffect = 0.8;

struct RankedGene {
  double p;
  /// Still ranks genes once p has underflowed.
  double strength;
  const GeneTest* test;
};

std::vector<RankedGene> strongestFirst(const std::vector<GeneTest>& tests, const Names& genes, Progress& progress) {
  std::vector<RankedGene> ranked(tests.size());
  parallelBlocks(progress, sizeOf(tests), 256, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) {
      const double strength = std::abs(tests[i].t);
      ranked[i] = {2 * studentTail(strength, tests[i].degrees), strength, &tests[i]};
    }
  });
  std::ranges::sort(ranked, [&](const RankedGene& a, const RankedGene& b) {
    if (a.p != b.p) return a.p < b.p;
    return a.strength != b.strength ? a.strength > b.strength : genes[a.test->gene] < genes[b.test->gene];
  });
  return ranked;
}

/// How many of the genes that pass by their p-values remain markers.
int countConfirmed(const GeneModel& model, const VariancePrior& prior, std::span<const RankedGene> passing, double fdr,
                   Markers& result, Progress& progress) {
  std::vector<PassingGene> genes;
  genes.reserve(passing.size());
  for (const RankedGene& gene : passing) genes.push_back({gene.test->gene, gene.strength});
  std::ranges::sort(genes, std::greater(), &PassingGene::strength);
  const std::optional<int> checked = confirmedByShuffling(model, prior, genes, fdr, progress);
  result.shuffled = checked.has_value();
  const int confirmed = checked.value_or(sizeOf(passing));
  if (confirmed < sizeOf(passing)) {
    result.notes.push_back(message("Left ", withCommas(sizeOf(passing) - confirmed), " of the ",
                                   counted(sizeOf(passing), "gene"), " that the t-test passes out of the markers of ",
                                   model.design.names[0], ": shuffled groups of this size give such genes too often."));
  }
  return confirmed;
}

}  // namespace

void MarkerLimits::describe(OptionSheet& sheet) {
  sheet.add("minDifference", minDifference, "Smallest difference", "Between the means; on a log2 scale, 1 is two-fold.")
      .atLeast(0)
      .advanced();
  sheet
      .add("minEffect", minEffect, "Smallest effect",
           "The difference in standard deviations: 0.8 for groups drawn from expression, else 0.")
      .atLeast(0)
      .advanced();
  sheet
      .add("shuffle", shuffle, "Check by shuffling",
           "In a group of 30 or fewer, leaves out genes that shuffled groups give too often.")
      .advanced();
}

void MarkerOptions::describe(OptionSheet& sheet) {
  addGroupColumnOption(sheet, by);
  sheet.add("group", group, "Group", "The group whose markers are wanted; by default the first.");
  design.describe(sheet);
  sheet.add("fdr", limits.fdr, "False discovery rate", "The share of markers that may be due to chance.").between(0, 1);
  limits.describe(sheet);
}

Markers markersOf(const Cohort& cohort, const std::optional<Counts>& counts, const GroupDesign& design,
                  const MarkerLimits& limits, Progress& progress) {
  Markers result{.statistics = {"difference", "mean", "t", "p", "q", "effect", "n"},
                 .fromExpression = design.fromExpression,
                 .minEffect = limits.minEffect.value_or(design.fromExpression ? largeEffect : 0),
                 .pairs = design.pairs,
                 .covariates = design.covariates,
                 .weighted = counts.has_value()};
  if (design.fromExpression) result.statistics = {"difference", "mean", "t", "effect", "n"};
  const GeneModel model(cohort, counts, design, progress);
  const GeneTests fit = moderatedT(model, KeepResiduals::No, result.notes, progress);
  result.priorVariance = fit.prior.variance;
  if (std::isfinite(fit.prior.degrees)) result.priorDegrees = fit.prior.degrees;

  const std::vector<RankedGene> ranked = strongestFirst(fit.tests, cohort.genes, progress);
  std::vector<double> p(ranked.size());
  std::ranges::transform(ranked, p.begin(), &RankedGene::p);
  const std::vector<double> q = benjaminiHochberg(p);
  // For groups from expression, q is no error rate, but a gene that fails even that is no marker.
  int passing = static_cast<int>(std::ranges::upper_bound(q, limits.fdr) - q.begin());
  if (limits.shuffle && !design.fromExpression)
    passing = countConfirmed(model, fit.prior, std::span(ranked).first(passing), limits.fdr, result, progress);

  Indices compared;
  std::ranges::merge(design.samples[0], design.samples[1], std::back_inserter(compared));
  const SharedNames population = pick(cohort.samples, compared);
  for (const int side : {0, 1}) {
    result.groups.push_back(
        {.name = design.names[side], .samples = pick(cohort.samples, design.samples[side]), .population = population});
  }
  result.genes.reserve(ranked.size());
  result.values = Matrix<double>(sizeOf(ranked), sizeOf(result.statistics));
  for (int rank = 0; rank < sizeOf(ranked); ++rank) {
    const GeneTest& test = *ranked[rank].test;
    result.genes.push_back(cohort.genes[test.gene]);
    double* cell =
        std::ranges::copy(std::array{test.difference, test.mean, test.t}, result.values.row(rank).data()).out;
    if (!design.fromExpression) cell = std::ranges::copy(std::array{p[rank], q[rank]}, cell).out;
    std::ranges::copy(std::array<double, 2>{test.effect, 1.0 * test.count}, cell);
    if (rank < passing && test.difference != 0 && std::abs(test.difference) >= limits.minDifference &&
        std::abs(test.effect) >= result.minEffect) {
      result.groups[test.difference > 0 ? 0 : 1].genes.push_back(result.genes.back());
    }
  }
  const SharedNames universe = result.genes;
  for (Group& group : result.groups) {
    if (!group.genes.empty() || design.fromExpression) group.universe = universe;
  }
  return result;
}

Markers findMarkers(const ComparisonInputs& inputs, const MarkerOptions& options, Progress& progress) {
  Notes notes;
  const SampleGroups grouping = groupingOf(inputs, options.by, notes, progress);
  const Designer designer(grouping, inputs.variables, options.design, notes, progress);
  const Names& names = grouping.groups.names;
  const int firstOther = designer.reference() == 0 && names.size() > 1 ? 1 : 0;
  const int group = options.group ? grouping.groupCalled(*options.group) : firstOther;
  if (!options.group && names.size() > 2) {
    notes.push_back(message("No group was named, so ", names[group], " was taken from ", listed(names), "."));
  }
  const GroupDesign design = designer.designFor(group, notes);
  progress.stage("Comparing genes");
  const Cohort& cohort = *grouping.cohort;
  Markers result = markersOf(cohort, countsToWeigh(cohort, options.design), design, options.limits, progress);
  result.notes.insert(result.notes.begin(), notes.begin(), notes.end());
  return result;
}

}  // namespace exprism
