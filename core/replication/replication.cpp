#include "replication/replication.h"

#include "association/association.h"
#include "survival/group_survival.h"

namespace exprism {
namespace {

constexpr double significance = 0.05;

struct TestedEffect {
  GroupEffect effect;
  /// Worth recording in a model.
  bool notable = false;
};

void addColumnEffects(const ColumnAssociation& column, const Names& groups, std::vector<TestedEffect>& effects) {
  for (int k = 0; k < sizeOf(groups); ++k) {
    const GroupAssociation& group = column.groups[k];
    if (!group.p) continue;
    const bool notable = group.q.value_or(1) < significance;
    if (group.shift) {
      effects.push_back(
          {{groups[k], AssociationKind::Measurement, column.name, "", group.shift->auc, 0.5, *group.p}, notable});
    }
    const auto richest = std::ranges::min_element(group.levels, {}, &LevelEnrichment::p) - group.levels.begin();
    for (int i = 0; i < sizeOf(group.levels); ++i) {
      const LevelEnrichment& level = group.levels[i];
      const double inside = 1.0 * level.count / group.n;
      const double outside = 1.0 * (column.totals[i] - level.count) / (column.n - group.n);
      effects.push_back(
          {{groups[k], AssociationKind::Category, column.name, column.levels[i], inside, outside, level.p},
           notable && i == richest && level.q < significance});
    }
  }
}

void addSurvivalEffects(const GroupedInputs& inputs, std::vector<TestedEffect>& effects, Progress& progress) {
  const SurvivalResult survival = compareSurvival({inputs.clinical, inputs.groups}, {}, progress);
  for (const EndpointSummary& summary : survival.endpoints) {
    for (int k = 0; k < sizeOf(summary.againstRest); ++k) {
      const auto& rest = summary.againstRest[k];
      if (!rest || !rest->hazard) continue;
      effects.push_back({{inputs.groups[k].name, AssociationKind::Survival, summary.endpoint.label, "",
                          rest->hazard->ratio, 1, rest->p},
                         rest->p < significance});
    }
  }
}

std::vector<TestedEffect> allEffects(const Cohort& cohort, std::vector<Group> groups, Notes& notes,
                                     Progress& progress) {
  std::erase_if(groups, [](const Group& group) { return group.samples.empty(); });
  std::vector<TestedEffect> effects;
  if (!cohort.clinical || cohort.clinical->columns.empty() || groups.empty()) return effects;
  const GroupedInputs inputs{cohort.clinical, std::move(groups)};
  const AssociationResult associations = associate(inputs, {.cluster = false}, progress);
  for (const ColumnAssociation& column : associations.columns) addColumnEffects(column, associations.groups, effects);
  if (findEndpoints(*cohort.clinical).empty()) return effects;
  try {
    addSurvivalEffects(inputs, effects, progress);
  } catch (const InputError& error) {
    notes.push_back(message("Survival was not tested. ", error.what()));
  }
  return effects;
}

/// Ignoring case; "pos" and "neg" also stand for the whole words.
bool isSameLevel(const std::string& a, const std::string& b) {
  const auto plain = [](const std::string& level) {
    const std::string lower = lowerCase(level);
    return lower == "positive" || lower == "negative" ? lower.substr(0, 3) : lower;
  };
  return plain(a) == plain(b);
}

ReplicationVerdict verdictOn(const GroupEffect& original, const GroupEffect& observed) {
  if ((original.effect - original.neutral) * (observed.effect - observed.neutral) <= 0) {
    return ReplicationVerdict::NotReplicated;
  }
  return observed.p < significance ? ReplicationVerdict::Replicated : ReplicationVerdict::SameDirection;
}

}  // namespace

std::vector<GroupEffect> significantEffects(const Cohort& cohort, const std::vector<Group>& groups, Notes& notes,
                                            Progress& progress) {
  const std::vector<TestedEffect> effects = allEffects(cohort, groups, notes, progress);
  std::vector<GroupEffect> kept;
  for (const Group& group : groups) {
    for (const auto& [effect, notable] : effects) {
      if (notable && effect.group == group.name) kept.push_back(effect);
    }
  }
  return kept;
}

std::vector<Replication> replicate(const std::vector<GroupEffect>& originals, const Cohort& cohort,
                                   const std::vector<Group>& groups, Notes& notes, Progress& progress) {
  if (originals.empty()) return {};
  const std::vector<TestedEffect> effects = allEffects(cohort, groups, notes, progress);
  std::vector<Replication> replications;
  for (const GroupEffect& original : originals) {
    Replication& replication = replications.emplace_back(Replication{original});
    const auto found = std::ranges::find_if(effects, [&](const TestedEffect& tested) {
      const GroupEffect& effect = tested.effect;
      return effect.group == original.group && effect.kind == original.kind &&
             lowerCase(effect.feature) == lowerCase(original.feature) && isSameLevel(effect.level, original.level);
    });
    if (found == effects.end()) continue;
    replication.observed = found->effect;
    replication.verdict = verdictOn(original, found->effect);
  }
  if (const auto untested = std::ranges::count(replications, ReplicationVerdict::Untested, &Replication::verdict)) {
    notes.push_back(message("Could not test ", untested, " of the model's ", counted(sizeOf(originals), "association"),
                            ": each needs samples in and out of its group, and a clinical column of the same name"
                            " and levels."));
  }
  return replications;
}

}  // namespace exprism
