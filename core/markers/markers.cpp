#include "markers/markers.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"
#include "markers/variance_prior.h"
#include "stats/distributions.h"
#include "stats/multiple_testing.h"

namespace exprism {

void MarkerOptions::describe(OptionSheet& sheet) {
  addGroupColumnOption(sheet, by);
  sheet.add("group", group, "Group", "The group whose markers are wanted; by default the first.");
  sheet.add("against", against, "Against", "The group to compare it with; by default everyone else.");
  sheet.add("fdr", fdr, "False discovery rate", "The share of markers that may be due to chance.").between(0, 1);
  sheet.add("minDifference", minDifference, "Smallest difference", "Between the means; on a log2 scale, 1 is two-fold.")
      .atLeast(0)
      .advanced();
}

namespace {

struct Contrast {
  std::array<std::string, 2> names;
  std::array<Indices, 2> samples;
};

int groupCalled(const Membership& groups, const std::string& name) {
  auto found = std::ranges::find(groups.names, name);
  if (found == groups.names.end()) found = std::ranges::find(groups.names, lowerCase(name), lowerCase);
  if (found == groups.names.end())
    refuse("There is no group \"", name, "\". There are ", listed(groups.names, 20), ".");
  return found - groups.names.begin();
}

Indices without(const Indices& items, const Indices& others) {
  Indices kept;
  std::ranges::set_difference(items, others, std::back_inserter(kept));
  return kept;
}

Contrast contrastOf(const Membership& groups, const MarkerOptions& options, Notes& notes) {
  if (groups.size() == 0) refuse("Marker genes need groups to compare: give some, or name a clinical column.");
  const int other = options.against ? groupCalled(groups, *options.against) : -1;
  const int first = options.group ? groupCalled(groups, *options.group) : other == 0 && groups.size() > 1 ? 1 : 0;
  if (first == other) refuse("A group cannot be compared with itself.");
  const Indices& members = groups.members[first];
  Contrast contrast{{groups.names[first], "Rest"}, {members, without(groups.population, members)}};
  if (other >= 0) {
    contrast.names[1] = groups.names[other];
    contrast.samples = {without(members, groups.members[other]), without(groups.members[other], members)};
    if (const int shared = sizeOf(members) - sizeOf(contrast.samples[0]); shared > 0) {
      notes.push_back(message("Left out ", counted(shared, "sample"), " belonging to both groups."));
    }
  } else if (groups.size() == 2 && contrast.samples[1] == groups.members[1 - first]) {
    contrast.names[1] = groups.names[1 - first];
  }
  if (!options.group && groups.size() > 2) {
    notes.push_back(
        message("No group was named, so ", contrast.names[0], " was taken from ", listed(groups.names), "."));
  }
  for (const int side : {0, 1}) {
    if (!contrast.samples[side].empty()) continue;
    refuse(contrast.names[side], " has no samples outside ", contrast.names[1 - side],
           ", so there is nothing to compare.");
  }
  return contrast;
}

struct GeneFit {
  /// Missing where either group has no value.
  double difference = missing;
  double mean = missing;
  /// The variance of the difference, in units of the gene's own.
  double leverage = 0;
};

void fitGenes(const Matrix<float>& values, const Contrast& contrast, std::vector<GeneFit>& fits,
              std::vector<GeneVariance>& variances, Progress& progress) {
  parallelBlocks(progress, values.rows(), 64, [&](int begin, int end) {
    std::vector<float> gathered(values.columns());
    const auto momentsAmong = [&](const float* row, const Indices& samples) {
#pragma clang loop unroll_count(8)
      for (int i = 0, count = sizeOf(samples); i < count; ++i) gathered[i] = row[samples[i]];
      return momentsOf(std::span<const float>(gathered.data(), samples.size()));
    };
    for (int gene = begin; gene < end; ++gene) {
      const Moments a = momentsAmong(values.row(gene).data(), contrast.samples[0]);
      const Moments b = momentsAmong(values.row(gene).data(), contrast.samples[1]);
      GeneVariance& pooled = variances[gene];
      for (const Moments& side : {a, b}) {
        if (side.count < 2) continue;
        pooled.variance += side.variance * (side.count - 1);
        pooled.degrees += side.count - 1;
      }
      pooled.variance /= std::max(pooled.degrees, 1);
      if (a.count == 0 || b.count == 0) continue;
      fits[gene] = {a.mean - b.mean, (a.count * a.mean + b.count * b.mean) / (a.count + b.count),
                    1.0 / a.count + 1.0 / b.count};
    }
  });
}

}  // namespace

Markers findMarkers(const GroupedCohort& inputs, const MarkerOptions& options, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  Markers result;
  const Contrast contrast = contrastOf(sampleMembership(inputs, options.by, result.notes), options, result.notes);
  if (cohort.scale == Scale::Counts || cohort.scale == Scale::Linear) {
    result.notes.emplace_back("The values are not on a log scale, which the test assumes.");
  }
  progress.stage("Comparing genes");
  std::vector<GeneFit> fits(cohort.genes.size());
  std::vector<GeneVariance> variances(fits.size());
  fitGenes(cohort.values(), contrast, fits, variances, progress);

  double allDegrees = 0;
  for (const GeneVariance& each : variances) allDegrees += each.degrees;
  if (allDegrees == 0) refuse("With one sample on each side, nothing shows how much a gene varies by chance.");
  const VariancePrior prior = fitVariancePrior(variances);
  const Indices tested = indicesWhere(sizeOf(fits), [&](int gene) {
    return !std::isnan(fits[gene].difference) && prior.posterior(variances[gene]) > 0;
  });
  if (tested.empty()) refuse("No gene has varying values in both groups.");
  if (const int untested = sizeOf(fits) - sizeOf(tested); untested > 0) {
    result.notes.push_back(message("Left out ", counted(untested, "gene"), " with no value in one of the groups."));
  }

  std::vector<double> t(tested.size());
  // The p-value, then the size of t, which still ranks genes once p has underflowed, then the position.
  std::vector<std::tuple<double, double, int>> ranked(tested.size());
  parallelBlocks(progress, sizeOf(tested), 256, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) {
      const GeneVariance& own = variances[tested[i]];
      t[i] = fits[tested[i]].difference / std::sqrt(fits[tested[i]].leverage * prior.posterior(own));
      const double degrees = std::min(own.degrees + prior.degrees, allDegrees);
      ranked[i] = {2 * studentTail(std::abs(t[i]), degrees), -std::abs(t[i]), i};
    }
  });
  std::ranges::sort(ranked);
  Indices order;
  std::vector<double> p;
  for (const auto& [tail, size, i] : ranked) {
    order.push_back(i);
    p.push_back(tail);
  }
  const std::vector<double> q = benjaminiHochberg(p);

  for (const int side : {0, 1}) {
    result.groups.push_back({contrast.names[side], pick(cohort.samples, contrast.samples[side])});
  }
  result.genes = pick(cohort.genes, pick(tested, order));
  result.values = Matrix<double>(sizeOf(order), sizeOf(result.statistics));
  for (int rank = 0; rank < sizeOf(order); ++rank) {
    const GeneFit& fit = fits[tested[order[rank]]];
    std::ranges::copy(std::array{fit.difference, fit.mean, t[order[rank]], p[rank], q[rank]},
                      result.values.row(rank).data());
    if (q[rank] <= options.fdr && fit.difference != 0 && std::abs(fit.difference) >= options.minDifference) {
      result.groups[fit.difference > 0 ? 0 : 1].genes.push_back(result.genes[rank]);
    }
  }
  result.priorVariance = prior.variance;
  if (std::isfinite(prior.degrees)) result.priorDegrees = prior.degrees;
  return result;
}

std::vector<Group> withMarkerGenes(GroupedCohort inputs, Notes& notes, Progress& progress) {
  constexpr int mostMarkers = 200;
  const NameIndex samples(inputs.cohort->samples);
  Names filled;
  for (Group& group : inputs.groups) {
    const int size = group.genes.empty() ? sizeOf(samples.findAll(group.samples)) : 0;
    if (size < 2 || size == sizeOf(inputs.cohort->samples)) continue;
    group.genes = findMarkers({inputs.cohort, {group}}, {}, progress).groups[0].genes;
    group.genes.resize(std::min(mostMarkers, sizeOf(group.genes)));
    filled.push_back(group.name);
  }
  if (!filled.empty()) {
    notes.push_back(message("Took up to ", mostMarkers,
                            " marker genes, significantly higher than in the other samples, for ", listed(filled),
                            "."));
  }
  return std::move(inputs.groups);
}

}  // namespace exprism
