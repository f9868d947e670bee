#include "methylation/methylation.h"

#include <cmath>

#include "base/coverage.h"
#include "base/parallel.h"
#include "base/summary.h"
#include "prepare/gene_match.h"
#include "prepare/sample_match.h"
#include "stats/multiple_testing.h"
#include "stats/rank_test.h"

namespace exprism {
namespace {

std::optional<double> ifDefined(double value) { return std::isnan(value) ? std::nullopt : std::optional(value); }

void requireBetaValues(const Cohort& beta, Progress& progress) {
  const Matrix<float>& values = beta.values();
  parallelRows(progress, values.rows(), values.columns(), [&](int row) {
    for (const float value : values.row(row)) {
      if (value < 0 || value > 1) {
        refuse("Beta values lie between 0 and 1, but ", beta.genes[row], " has ", value,
               ". Convert M-values or percentages first.");
      }
    }
  });
}

/// For each of the columns, the mean of the values present in the rows.
std::vector<float> columnMeans(const Matrix<float>& values, std::span<const int> rows, std::span<const int> columns,
                               Progress& progress) {
  std::vector<double> sums(values.columns());
  Indices counts(values.columns());
  for (int i = 0; i < sizeOf(rows); ++i) {
    const float* row = values.row(rows[i]).data();
    for (int column = 0; column < values.columns(); ++column) {
      const bool present = !std::isnan(row[column]);
      sums[column] += present ? row[column] : 0;
      counts[column] += present ? 1 : 0;
    }
    if (i % 1024 == 0) progress.check();
  }
  std::vector<float> means;
  for (const int column : columns)
    means.push_back(column != NameIndex::absent && counts[column] > 0
                        ? static_cast<float>(sums[column] / counts[column])
                        : missing);
  return means;
}

/// Beta values and expression, lined up over the samples being compared.
class PairedData {
 public:
  PairedData(const MethylationInputs& inputs, const Names& samples, Notes& notes, Progress& progress)
      : beta_(*inputs.methylation),
        expression_(inputs.cohort ? inputs.cohort->get() : nullptr),
        sites_(inputs.manifest ? locateProbes(beta_.genes, **inputs.manifest, notes) : sitesOfGeneRows(beta_.genes)),
        siteIndex_(sites_.genes, expression_ != nullptr ? expression_->directory : nullptr),
        expressionRows_(sites_.genes.size(), GeneIndex::absent),
        betaColumns_(matchSamples(samples, beta_.samples).rows),
        progress_(progress) {
    if (expression_ == nullptr) return;
    expressionColumns_ = matchSamples(samples, expression_->samples).rows;
    const GeneMatch match = GeneIndex(*expression_).match(sites_.genes);
    for (int i = 0; i < sizeOf(match.rows); ++i) expressionRows_[match.others[i]] = match.rows[i];
  }

  [[nodiscard]] GroupMethylation describe(const Names& genes, const Indices& members, const Indices& population) const {
    const Indices own = genes.empty() ? allIndices(sizeOf(sites_.genes)) : siteIndex_.findAll(genes);
    GroupMethylation group{.genesInGroup = sizeOf(genes), .genesCovered = genes.empty() ? 0 : sizeOf(own)};
    for (int region = 0; region < geneRegionCount; ++region) {
      Indices covered = own;
      std::erase_if(covered, [&](int gene) { return sites_.probes[gene][region].empty(); });
      if (covered.empty()) continue;
      group.regions.push_back(compare(covered, region, members, population));
      group.regions.back().representative = standsForGeneList(sizeOf(covered), sizeOf(genes));
      if (genes.empty()) continue;
      for (const int gene : covered)
        group.genes.push_back({sites_.genes[gene], compare({gene}, region, members, population).contrast});
    }
    std::ranges::stable_sort(group.genes, {}, &GeneMethylation::gene);
    return group;
  }

 private:
  [[nodiscard]] RegionMethylation compare(const Indices& genes, int region, const Indices& members,
                                          const Indices& population) const {
    Indices probes;
    for (const int gene : genes) std::ranges::copy(sites_.probes[gene][region], std::back_inserter(probes));
    std::ranges::sort(probes);
    probes.erase(std::unique(probes.begin(), probes.end()), probes.end());
    std::vector<float> levels = columnMeans(beta_.values(), probes, betaColumns_, progress_);
    for (const int outsider : complementOf(population, sizeOf(levels))) levels[outsider] = missing;

    RegionMethylation result{.genes = sizeOf(genes), .contrast = {static_cast<GeneRegion>(region), sizeOf(probes)}};
    for (const int member : members) result.profile.emplace_back(ifDefined(levels[member]));
    MethylationContrast& contrast = result.contrast;
    contrast.mean = ifDefined(momentsOf(pick(levels, members)).mean);
    contrast.restMean = ifDefined(momentsOf(pick(levels, complementOf(members, sizeOf(levels)))).mean);
    if (contrast.mean && contrast.restMean) {
      contrast.p = RankTests(std::vector<double>(levels.begin(), levels.end())).againstRest(members).p;
    }
    if (expression_ != nullptr) correlate(contrast, levels, genes);
    return result;
  }

