#include "discover/partition/partitions.h"

#include "discover/bicluster/group_genes.h"
#include "discover/partition/search.h"
#include "discover/partition/set_aside.h"

namespace exprism {
namespace partition {
namespace {

std::vector<Group> groupsOf(const Vote& vote, const SearchMatrix& matrix, const Group& blank, const Indices& listed,
                            Progress& progress) {
  std::vector<Group> groups(vote.classes, blank);
  for (const int j : listed) groups[vote.labels[j]].samples.push_back(matrix.samples[j]);
  const Matrix<float> correlations = GroupCorrelations(matrix.values, progress).of(classesOf(vote.labels), progress);
  for (int c = 0; c < vote.classes; ++c) {
    groups[c].name = message("Class ", c + 1);
    for (const int gene : markerGenes(correlations.row(c), sizeOf(vote.labels))) {
      groups[c].genes.push_back(matrix.genes[gene]);
      if (correlations(c, gene) < 0) groups[c].down.push_back(matrix.genes[gene]);
    }
  }
  return groups;
}

/// Each class takes the first of its names that a larger class has not.
std::vector<PartitionClass> namedClasses(std::vector<Group> groups, const PartitionInputs& inputs, Progress& progress) {
  std::vector<Naming> namings = nameGroups(*inputs.cohort, groups, inputs.sets, progress);
  std::vector<PartitionClass> classes;
  classes.reserve(groups.size());
  for (int c = 0; c < sizeOf(groups); ++c) {
    Naming& naming = namings[c];
    const auto isFree = [&](const std::string& name) {
      return std::ranges::none_of(classes, [&](const PartitionClass& other) { return other.group.name == name; });
    };
    if (!isFree(naming.name)) {
      const auto other = std::ranges::find_if(naming.evidence, isFree, &NameEvidence::name);
      if (other != naming.evidence.end()) nameAfter(naming, *other);
    }
    if (!isFree(naming.name)) naming.name += message(" (", c + 1, ")");
    groups[c].name = naming.name;
    classes.push_back({std::move(groups[c]), naming.kind, naming.caution, naming.leadGenes, naming.leadHigh});
  }
  return classes;
}

}  // namespace
}  // namespace partition

void PartitionOptions::describe(OptionSheet& sheet) {
  sheet.add("clusters", clusters, "Classes", "How many classes to make. By default the data decide, and may give none.")
      .between(2, 30);
  sheet
      .add("setAside", setAside, "Set aside",
           "Variables whose effect is removed first, such as a batch or a finding's score.")
      .column();
  sheet.addSeed(seed);
}

Partitions findPartitions(const PartitionInputs& inputs, const PartitionOptions& options, Progress& progress) {
  using namespace partition;
  const PartitionSettings settings;
  const Cohort& cohort = *inputs.cohort;
  SearchMatrix matrix = searchMatrixOf(cohort, genesWithin(defaultSearchCells, cohort), GeneScaling::Centre, progress);
  const Indices listed = columnsInOrderOf(cohort, matrix);
  Partitions result{.samples = pick(matrix.samples, listed), .notes = matrix.notes};
  const int room = sizeOf(listed) / settings.smallestClass;
  const int fewest = options.clusters.value_or(2);
  const int most =
      options.clusters.value_or(std::clamp(sizeOf(listed) / settings.samplesPerClass, 2, settings.mostClasses));
  if (fewest > room) {
    refuse("Making ", fewest, " classes takes at least ", fewest * settings.smallestClass, " samples, and there are ",
           sizeOf(listed), ".");
  }
  if (!options.setAside.empty()) {
    const VariableFinder finder(cohort.clinical, inputs.cohort, inputs.variables, result.notes, progress);
    const std::vector<VariableColumn> variables = finder.findAll(options.setAside, "setAside");
    setAside(matrix, finder, variables, progress);
    for (const VariableColumn& variable : variables) result.setAside.push_back(variable.name);
  }

  auto [candidates, tried] =
      searchPartitions(cohort, matrix, {fewest, most, options.clusters.has_value()}, settings, options.seed, progress);
  result.tried = std::move(tried);
  if (options.clusters && candidates.empty())
    refuse("The samples do not divide into ", fewest, " classes. Ask for fewer.");
  if (candidates.empty())
    result.notes.emplace_back("No division of the samples fits better than gradients alone would.");

  Progress inner = progress.nested();
  const Group blank = blankGroupOf(matrix);
  for (Candidate& candidate : candidates) {
    Partition& found = result.partitions.emplace_back();
    found.groups = namedClasses(groupsOf(candidate.vote, matrix, blank, listed, inner), inputs, inner);
    for (const int j : listed) found.labels.push_back(found.groups[candidate.vote.labels[j]].group.name);
    found.confidence = pick(candidate.vote.confidence, listed);
    found.basis = candidate.basis;
    found.evidence = candidate.evidence;
    found.consensus = {pick(matrix.samples, candidate.shown), std::move(candidate.together)};
  }
  if (!result.partitions.empty()) result.groups = result.partitions.front().groups;
  return result;
}

}  // namespace exprism
