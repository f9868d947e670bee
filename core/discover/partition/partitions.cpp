#include "discover/partition/partitions.h"

#include <cmath>

#include "discover/bicluster/consensus/consensus.h"
#include "discover/bicluster/group_genes.h"
#include "discover/partition/ensemble.h"
#include "discover/partition/gradient_null.h"
#include "discover/partition/set_aside.h"
#include "discover/partition/settings.h"
#include "stats/agreement.h"

namespace exprism {
namespace partition {
namespace {

struct Candidate {
  Vote vote;
  PartitionEvidence evidence;
  /// Compares partitions with different numbers of classes: support alone would favour few, and gain alone many.
  double rank = 0;
  /// The samples of its consensus matrix.
  Indices shown;
  Matrix<std::uint8_t> together;
};

Indices samplesToShow(const Vote& vote, int most) {
  std::vector<std::pair<int, double>> keys;
  keys.reserve(vote.labels.size());
  for (int j = 0; j < sizeOf(vote.labels); ++j) keys.emplace_back(vote.labels[j], -vote.confidence[j]);
  const Indices order = orderOf(keys);
  Indices shown(std::min(most, sizeOf(order)));
  for (int i = 0; i < sizeOf(shown); ++i) shown[i] = order[static_cast<int>((i + 0.5) * sizeOf(order) / sizeOf(shown))];
  return shown;
}

/// The recurring partitions into so many classes, best supported first.
std::vector<Candidate> candidatesOf(const Ensemble& ensemble, const GradientNull& null, int classes,
                                    bool fewerMayBeReal, const PartitionSettings& settings, int seed,
                                    Progress& progress) {
  const std::vector<Indices> runs = ensemble.run(classes, seed, progress);
  std::vector<Candidate> candidates;
  for (Vote& vote : recurringPartitions(runs, settings, progress)) {
    if (vote.classes != classes) continue;
    Candidate candidate{
        .evidence = {classes, vote.stability, null.gainOf(vote.labels, classes), null.limit(classes),
                     vote.stability >= settings.leastStability && null.isBeatenBy(vote, fewerMayBeReal, progress)},
        .shown = samplesToShow(vote, settings.mostShown)};
    candidate.rank = vote.support * std::sqrt(std::max(0.0, candidate.evidence.gain - null.expected(classes)));
    candidate.together = consensusMatrix(runs, candidate.shown);
    candidate.vote = std::move(vote);
    candidates.push_back(std::move(candidate));
  }
  return candidates;
}

/// Of the supported candidates, the best that each add something to every better one.
std::vector<Candidate> distinctAmong(std::vector<Candidate> candidates, const GradientNull& null,
                                     const PartitionSettings& settings) {
  std::ranges::stable_sort(candidates, std::greater<>(), &Candidate::rank);
  std::vector<Candidate> kept;
  for (Candidate& candidate : candidates) {
    const auto covers = [&](const Candidate& better) {
      return adjustedRandIndex(better.vote.labels, candidate.vote.labels) > settings.sameAgreement ||
             !null.addsTo(candidate.vote, better.vote);
    };
    if (sizeOf(kept) == settings.mostPartitions) break;
    if (candidate.evidence.supported && std::ranges::none_of(kept, covers)) kept.push_back(std::move(candidate));
  }
  return kept;
}

std::vector<Group> groupsOf(const Vote& vote, const SearchMatrix& matrix, const Group& blank, const Indices& listed,
                            Progress& progress) {
  std::vector<Bitset> members(vote.classes, Bitset(sizeOf(vote.labels)));
  std::vector<Group> groups(vote.classes, blank);
  for (const int j : listed) {
    members[vote.labels[j]].set(j);
    groups[vote.labels[j]].samples.push_back(matrix.samples[j]);
  }
  const Matrix<float> correlations = GroupCorrelations(matrix.values, progress).of(members, progress);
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

  const std::vector<Block> biclusters = searchConsensus(matrix.values, options.seed, progress).blocks;
  progress.stage("Dividing the samples", std::int64_t{settings.runs} * (most - fewest + 1));
  Progress inner = progress.nested();
  const Ensemble ensemble(matrix.values, biclusters, settings, inner);
  const GradientNull null(ensemble.components(), fewest, most, settings, options.seed, inner);
  std::vector<Candidate> candidates;
  for (int classes = fewest; classes <= most; ++classes) {
    const bool fewerMayBeReal = options.clusters || std::ranges::any_of(result.tried, &PartitionEvidence::supported);
    std::vector<Candidate> some =
        candidatesOf(ensemble, null, classes, fewerMayBeReal, settings, options.seed, progress);
    if (some.empty()) continue;
    const auto order = [](const Candidate& one) { return std::pair(one.evidence.supported, one.rank); };
    result.tried.push_back((options.clusters ? some.begin() : std::ranges::max_element(some, {}, order))->evidence);
    std::ranges::move(some, std::back_inserter(candidates));
  }
  if (options.clusters && candidates.empty())
    refuse("The samples do not divide into ", fewest, " classes. Ask for fewer.");
  if (!options.clusters) candidates = distinctAmong(std::move(candidates), null, settings);

  if (candidates.empty())
    result.notes.emplace_back("No division of the samples fits better than gradients alone would.");

  const Group blank = blankGroupOf(matrix);
  for (Candidate& candidate : candidates) {
    Partition& found = result.partitions.emplace_back();
    found.groups = namedClasses(groupsOf(candidate.vote, matrix, blank, listed, inner), inputs, inner);
    for (const int j : listed) found.labels.push_back(found.groups[candidate.vote.labels[j]].group.name);
    found.confidence = pick(candidate.vote.confidence, listed);
    found.evidence = candidate.evidence;
    found.consensus = {pick(matrix.samples, candidate.shown), std::move(candidate.together)};
  }
  if (!result.partitions.empty()) result.groups = result.partitions.front().groups;
  return result;
}

}  // namespace exprism