  void correlate(MethylationContrast& contrast, const std::vector<float>& levels, const Indices& genes) const {
    Indices rows = pick(expressionRows_, genes);
    std::erase(rows, GeneIndex::absent);
    const std::vector<float> expression = columnMeans(expression_->values(), rows, expressionColumns_, progress_);
    const int pairs =
        sizeOf(indicesWhere(sizeOf(levels), [&](int i) { return !std::isnan(levels[i] + expression[i]); }));
    if (pairs < 3) return;
    contrast.correlation = spearman(levels, expression);
    contrast.correlationP = correlationP(*contrast.correlation, pairs);
  }

  const Cohort& beta_;
  const Cohort* expression_;
  ProbeSites sites_;
  GeneIndex siteIndex_;
  Indices expressionRows_;
  Indices betaColumns_;
  Indices expressionColumns_;
  Progress& progress_;
};

/// Those that could have been in a group and have beta values; others in the methylation file are no part of the rest.
Names samplesToCompare(const MethylationInputs& inputs, const std::vector<Group>& groups, bool groupedOnly) {
  const Names& measured = inputs.methylation->samples;
  Names samples;
  if (groupedOnly) {
    for (const Group& group : groups) samples.insert(samples.end(), group.samples.begin(), group.samples.end());
  } else {
    samples = inputs.cohort ? (*inputs.cohort)->samples : measured;
  }
  const SampleMatch match = matchSamples(samples, measured);
  if (!match.collision.empty()) refuse(match.collision);
  if (match.matched == 0)
    refuse("None of the samples (", listed(samples, 3), ") has beta values (", listed(measured, 3), ").");
  return pick(samples, indicesWhere(sizeOf(samples), [&](int i) { return match.rows[i] != NameIndex::absent; }));
}

/// Over the contrasts in one list of every group.
template <class Entry>
void addMethylationRates(std::vector<GroupMethylation>& groups, std::vector<Entry> GroupMethylation::* list) {
  std::vector<MethylationContrast*> tested;
  std::vector<double> pValues;
  for (GroupMethylation& group : groups) {
    for (Entry& entry : group.*list) {
      if (!entry.contrast.p) continue;
      tested.push_back(&entry.contrast);
      pValues.push_back(*entry.contrast.p);
    }
  }
  const std::vector<double> rates = benjaminiHochberg(pValues);
  for (int i = 0; i < sizeOf(tested); ++i) tested[i]->q = rates[i];
}

}  // namespace

MethylationResult compareMethylation(const MethylationInputs& inputs, const MethylationOptions& options,
                                     Progress& progress) {
  MethylationResult result;
  const std::vector<Group> groups =
      groupsOf({inputs.clinical.value_or(nullptr), inputs.groups}, options.by, result.notes);
  if (groups.empty()) refuse("There are no groups to compare. Give some, or name a column with \"Group by\".");
  if (!inputs.manifest && inputs.methylation->genes[0].starts_with("cg")) {
    refuse("The beta values are by probe, so a manifest is needed to place the probes in genes.");
  }
  requireBetaValues(*inputs.methylation, progress);
  const Names samples = samplesToCompare(inputs, groups, options.by.has_value());
  const Membership membership = membershipIn(samples, groups, "the beta values", result.notes);
  const PairedData data(inputs, samples, result.notes, progress);

  result.samples = sizeOf(membership.population);
  result.groups.resize(groups.size());
  progress.stage("Comparing methylation", sizeOf(groups));
  parallelFor(progress, sizeOf(groups), [&](int i) {
    result.groups[i] = data.describe(groups[i].genes, membership.members[i], membership.populationOf(i));
    result.groups[i].name = groups[i].name;
    result.groups[i].samples = pick(samples, membership.members[i]);
    progress.advance();
  });
  addMethylationRates(result.groups, &GroupMethylation::regions);
  addMethylationRates(result.groups, &GroupMethylation::genes);

  const Indices geneless = indicesWhere(sizeOf(groups), [&](int i) { return groups[i].genes.empty(); });
  const Indices uncovered = indicesWhere(sizeOf(groups), [&](int i) { return result.groups[i].regions.empty(); });
  if (!geneless.empty()) {
    result.notes.push_back(message("Used every gene's probes for groups without genes of their own: ",
                                   listed(pick(membership.names, geneless)), "."));
  }
  if (!uncovered.empty())
    result.notes.push_back(message("No probe lies in the genes of ", listed(pick(membership.names, uncovered)), "."));
  Names sparse;
  for (const GroupMethylation& group : result.groups) {
    if (group.regions.empty() || std::ranges::any_of(group.regions, &RegionMethylation::representative)) continue;
    sparse.push_back(message(group.name, " (", group.genesCovered, " of ", group.genesInGroup, ")"));
  }
  if (!sparse.empty()) {
    result.notes.push_back(message("Too few genes have probes in any one region to speak for ", listed(sparse), "."));
  }
  return result;
}

}  // namespace exprism
