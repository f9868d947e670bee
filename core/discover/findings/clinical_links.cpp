#include "discover/findings/clinical_links.h"

#include "association/association.h"
#include "stats/multiple_testing.h"

namespace exprism {
namespace {

ClinicalLink linkOf(const ColumnAssociation& column, const GroupAssociation& group) {
  if (group.shift) return {column.name, std::nullopt, group.shift->median, group.shift->restMedian, *group.q};
  const auto richest = std::ranges::min_element(group.levels, {}, &LevelEnrichment::p);
  const auto level = richest - group.levels.begin();
  return {column.name, column.levels[level], 1.0 * richest->count / group.n,
          1.0 * (column.totals[level] - richest->count) / (column.n - group.n), *group.q};
}

void addAssociations(Findings& result, const Handle<Table>& clinical, Progress& progress) {
  constexpr int mostLinks = 5;
  const AssociationOptions options{.cluster = false};
  GroupedInputs inputs{clinical};
  for (const Finding& finding : result.findings) inputs.groups.push_back(finding.group);
  const AssociationResult tested = associate(inputs, options, progress);
  for (int k = 0; k < sizeOf(result.findings); ++k) {
    std::vector<ClinicalLink>& links = result.findings[k].associations;
    for (const ColumnAssociation& column : tested.columns) {
      if (column.groups[k].q.value_or(1) < options.significance) links.push_back(linkOf(column, column.groups[k]));
    }
    std::ranges::stable_sort(links, {}, &ClinicalLink::q);
    links.resize(std::min(mostLinks, sizeOf(links)));
  }
}

void addHazards(Findings& result, const Table& clinical, const OutcomeOptions& options, Progress& progress) {
  const Endpoint endpoint = chooseEndpoints(clinical, options.time, options.event).front();
  const Outcome outcome =
      readOutcome(clinical, endpoint, options, NameIndex(clinical.ids).findAll(result.samples), result.notes);
  result.outcome = {endpoint.label, outcome.followUp.size(), outcome.followUp.eventCount()};
  if (result.outcome->events == 0) return;

  const NameIndex samples(result.samples);
  std::vector<ScoreHazard*> fitted;
  std::vector<double> pValues;
  for (Finding& finding : result.findings) {
    Matrix<double> term(1, sizeOf(outcome.rows));
    for (int i = 0; i < term.columns(); ++i) term(0, i) = finding.scores[samples.find(clinical.ids[outcome.rows[i]])];
    const CoxModel model(outcome.followUp, std::move(term), Ties::Efron, progress);
    if (const auto hazard = model.ratio(0, options.confidence)) {
      fitted.push_back(&finding.survival.emplace(ScoreHazard{*hazard}));
      pValues.push_back(hazard->p);
    }
  }
  const std::vector<double> rates = benjaminiHochberg(pValues);
  for (int i = 0; i < sizeOf(fitted); ++i) fitted[i]->q = rates[i];
}

}  // namespace

void addClinicalLinks(Findings& findings, const Handle<Table>& clinical, const OutcomeOptions& options,
                      Progress& progress) {
  const NameIndex ids(clinical->ids);
  Indices rows(findings.samples.size());
  std::ranges::transform(findings.samples, rows.begin(), [&](const std::string& sample) { return ids.find(sample); });
  for (const Column& column : clinical->columns) {
    findings.clinical.push_back(
        {column.name, pick(column.text, rows), column.isNumeric() ? pick(column.numbers, rows) : column.numbers});
  }
  if (findings.findings.empty() || clinical->columns.empty()) return;
  addAssociations(findings, clinical, progress);
  const bool named = options.time || options.event;
  if (!named && findEndpoints(*clinical).empty()) return;
  try {
    addHazards(findings, *clinical, options, progress);
  } catch (const InputError& error) {
    findings.notes.push_back(message("There are no hazard ratios. ", error.what()));
  }
}

}  // namespace exprism
