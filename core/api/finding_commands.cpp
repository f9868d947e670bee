#include "api/command.h"
#include "discover/findings/clinical_links.h"

namespace exprism {
namespace {

struct DescribedFindingOptions {
  FindingOptions findings;
  OutcomeOptions outcome;

  void describe(OptionSheet& sheet) {
    findings.describe(sheet);
    outcome.describe(sheet);
  }
};

Findings describedFindings(const FindingInputs& inputs, const DescribedFindingOptions& options, Progress& progress) {
  Findings result = findFindings(inputs, options.findings, progress);
  if (inputs.cohort->clinical) addClinicalLinks(result, inputs.cohort->clinical, options.outcome, progress);
  return result;
}

const Command findingsCommand(Role::Analysis, "findings",
                              "Lists what the cohort is made of: its distinct programmes, named, ranked and scored.",
                              describedFindings);

struct NamingInputs {
  Handle<Cohort> cohort;
  std::vector<Group> groups;
  NamingSets sets;
};

struct GroupNames {
  /// In the order of the groups.
  std::vector<Naming> names;
};

GroupNames groupNames(const NamingInputs& inputs, const NoOptions&, Progress& progress) {
  return {nameGroups(*inputs.cohort, inputs.groups, inputs.sets, progress)};
}

const Command nameGroupsCommand(Role::Analysis, "nameGroups",
                                "Names each group after the biology of its first genes, and gives the evidence.",
                                groupNames);

}  // namespace
}  // namespace exprism
