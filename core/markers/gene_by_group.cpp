#include "markers/gene_by_group.h"

#include <cmath>

#include "base/summary.h"
#include "clinical/tracks.h"
#include "io/repeats.h"
#include "prepare/gene_match.h"
#include "prepare/join.h"
#include "stats/rank_test.h"

namespace exprism {

void GeneByGroupOptions::describe(OptionSheet& sheet) {
  sheet.add("gene", gene, "Gene", "The gene to look at.");
  addGroupColumnOption(sheet, by);
}

GeneByGroup geneByGroup(const ComparisonInputs& inputs, const GeneByGroupOptions& options, Progress& progress) {
  if (options.gene.empty()) refuse("Name the gene to look at.");
  GeneByGroup result;
  const SampleGroups grouping = groupingOf(inputs, options.by, result.notes, progress);
  const Cohort& cohort = *grouping.cohort;
  const int gene = GeneIndex(cohort).find(options.gene);
  if (gene == GeneIndex::absent) {
    refuse("The cohort has no gene \"", options.gene, "\". It has ", listed(cohort.genes, 3), ".");
  }
  result.gene = cohort.genes[gene];
  result.fromExpression = std::ranges::count(grouping.fromExpression, true) > 0;
  const auto row = cohort.values().row(gene);
  Indices measured = grouping.groups.population;
  if (const auto absent = std::erase_if(measured, [&](int sample) { return std::isnan(row[sample]); })) {
    result.notes.push_back(message("Left out ", counted(absent, "sample"), " with no value of ", result.gene, "."));
  }
  if (measured.empty()) refuse("None of these samples has a value of ", result.gene, ".");

  const Handle<Table> clinical = clinicalOf(cohort);
  const bool hasRepeats =
      !clinical->patients.empty() && firstRowsByName(pick(clinical->patients, measured)).size() < measured.size();
  if (hasRepeats && !result.fromExpression) {
    result.notes.emplace_back(
        "Some patients have several samples, for which a rank test does not allow; none was made.");
  }
  const bool isTestable = !result.fromExpression && !hasRepeats;

  const Membership groups = grouping.groups.among(measured);
  const std::vector<float> values = pick(row, measured);
  std::vector<Indices> shownMembers;
  const auto ranksAmong = [&](const Indices& population) {
    std::vector<double> kept(values.size(), missing);
    for (const int i : population) kept[i] = values[i];
    return RankTests(kept);
  };
  const auto show = [&](const std::string& name, const Indices& members, const Indices& population) {
    progress.check();
    if (members.empty()) return;
    GeneInGroup& shown = result.groups.emplace_back(
        GeneInGroup{name, pick(cohort.samples, pick(measured, members)), pick(values, members)});
    shown.percentiles = quantilesOf(shown.values, boxProbabilities);
    if (isTestable && members.size() < population.size()) {
      shown.p = ranksAmong(population).againstRest(members).p;
    }
    shownMembers.push_back(members);
  };
  for (int group = 0; group < groups.size(); ++group) {
    show(groups.names[group], groups.members[group], groups.populationOf(group));
  }
  const Indices depths = groups.depths(sizeOf(measured));
  show(groups.size() == 0 ? "All samples" : "Rest",
       indicesWhere(sizeOf(measured), [&](int i) { return depths[i] == 0; }), groups.population);
  if (isTestable && shownMembers.size() > 2 && std::ranges::max(depths) < 2) {
    result.p = ranksAmong(groups.population).among(shownMembers).p;
  }
  return result;
}

}  // namespace exprism
