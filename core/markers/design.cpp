#include "markers/design.h"

#include <cmath>
#include <map>

#include "base/bitset.h"
#include "base/summary.h"
#include "clinical/tracks.h"
#include "io/repeats.h"
#include "io/sniff/headings.h"
#include "prepare/join.h"

namespace exprism {
namespace {

/// Each gene may need its own factorisation, whose cost grows with the square of this.
constexpr int mostTerms = 60;

Indices without(const Indices& items, const Indices& others) {
  Indices kept;
  std::ranges::set_difference(items, others, std::back_inserter(kept));
  return kept;
}

/// Returns how many were dropped.
template <class Predicate>
int dropSamples(GroupDesign& design, const Predicate& isDropped) {
  return static_cast<int>(std::erase_if(design.samples[0], isDropped) + std::erase_if(design.samples[1], isDropped));
}

/// A few ages in a small study are no more categories than many are in a large one.
bool entersAsNumber(const VariableColumn& covariate) {
  if (!covariate.isNumeric() || namesBatch(covariate.name) || namesPatients(covariate.name)) return false;
  const int present = sizeOf(covariate.text) - static_cast<int>(std::ranges::count(covariate.text, ""));
  return covariate.kind != VariableKind::Column || holdsMeasurements(covariate) ||
         2 * sizeOf(covariate.levels()) > present;
}

/// The distinct texts among the observations' samples.
Names levelsAmong(const Column& column, const std::vector<Indices>& observations) {
  Column among;
  for (const Indices& samples : observations) {
    for (const int sample : samples) among.text.push_back(column.text[sample]);
  }
  return among.levels();
}

/// Puts the observations with equal keys together, as blocks.
template <class Keys>
void formBlocks(GroupDesign& design, const Keys& keyOfSample) {
  const auto keyOf = [&](const Indices& samples) -> const auto& { return keyOfSample[samples[0]]; };
  std::ranges::stable_sort(design.observations, {}, keyOf);
  design.blockEnds.clear();
  for (int i = 1; i <= design.size(); ++i) {
    if (i == design.size() || keyOf(design.observations[i]) != keyOf(design.observations[i - 1])) {
      design.blockEnds.push_back(i);
    }
  }
}

}  // namespace

void DesignOptions::describe(OptionSheet& sheet) {
  sheet.add("against", against, "Against", "The group to compare with; by default everyone else.");
  sheet.add("covariates", covariates, "Adjust for", "Variables whose effects are taken out, such as batch or age.")
      .column();
  sheet
      .add("paired", paired, "Pair by patient",
           "By default, where patients have a sample in both groups. If off, all samples count as independent.")
      .advanced();
  sheet.add("voom", voom, "Weigh counts", "For read counts: weighs each value by its precision, as voom does.")
      .advanced();
}

Designer::Designer(const SampleGroups& grouping, std::span<const VariableSet> variables, const DesignOptions& options,
                   Notes& notes, Progress& progress)
    : grouping_(grouping), paired_(options.paired), patientOf_(allIndices(sizeOf(grouping.cohort->samples))) {
  if (grouping.groups.size() == 0) refuse("There are no groups to compare: give some, or name a clinical column.");
  if (options.against) reference_ = grouping.groupCalled(*options.against);
  if (!options.covariates.empty()) {
    covariates_ =
        VariableFinder(nullptr, grouping.cohort, variables, notes, progress).findAll(options.covariates, "covariates");
  }
  if (paired_ == false) return;
  for (const Indices& samples : rowsByName(clinicalOf(*grouping.cohort)->patients)) {
    for (const int sample : samples) patientOf_[sample] = samples[0];
  }
}

GroupDesign Designer::designFor(int group, Notes& notes) const {
  GroupDesign design = sidesOf(group, notes);
  dropIncomplete(design, notes);
  pairUp(design, notes);
  listObservations(design, notes);
  addTerms(design);
  return design;
}

GroupDesign Designer::sidesOf(int group, Notes& notes) const {
  const Membership& groups = grouping_.groups;
  if (group == reference_) refuse("A group cannot be compared with itself.");
  const Indices& members = groups.members[group];
  GroupDesign design{{groups.names[group], "Rest"}, {members, groups.restOf(group)}, grouping_.fromExpression[group]};
  if (reference_) {
    const Indices& others = groups.members[*reference_];
    design.names[1] = groups.names[*reference_];
    design.samples = {without(members, others), without(others, members)};
    design.fromExpression |= grouping_.fromExpression[*reference_];
    if (const int shared = sizeOf(members) - sizeOf(design.samples[0]); shared > 0) {
      notes.push_back(message("Left out ", counted(shared, "sample"), " belonging to both groups."));
    }
  } else if (groups.size() == 2 && design.samples[1] == groups.members[1 - group]) {
    design.names[1] = groups.names[1 - group];
  }
  for (const int side : {0, 1}) {
    if (!design.samples[side].empty()) continue;
    refuse(design.names[side], " has no samples outside ", design.names[1 - side], ", so there is nothing to compare.");
  }
  return design;
}

void Designer::dropIncomplete(GroupDesign& design, Notes& notes) const {
  for (const VariableColumn& covariate : covariates_) {
    const int dropped = dropSamples(design, [&](int sample) {
      return covariate.isNumeric() ? !std::isfinite(covariate.numbers[sample]) : covariate.text[sample].empty();
    });
    if (dropped == 0) continue;
    notes.push_back(message("Left out ", counted(dropped, "sample"), " with no value of ", covariate.name, "."));
    for (const int side : {0, 1}) {
      if (design.samples[side].empty()) refuse("No sample of ", design.names[side], " has a ", covariate.name, ".");
    }
  }
}

void Designer::pairUp(GroupDesign& design, Notes& notes) const {
  const Bitset first(sizeOf(patientOf_), pick(patientOf_, design.samples[0]));
  const Bitset second(sizeOf(patientOf_), pick(patientOf_, design.samples[1]));
  const int pairs = first.common(second);
  if (paired_ == true && pairs < 2) {
    refuse("Pairing needs at least two patients with a sample in each group, and there ",
           pairs == 1 ? "is one" : "are none",
           ". Patients are known from a column named patient, or from TCGA barcodes.");
  }
  // Pairing gives up the unpaired samples, which is too dear if they are most of even the smaller group.
  if (!paired_.value_or(pairs >= 2 && 2 * pairs >= std::min(first.count(), second.count()))) {
    if (pairs > 0) {
      notes.push_back(message("Only ", counted(pairs, "patient has", "patients have"),
                              " a sample in both groups, so samples were not paired."));
    }
    return;
  }
  design.pairs = pairs;
  const int unpaired = dropSamples(
      design, [&](int sample) { return !first.test(patientOf_[sample]) || !second.test(patientOf_[sample]); });
  if (unpaired > 0) {
    notes.push_back(
        message("Left out ", counted(unpaired, "sample"), " of patients who are in only one of the groups."));
  }
}

void Designer::listObservations(GroupDesign& design, Notes& notes) const {
  // Repeated samples of a patient are not independent, and would overstate the evidence.
  int repeated = 0;
  for (const Indices& side : design.samples) {
    std::map<int, Indices> byPatient;
    for (const int sample : side) byPatient[patientOf_[sample]].push_back(sample);
    for (auto& [patient, samples] : byPatient) {
      repeated += samples.size() > 1 ? sizeOf(samples) : 0;
      design.observations.push_back(std::move(samples));
    }
  }
  if (repeated > 0) {
    notes.push_back(message("Each patient counts once in a group, so ", counted(repeated, "repeated sample"),
                            " were pooled by patient."));
  }
  design.blockEnds = {design.size()};
  if (design.pairs > 0) formBlocks(design, patientOf_);
}

void Designer::addTerms(GroupDesign& design) const {
  // Blocks cost nothing for each level, so the largest factor becomes the blocks unless the patients are.
  std::vector<Names> levels;
  levels.reserve(covariates_.size());
  const VariableColumn* blocking = nullptr;
  int mostLevels = 1;
  for (const VariableColumn& covariate : covariates_) {
    const bool isNumber = entersAsNumber(covariate);
    const int count = sizeOf(levels.emplace_back(isNumber ? Names() : levelsAmong(covariate, design.observations)));
    design.covariates.push_back(isNumber ? covariate.name
                                         : message(covariate.name, " (", counted(count, "level"), ")"));
    const bool isOnePerObservation = std::ranges::all_of(design.observations, [&](const Indices& samples) {
      return std::ranges::all_of(samples, [&](int each) { return covariate.text[each] == covariate.text[samples[0]]; });
    });
    if (design.pairs > 0 || count <= mostLevels || !isOnePerObservation) continue;
    blocking = &covariate;
    mostLevels = count;
  }
  if (blocking != nullptr) formBlocks(design, blocking->text);

  design.terms = Matrix<double>(0, design.size());
  const auto addTerm = [&](const auto& valueOf) {
    design.terms.resizeRows(design.terms.rows() + 1);
    std::ranges::transform(design.observations, design.terms.row(design.terms.rows() - 1).data(),
                           [&](const Indices& samples) {
                             double sum = 0;
                             for (const int sample : samples) sum += valueOf(sample);
                             return sum / sizeOf(samples);
                           });
  };
  const int anySample = design.samples[0][0];
  for (int i = 0; i < sizeOf(covariates_); ++i) {
    const VariableColumn& covariate = covariates_[i];
    if (&covariate == blocking) continue;
    if (levels[i].empty())
      addTerm([&](int sample) { return covariate.numbers[sample] - covariate.numbers[anySample]; });
    for (int level = 1; level < sizeOf(levels[i]); ++level) {
      addTerm([&](int sample) { return covariate.text[sample] == levels[i][level]; });
    }
    if (design.terms.rows() > mostTerms) {
      refuse("The covariates ", listed(design.covariates),
             " have too many levels: beside the patients or the largest, ", mostTerms, " can be adjusted for.");
    }
  }
  addTerm([&](int sample) { return std::ranges::binary_search(design.samples[0], sample); });
}

}  // namespace exprism
