#include "markers/gene_by_group.h"

#include <cmath>

#include "base/summary.h"
#include "prepare/gene_match.h"
#include "stats/rank_test.h"

namespace exprism {

void GeneByGroupOptions::describe(OptionSheet& sheet) {
  sheet.add("gene", gene, "Gene", "The gene to look at.");
  addGroupColumnOption(sheet, by);
}

GeneByGroup geneByGroup(const GroupedCohort& inputs, const GeneByGroupOptions& options, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  if (options.gene.empty()) refuse("Name the gene to look at.");
  const int gene = GeneIndex(cohort).find(options.gene);
  if (gene == GeneIndex::absent) {
    refuse("The cohort has no gene \"", options.gene, "\". It has ", listed(cohort.genes, 3), ".");
  }
  GeneByGroup result{cohort.genes[gene]};
  const auto row = cohort.values().row(gene);
  const Membership everyone = sampleMembership(inputs, options.by, result.notes);
  Indices measured = everyone.population;
  if (const auto absent = std::erase_if(measured, [&](int sample) { return std::isnan(row[sample]); })) {
    result.notes.push_back(message("Left out ", counted(absent, "sample"), " with no value of ", result.gene, "."));
  }
  if (measured.empty()) refuse("None of these samples has a value of ", result.gene, ".");

  Membership groups = everyone.among(measured);
  const Indices depths = groups.depths(sizeOf(measured));
  groups.names.emplace_back(groups.size() == 0 ? "All samples" : "Rest");
  groups.members.push_back(indicesWhere(sizeOf(measured), [&](int i) { return depths[i] == 0; }));

  const std::vector<float> values = pick(row, measured);
  const RankTests tests(std::vector<double>(values.begin(), values.end()));
  for (int group = 0; group < groups.size(); ++group) {
    progress.check();
    const Indices& members = groups.members[group];
    if (members.empty()) continue;
    GeneInGroup& shown = result.groups.emplace_back(
        GeneInGroup{groups.names[group], pick(cohort.samples, pick(measured, members)), pick(values, members)});
    shown.percentiles = quantilesOf(shown.values, boxProbabilities);
    if (members.size() < measured.size()) shown.p = tests.againstRest(members).p;
  }
  std::erase_if(groups.members, [](const Indices& members) { return members.empty(); });
  if (sizeOf(groups.members) > 2 && std::ranges::max(depths) < 2) result.p = tests.among(groups.members).p;
  return result;
}

}  // namespace exprism
