#include "io/patient_rows.h"

#include <cmath>
#include <set>

#include "io/columns.h"
#include "io/dates.h"
#include "io/formats/records.h"
#include "io/outcome_headings.h"
#include "io/repeats.h"
#include "io/text.h"

namespace exprism {
namespace {

using Patients = std::vector<Indices>;

Names distinctValues(const Column& column, const Indices& rows) {
  std::set<std::string> values;
  for (const int row : rows) {
    if (!column.text[row].empty()) values.insert(column.text[row]);
  }
  return {values.begin(), values.end()};
}

bool variesWithinPatients(const Column& column, const Patients& patients) {
  return std::ranges::any_of(
      patients, [&](const Indices& rows) { return rows.size() > 1 && distinctValues(column, rows).size() > 1; });
}

/// A column such as CDISC's PARAMCD, which says of each row whether it is about OS, PFS or another endpoint.
const Column* endpointColumn(const Table& table, const Patients& patients) {
  const auto namesEndpoint = [](const std::string& level) { return readOutcomeHeading(level).endpoint; };
  for (const Column& column : table.columns) {
    const auto differ = [&](const Indices& rows) { return distinctValues(column, rows).size() == rows.size(); };
    if (column.isNumeric() || !std::ranges::all_of(patients, differ)) continue;
    const Names levels = column.levels();
    constexpr int mostEndpoints = 30;
    if (sizeOf(levels) <= mostEndpoints && 2 * std::ranges::count_if(levels, namesEndpoint) >= sizeOf(levels))
      return &column;
  }
  return nullptr;
}

void spreadByEndpoint(const Column& column, const Column& endpoints, const Patients& patients, Table& folded) {
  for (const std::string& endpoint : endpoints.levels()) {
    Names text(patients.size());
    for (int patient = 0; patient < sizeOf(patients); ++patient) {
      for (const int row : patients[patient]) {
        if (endpoints.text[row] == endpoint) text[patient] = column.text[row];
      }
    }
    addColumn(folded, makeColumn(message(endpoint, ' ', column.name), std::move(text)));
  }
}

/// How late a cell of a follow-up column is. Dates count only where their order is beyond doubt.
double latenessOf(const Column& column, int row) {
  if (column.isNumeric()) return std::isnan(column.numbers[row]) ? -HUGE_VAL : column.numbers[row];
  const auto day = dayOf(column.text[row], DateOrder::DayFirst);
  return day && day == dayOf(column.text[row], DateOrder::MonthFirst) ? *day : -HUGE_VAL;
}

/// For each row, how late its visit was; a death is later than any.
std::vector<double> visitTimes(const Table& table, const std::vector<OutcomeHeading>& headings,
                               const Patients& patients) {
  std::vector<double> times(table.ids.size(), -HUGE_VAL);
  bool dated = false;
  for (int j = 0; j < sizeOf(headings); ++j) {
    const OutcomeHeading& heading = headings[j];
    const Column& column = table.columns[j];
    if (heading.unrelated || !(heading.time || heading.date)) continue;
    const bool ofDeath = heading.event && heading.kind == EndpointKind::Overall && !heading.contact;
    const bool ofVisit = !dated && heading.contact && variesWithinPatients(column, patients);
    dated = dated || ofVisit;
    for (int row = 0; row < sizeOf(times); ++row) {
      if (ofVisit) times[row] = std::max(times[row], latenessOf(column, row));
      if (ofDeath && !column.text[row].empty()) times[row] = HUGE_VAL;
    }
  }
  return times;
}

/// The value at the patient's latest visit; empty if visits of the same time disagree.
std::string latestValue(const Column& column, Indices rows, const std::vector<double>& visits) {
  std::erase_if(rows, [&](int row) { return column.text[row].empty(); });
  const double latest = std::ranges::max(pick(visits, rows));
  std::erase_if(rows, [&](int row) { return visits[row] < latest; });
  const Names values = distinctValues(column, rows);
  return values.size() == 1 ? values[0] : "";
}

struct FoldedColumn {
  Names text;
  /// The patients whose values disagreed beyond repair.
  int lost = 0;
};

FoldedColumn foldColumn(const Column& column, const OutcomeHeading& heading, const Patients& patients,
                        const std::vector<double>& visits) {
  const bool timed = (heading.time || heading.date) && !heading.unrelated;
  const bool ofOutcome = heading.kind != EndpointKind::Unstated || heading.endpoint || heading.contact ||
                         (heading.rest.empty() && (heading.flag || timed));
  FoldedColumn folded;
  folded.text.reserve(patients.size());
  for (const Indices& rows : patients) {
    const Names values = distinctValues(column, rows);
    std::string& cell = folded.text.emplace_back();
    if (values.size() == 1) cell = values[0];
    if (values.size() < 2) continue;
    if (timed && heading.contact && column.isNumeric()) {
      cell = column.text[std::ranges::max(rows, {}, [&](int row) { return latenessOf(column, row); })];
    } else if (ofOutcome && !heading.unrelated) {
      // The first relapse counts, and not the latest.
      const bool ofFailure =
          timed && heading.event && heading.kind > EndpointKind::DiseaseSpecific && column.isNumeric();
      cell = ofFailure ? std::ranges::min(values, {}, [](const std::string& value) { return std::stod(value); })
                       : latestValue(column, rows, visits);
    } else if (!column.isNumeric()) {
      for (const std::string& value : values) cell += message(cell.empty() ? "" : "; ", value);
    }
    folded.lost += cell.empty() ? 1 : 0;
  }
  return folded;
}

std::string_view fieldOf(std::string_view heading) { return heading.substr(heading.rfind('.') + 1); }

bool isOfVisit(std::string_view heading) {
  return contains(heading.substr(0, heading.size() - fieldOf(heading).size()), "follow_up");
}

/// Whether a visit's value supersedes the patient's: a later time, or a death.
bool supersedes(const Column& visit, const Column& own, int row) {
  if (visit.text[row].empty() || own.text[row].empty()) return !visit.text[row].empty();
  if (visit.isNumeric() && own.isNumeric()) return visit.numbers[row] > own.numbers[row];
  return visit.text[row] != own.text[row] && readOutcomeHeading(visit.text[row]).event;
}

}  // namespace

void applyLaterVisits(Table& table, Notes& notes) {
  const Indices visits = indicesWhere(sizeOf(table.columns), [&](int j) { return isOfVisit(table.columns[j].name); });
  if (visits.empty()) return;
  Names updated;
  for (Column& column : table.columns) {
    const OutcomeHeading heading = readOutcomeHeading(fieldOf(column.name));
    const bool ofSurvival = heading.kind == EndpointKind::Overall || (heading.contact && heading.time);
    if (!ofSurvival || heading.unrelated || isOfVisit(column.name)) continue;
    const Names before = column.text;
    for (const int j : visits) {
      const Column& visit = table.columns[j];
      if (fieldOf(visit.name) != fieldOf(column.name)) continue;
      Names text = column.text;
      for (int row = 0; row < sizeOf(text); ++row) {
        if (supersedes(visit, column, row)) text[row] = visit.text[row];
      }
      column = makeColumn(column.name, std::move(text));
    }
    if (column.text != before) updated.push_back(column.name);
  }
  if (!updated.empty())
    notes.push_back(message("Brought ", listed(updated), " up to each patient's latest follow-up."));
}

void foldPatientRows(Table& table, bool idsArePatients, const Indices& lines, Notes& notes) {
  const Patients patients = rowsByName(table.ids);
  if (patients.size() == table.ids.size()) return;
  const std::vector<OutcomeHeading> headings = readOutcomeHeadings(table);
  const std::vector<double> visits = visitTimes(table, headings, patients);
  const Column* endpoints = endpointColumn(table, patients);
  Table folded{pick(table.ids, firstRowsByName(table.ids))};
  Names varying;
  Names lost;
  for (int j = 0; j < sizeOf(table.columns); ++j) {
    const Column& column = table.columns[j];
    if (&column == endpoints) continue;
    const bool varies = variesWithinPatients(column, patients);
    if (endpoints != nullptr && (varies || (headings[j].rest.empty() && (headings[j].flag || headings[j].time)))) {
      spreadByEndpoint(column, *endpoints, patients, folded);
      continue;
    }
    FoldedColumn own = foldColumn(column, headings[j], patients, visits);
    if (varies) varying.push_back(column.name);
    if (own.lost > 0) lost.push_back(message(column.name, " (", own.lost, ")"));
    addColumn(folded, makeColumn(column.name, std::move(own.text)));
  }
  if (!idsArePatients && (!lost.empty() || 2 * varying.size() >= table.columns.size()))
    requireDistinctIds(table.ids, lines);
  notes.push_back(message("Made ", counted(sizeOf(patients), "row"), " of ", withCommas(sizeOf(table.ids)),
                          ", one for each ", idsArePatients ? "patient" : "name",
                          varying.empty() ? "" : message(". They differed in ", listed(varying)), "."));
  if (!lost.empty())
    notes.push_back(message("Where a patient's rows disagree, the value is missing: ", listed(lost, 10), "."));
  table = std::move(folded);
}

}  // namespace exprism
