#include "enrichment/group_enrichment.h"

#include <map>

namespace exprism {
namespace {

/// Below this, a set's own variance is too uncertain for much power.
constexpr int fewResidualDegrees = 10;

/// Compares groups with their rests, or with the reference group, one at a time.
class GroupComparisons {
 public:
  GroupComparisons(const EnrichmentInputs& inputs, const GroupEnrichmentOptions& options, Notes& notes,
                   Progress& progress)
      : grouping_(groupingOf({inputs.cohort, inputs.groups, inputs.variables}, options.by, notes, progress)),
        designer_(grouping_, inputs.variables, options.design, notes, progress),
        counts_(countsToWeigh(*grouping_.cohort, options.design)),
        notes_(notes),
        progress_(progress) {
    wanted_ = options.group
                  ? Indices{grouping_.groupCalled(*options.group)}
                  : indicesWhere(grouping_.groups.size(), [this](int i) { return i != designer_.reference(); });
  }

  [[nodiscard]] const Handle<Cohort>& cohort() const { return grouping_.cohort; }
  [[nodiscard]] const std::optional<Counts>& counts() const { return counts_; }
  [[nodiscard]] const Indices& wanted() const { return wanted_; }

  /// A group that cannot be compared is noted and passed over, unless that leaves nothing to test.
  void forEach(const Indices& groups, bool hasOtherTests,
               const std::function<void(int group, const GroupDesign&, Notes&, Progress&)>& compare) {
    progress_.stage("Comparing genes", sizeOf(groups));
    Progress nested = progress_.nested();
    Names reasons;
    for (const int group : groups) {
      Notes notes;
      try {
        compare(group, designer_.designFor(group, notes), notes, nested);
      } catch (const InputError& error) {
        reasons.emplace_back(error.what());
        notes = {message("Did not test ", grouping_.groups.names[group], ". ", error.what())};
      }
      for (std::string& note : notes) {
        if (std::ranges::find(notes_, note) == notes_.end()) notes_.push_back(std::move(note));
      }
      progress_.advance();
    }
    if (!hasOtherTests && !reasons.empty() && reasons.size() == groups.size()) {
      refuse("There are no genes to test. ", reasons[0]);
    }
  }

 private:
  SampleGroups grouping_;
  Designer designer_;
  std::optional<Counts> counts_;
  Indices wanted_;
  Notes& notes_;
  Progress& progress_;
};

EnrichmentResult testRanks(const EnrichmentInputs& inputs, const GroupEnrichmentOptions& options, Notes& notes,
                           Progress& progress) {
  if (inputs.genes) refuse("A list of genes has no ranks. The ranked test needs groups of samples.");
  GroupComparisons comparisons(inputs, options, notes, progress);
  const Cohort& cohort = *comparisons.cohort();
  SetCollection collection(cohort, inputs, options.sets, progress);
  std::vector<GroupEnrichment> groups;
  comparisons.forEach(comparisons.wanted(), false, [&](int, const GroupDesign& design, Notes& own, Progress& nested) {
    const GeneTests fit =
        moderatedT(GeneModel(cohort, comparisons.counts(), design, nested), KeepResiduals::Yes, own, nested);
    Bitset universe(sizeOf(cohort.genes));
    for (const GeneTest& test : fit.tests) {
      if (collection.universe().test(test.gene)) universe.set(test.gene);
    }
    groups.push_back(camera(fit, collection.indexFor(universe), cohort.genes, options.camera, options.sets, nested));
    groups.back().name = design.names[0];
    groups.back().against = design.names[1];
    if ((options.camera.confirm || options.camera.estimateCorrelation) && fit.residualDegrees < fewResidualDegrees) {
      own.emplace_back("So few samples say little about how a set varies, which leaves this test little power.");
    }
  });
  return collection.resultOf(std::move(groups));
}

/// The first group of the comparison, with the markers of both as its higher and lower genes.
Group withBothDirections(Markers markers) {
  Group group = std::move(markers.groups[0]);
  group.down = std::move(markers.groups[1].genes);
  group.genes.insert(group.genes.end(), group.down.begin(), group.down.end());
  group.universe = std::move(markers.genes);
  return group;
}

EnrichmentResult testLists(const EnrichmentInputs& inputs, const GroupEnrichmentOptions& options, Notes& notes,
                           Progress& progress) {
  const auto needsMarkers = [&](const Group& group) {
    return !group.samples.empty() && (group.genes.empty() || options.method == EnrichmentMethod::Markers);
  };
  if (!options.by && !options.group && std::ranges::none_of(inputs.groups, needsMarkers)) {
    if (!inputs.genes && std::ranges::all_of(inputs.groups, &Names::empty, &Group::genes)) {
      refuse("There are no genes to test. Give groups, a clinical column, or a list of genes.");
    }
    return enrich(inputs, options.sets, progress);
  }

  GroupComparisons comparisons(inputs, options, notes, progress);
  MarkerLimits limits = options.markers;
  limits.fdr = options.sets.fdr;
  std::map<int, std::pair<Group, std::optional<std::string>>> tested;
  Indices compared;
  for (const int group : comparisons.wanted()) {
    if (options.by || needsMarkers(inputs.groups[group])) {
      compared.push_back(group);
    } else {
      tested[group].first = inputs.groups[group];
    }
  }
  comparisons.forEach(compared, inputs.genes || !tested.empty(),
                      [&](int group, const GroupDesign& design, Notes& own, Progress& nested) {
                        Markers markers =
                            markersOf(*comparisons.cohort(), comparisons.counts(), design, limits, nested);
                        own.insert(own.end(), markers.notes.begin(), markers.notes.end());
                        tested[group] = {withBothDirections(std::move(markers)), design.names[1]};
                      });

  EnrichmentInputs lists{comparisons.cohort(), inputs.geneSets, inputs.overlapWith, {}, inputs.genes, inputs.universe};
  for (auto& [position, entry] : tested) lists.groups.push_back(std::move(entry.first));
  EnrichmentResult result = enrich(lists, options.sets, progress);
  auto group = result.groups.begin();
  for (const auto& [position, entry] : tested) {
    group->against = entry.second;
    if (group->against) group->source = GeneSource::Markers;
    ++group;
  }
  return result;
}

}  // namespace

void GroupEnrichmentOptions::describe(OptionSheet& sheet) {
  sheet.add("method", method, "Test",
            "Over-representation among each group's genes (its markers if it has none), or among its markers; or "
            "camera, which ranks all genes.");
  addGroupColumnOption(sheet, by);
  sheet.add("group", group, "Group", "The one group to test; by default all.");
  sets.describe(sheet);
  design.describe(sheet);
  markers.describe(sheet);
  camera.describe(sheet);
}

EnrichmentResult enrichGroups(const EnrichmentInputs& inputs, const GroupEnrichmentOptions& options,
                              Progress& progress) {
  if (inputs.query) {
    EnrichmentInputs alone = inputs;
    alone.groups = {{.name = "Your list", .genes = *inputs.query}};
    return enrich(alone, options.sets, progress);
  }
  Notes notes;
  EnrichmentResult result =
      (options.method == EnrichmentMethod::Camera ? testRanks : testLists)(inputs, options, notes, progress);
  result.notes.insert(result.notes.begin(), notes.begin(), notes.end());
  return result;
}

}  // namespace exprism
