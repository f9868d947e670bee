#include "discover/findings/findings.h"

#include <cmath>
#include <set>

#include "base/parallel.h"
#include "base/summary.h"
#include "discover/bicluster/biclusters.h"
#include "discover/contexts/contexts.h"
#include "discover/decompose/activities.h"
#include "discover/findings/folding.h"
#include "discover/findings/sample_order.h"
#include "discover/findings/split_half.h"

namespace exprism {
namespace {

CandidateSources sourcesOf(const FindingInputs& inputs, bool genesKnown, int seed, Progress& progress) {
  CandidateSources sources{inputs.biclusters.value_or(std::vector<Group>()),
                           inputs.contexts.value_or(std::vector<Group>())};
  if (!inputs.biclusters) {
    for (Bicluster& found : findBiclusters(*inputs.cohort, {.seed = seed}, progress).biclusters) {
      sources.biclusters.push_back(std::move(found.group));
    }
  }
  if (!inputs.contexts) {
    for (Context& found : findContexts(*inputs.cohort, {.seed = seed}, progress).contexts) {
      sources.contexts.push_back(std::move(found.group));
    }
  }
  if (inputs.sets.hallmarkSets && genesKnown) {
    ActivityScores scores = activitiesOf(*inputs.cohort, **inputs.sets.hallmarkSets, progress);
    sources.components = std::move(scores.components);
    sources.activities = std::move(scores.activities);
  }
  return sources;
}

std::vector<Naming> nameCandidates(const std::vector<FindingCandidate>& candidates, const StandardGenes& data,
                                   const FindingInputs& inputs, Progress& progress) {
  std::vector<Group> groups;
  groups.reserve(candidates.size());
  for (const FindingCandidate& candidate : candidates) groups.push_back(groupOf(candidate, data));
  return nameGroups(*inputs.cohort, groups, inputs.sets, progress);
}

/// "T cells high" is easier to read than "T cells low", unless it is the low samples that are the exception.
void turnToHighSides(std::vector<FindingCandidate>& candidates, const std::vector<Naming>& names,
                     const FindingRules& rules) {
  for (int k = 0; k < sizeOf(candidates); ++k) {
    const Bitset& members = candidates[k].members;
    const bool high = names[k].topic ? names[k].evidence.front().high : candidates[k].markers.front().high;
    if (!high && members.count() >= rules.evenShare * members.size()) turnRound(candidates[k]);
  }
}

/// Whether most of the first markers have a twin among them.
bool restsOnSharedProbes(const FindingCandidate& candidate, const StandardGenes& data, const FindingRules& rules) {
  const auto first = candidate.markers | std::views::take(rules.strengthGenes);
  const auto twinned = std::ranges::count_if(first, [&](const SignedGene& a) {
    return std::ranges::any_of(first, [&](const SignedGene& b) {
      return a.gene != b.gene && pearson(data.unit.row(a.gene), data.unit.row(b.gene)) >= rules.sameProbe;
    });
  });
  return 2 * twinned > sizeOf(first);
}

double medianCorrelation(const FindingCandidate& candidate) {
  std::vector<float> sizes = candidate.correlations;
  for (float& size : sizes) size = std::abs(size);
  return quantileOf(sizes, 0.5);
}

/// The artefacts that show in the values. A whole-array shift is blamed only where biology could have been named.
void flagMeasurementArtefact(const FindingCandidate& candidate, const StandardGenes& data, bool genesKnown,
                             const FindingRules& rules, Naming& naming) {
  const auto flag = [&](const std::string& topic, const char* caution) {
    const std::string name = message(topic, " (", leadGenesInWords(naming), ")");
    nameAfter(naming, {.topic = name, .name = name, .kind = FindingKind::Artefact, .caution = caution});
  };
  if (restsOnSharedProbes(candidate, data, rules)) {
    flag("Shared probe", "Its genes have the same values, so they are one measurement under several names.");
  } else if (naming.topic || !genesKnown || data.unit.rows() < rules.fewestForShift) {
    return;
  } else if (std::abs(pearson(candidate.scores, data.levels)) >= rules.sameAsLevel) {
    flag("Signal level", "It matches no known programme, and follows the median of all genes in a sample.");
  } else if (candidate.isSplit && medianCorrelation(candidate) >= rules.batchCorrelation) {
    flag("Possible batch",
         "It matches no known programme, yet shifts most genes at once, as a batch or a platform does.");
  }
}

/// The first families of biology, then the first of artefacts.
std::vector<CandidateFamily> shortlist(std::vector<CandidateFamily> families, const std::vector<Naming>& names,
                                       const FindingOptions& options, Notes& notes) {
  const auto artefacts = std::ranges::stable_partition(
      families, [&](const CandidateFamily& family) { return names[family.head].kind != FindingKind::Artefact; });
  const int biology = sizeOf(families) - sizeOf(artefacts);
  const int reserved = std::min({sizeOf(artefacts), options.rules.mostArtefacts, options.most / 4});
  const int all = sizeOf(families);
  families.erase(families.begin() + std::min(biology, options.most - reserved), families.begin() + biology);
  families.resize(std::min(sizeOf(families), options.most));
  if (const int leftOut = all - sizeOf(families); leftOut > 0) {
    notes.push_back(message("Left out ", counted(leftOut, "weaker finding"), " beyond the first ", options.most, "."));
  }
  return families;
}

/// A topic names one finding. A later one that is unlike it takes its next topic, or else its lead genes.
void giveDistinctTopics(const std::vector<CandidateFamily>& families, std::vector<Naming>& names) {
  std::set<std::string> taken;
  for (const CandidateFamily& family : families) {
    Naming& naming = names[family.head];
    if (!naming.topic || taken.insert(*naming.topic).second || naming.kind == FindingKind::Artefact) continue;
    const auto next = std::ranges::find_if(
        naming.evidence, [&](const NameEvidence& evidence) { return !taken.contains(evidence.topic); });
    if (next == naming.evidence.end()) {
      naming.name = leadGenesInWords(naming);
      naming.kind = FindingKind::Unclassified;
      naming.topic.reset();
    } else {
      nameAfter(naming, *next);
      taken.insert(next->topic);
    }
  }
}

std::string numberedIfTaken(const std::string& name, std::set<std::string>& taken) {
  std::string distinct = name;
  for (int n = 2; !taken.insert(distinct).second; ++n) distinct = message(name, " (", n, ")");
  return distinct;
}

/// Users and other analyses refer to findings by name, so no two may share one.
void settleNames(std::vector<Finding>& findings, const std::map<std::string, std::string>& renamed) {
  std::set<std::string> given;
  std::set<std::string> shown;
  for (Finding& finding : findings) {
    finding.naming.name = numberedIfTaken(finding.naming.name, given);
    const auto own = renamed.find(finding.naming.name);
    const bool isRenamed = own != renamed.end() && !own->second.empty();
    finding.group.name = numberedIfTaken(isRenamed ? own->second : finding.naming.name, shown);
  }
}

std::vector<CandidateFamily> stableFamilies(std::vector<CandidateFamily> families,
                                            const std::vector<FindingCandidate>& candidates, const StandardGenes& data,
                                            const FindingOptions& options, Notes& notes, Progress& progress) {
  progress.stage("Measuring stability", sizeOf(families));
  parallelFor(progress, sizeOf(families), [&](int i) {
    families[i].stability =
        splitHalfStability(candidates[families[i].head], data, options.rules, options.seed, progress);
    progress.advance();
  });
  const auto unstable = std::erase_if(
      families, [&](const CandidateFamily& family) { return family.stability < options.rules.leastStability; });
  if (unstable > 0) {
    notes.push_back(
        message("Left out ", counted(static_cast<int>(unstable), "finding"), " that did not hold in other samples."));
  }
  return families;
}

void addSources(const CandidateFamily& family, const std::vector<FindingCandidate>& candidates,
                const std::vector<Naming>& names, const FindingRules& rules, Finding& finding) {
  Indices all{family.head};
  all.insert(all.end(), family.variants.begin(), family.variants.end());
  std::set<FindingMethod> methods;
  for (const int k : all) {
    const double correlation = pearson(candidates[k].sourceScores, candidates[family.head].scores);
    // Any activity is drawn towards the cohort's main axis, so only a close one is a view of this finding.
    const bool isClose = k == family.head || std::abs(correlation) >= rules.sameSamples;
    if (!isClose && candidates[k].method == FindingMethod::Activities) continue;
    finding.sources.push_back({candidates[k].method, candidates[k].source, names[k].name, correlation});
    // A distant variant is listed, but does not count as having found the same thing.
    if (isClose) methods.insert(candidates[k].method);
  }
  finding.methods.assign(methods.begin(), methods.end());
}

VariableSet scoresAsVariables(const Findings& result) {
  VariableSet set{.kind = VariableKind::Score, .samples = result.samples};
  set.values.resize(result.samples.size());
  for (const Finding& finding : result.findings) {
    set.names.push_back(finding.group.name);
    for (int sample = 0; sample < sizeOf(set.values); ++sample) set.values[sample].push_back(finding.scores[sample]);
  }
  return set;
}

}  // namespace

void FindingOptions::describe(OptionSheet& sheet) {
  sheet.add("most", most, "Most findings", "How many of the most telling findings are reported.").between(1, 100);
  sheet.addSeed(seed);
}

Findings findFindings(const FindingInputs& inputs, const FindingOptions& options, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  const FindingRules& rules = options.rules;
  const bool genesKnown = knowsGenesOf(cohort);
  const CandidateSources sources = sourcesOf(inputs, genesKnown, options.seed, progress);
  const StandardGenes data(cohort, rules.mostGenes, progress);
  progress.stage("Comparing the methods");
  std::vector<FindingCandidate> candidates = candidatesOf(cohort, data, sources, rules, progress);
  turnToHighSides(candidates, nameCandidates(candidates, data, inputs, progress), rules);
  std::vector<Naming> names = nameCandidates(candidates, data, inputs, progress);
  parallelFor(progress, sizeOf(names),
              [&](int k) { flagMeasurementArtefact(candidates[k], data, genesKnown, rules, names[k]); });

  // The search has its own order of samples; the result keeps the cohort's.
  const NameIndex searched(data.samples.names());
  Findings result{.candidates = sizeOf(candidates), .notes = data.notes};
  Indices columns;
  for (const std::string& sample : cohort.samples) {
    if (const int column = searched.find(sample); column != NameIndex::absent) columns.push_back(column);
  }
  result.samples = pick(data.samples.names(), columns);

  if (!genesKnown)
    result.notes.emplace_back("Few genes have known human names, so findings are called after their genes.");

  auto families = foldCandidates(candidates, names, rules, progress);
  families = stableFamilies(std::move(families), candidates, data, options, result.notes, progress);
  families = rankFamilies(families, candidates, rules);
  giveDistinctTopics(families, names);
  families = shortlist(std::move(families), names, options, result.notes);
  result.findings.resize(families.size());
  for (int i = 0; i < sizeOf(families); ++i) {
    const int head = families[i].head;
    const FindingCandidate& candidate = candidates[head];
    const std::vector<float> scores = pick(candidate.scores, columns);
    result.findings[i] = {.group = groupOf(candidate, data),
                          .kind = names[head].kind,
                          .scores = {scores.begin(), scores.end()},
                          .shape = candidate.isSplit ? FindingShape::Split : FindingShape::Gradient,
                          .strength = candidate.strength,
                          .stability = families[i].stability,
                          .naming = names[head]};
    addSources(families[i], candidates, names, rules, result.findings[i]);
  }
  settleNames(result.findings, inputs.names);
  result.order = sampleOrderOf(result);
  if (result.findings.empty()) {
    result.notes.emplace_back("No set of genes moves together by more than chance explains.");
  } else {
    result.variables.push_back(scoresAsVariables(result));
  }
  return result;
}

}  // namespace exprism
