#include "clinical/outcome.h"

#include <cmath>
#include <cstdlib>
#include <unordered_map>

#include "base/bitset.h"

namespace exprism {
namespace {

const std::vector<double>& timesIn(const Table& table, const std::string& name) {
  const Column& column = table.column(name);
  if (column.isNumeric()) return column.numbers;
  for (int row = 0; row < sizeOf(column.text); ++row) {
    char* end = nullptr;
    std::strtod(column.text[row].c_str(), &end);
    if (*end != '\0') {
      refuse("The time column ", name, " must hold numbers, but has \"", column.text[row], "\" for ", table.ids[row],
             ".");
    }
  }
  refuse("The time column ", name, " holds no numbers.");
}

/// A patient's other samples never stand in for a primary tumour, even where that cannot be used.
Indices oncePerPatient(const Table& table, std::span<const int> usable, Notes& notes) {
  if (table.patients.empty()) return {usable.begin(), usable.end()};
  const Bitset isUsable(sizeOf(table.ids), usable);
  const auto precedence = [&](int row) {
    return std::tuple(!table.primary[row], !isUsable.test(row), std::string_view(table.ids[row]));
  };
  std::unordered_map<std::string_view, int> chosen;
  for (int row = 0; row < sizeOf(table.ids); ++row) {
    const auto [place, isNew] = chosen.emplace(table.patients[row], row);
    if (!isNew && precedence(row) < precedence(place->second)) place->second = row;
  }
  // In a cohort of metastases the exception is the rule, and leaving those patients out would leave no one.
  const bool mostlyPrimary =
      2 * std::ranges::count_if(chosen, [&](const auto& entry) { return table.primary[entry.second]; }) >
      sizeOf(chosen);
  Indices kept;
  Names others;
  Names notPrimary;
  for (const int row : usable) {
    if (chosen[table.patients[row]] != row || (mostlyPrimary && !table.primary[row])) {
      others.push_back(table.ids[row]);
      continue;
    }
    kept.push_back(row);
    if (!table.primary[row]) notPrimary.push_back(table.ids[row]);
  }
  if (!others.empty()) {
    notes.push_back(message("Each patient counts once, by the primary tumour; left out ",
                            counted(sizeOf(others), "other sample"), ": ", listed(others), "."));
  }
  if (!notPrimary.empty()) {
    notes.push_back(message("Counted ", counted(sizeOf(notPrimary), "patient"),
                            " with no primary tumour here by another sample: ", listed(notPrimary), "."));
  }
  return kept;
}

std::string describeMapping(const Outcome& outcome) {
  std::string text = message("Read ", outcome.endpoint.event, " as");
  for (const auto& [value, meaning, rows] : outcome.eventValues) {
    text += message(' ', value, " = ", nameOf(meaning), " (", rows, "),");
  }
  text.back() = ':';
  return message(text, ' ', counted(outcome.followUp.eventCount(), "event"), " among the ",
                 counted(outcome.followUp.size(), "patient"), " analysed.");
}

}  // namespace

void OutcomeOptions::describe(OptionSheet& sheet) {
  sheet.add("time", time, "Time", "The column of follow-up times; found by its name if left out.").column();
  sheet.add("event", event, "Event", "The column that says whether the event was seen; found by its name if left out.")
      .column();
  sheet
      .add("eventValues", eventValues, "Values meaning an event",
           "Needed only where the event column is not understood.")
      .advanced();
  sheet
      .add("censoredValues", censoredValues, "Values meaning censored",
           "Needed only where the event column is not understood.")
      .advanced();
  sheet.add("confidence", confidence, "Confidence level", "The level of all intervals.")
      .between(0.5, 0.9999)
      .advanced();
}

Outcome readOutcome(const Table& table, const Endpoint& endpoint, const OutcomeOptions& options,
                    std::span<const int> eligible, Notes& notes) {
  std::vector<double> times = timesIn(table, endpoint.time);
  const Column& events = table.column(endpoint.event);
  Outcome outcome{endpoint, readEventValues(events, options.eventValues, options.censoredValues)};
  requireKnownEvents(events, outcome.eventValues);
  const auto meaningOf = [&](int row) {
    const auto found = std::ranges::find(outcome.eventValues, events.text[row], &EventValue::value);
    return found == outcome.eventValues.end() ? EventMeaning::Missing : found->meaning;
  };
  if (endpoint.lastContact) {
    const std::vector<double>& contacts = timesIn(table, *endpoint.lastContact);
    for (int row = 0; row < sizeOf(times); ++row) {
      if (std::isnan(times[row]) && meaningOf(row) == EventMeaning::Censored) times[row] = contacts[row];
    }
    notes.push_back(message("Censored patients' times were taken from ", *endpoint.lastContact, "."));
  }

  Indices usable;
  Names incomplete;
  Names negative;
  int censoredWithoutTime = 0;
  for (const int row : eligible) {
    if (!std::isfinite(times[row]) || meaningOf(row) == EventMeaning::Missing) {
      incomplete.push_back(table.ids[row]);
      censoredWithoutTime += meaningOf(row) == EventMeaning::Censored ? 1 : 0;
    } else if (times[row] < 0) {
      negative.push_back(table.ids[row]);
    } else {
      usable.push_back(row);
    }
  }
  if (usable.empty()) refuse("No sample has both a time in ", endpoint.time, " and a status in ", endpoint.event, ".");
  if (censoredWithoutTime > 2 &&
      std::ranges::all_of(usable, [&](int row) { return meaningOf(row) == EventMeaning::Event; })) {
    refuse(endpoint.time, " is empty for every censored patient, so survival would seem far worse than it is. ",
           "Use a column that also holds their time of last contact.");
  }
  if (!incomplete.empty()) {
    notes.push_back(message("Left out ", counted(sizeOf(incomplete), "sample"), " missing ", endpoint.time, " or ",
                            endpoint.event, ": ", listed(incomplete), "."));
  }
  if (!negative.empty()) {
    notes.push_back(message("Left out ", counted(sizeOf(negative), "sample"), " with a negative ", endpoint.time, ": ",
                            listed(negative), "."));
  }

  outcome.rows = oncePerPatient(table, usable, notes);
  if (outcome.rows.empty()) refuse("No primary tumour has both a time and an event.");
  std::ranges::sort(outcome.rows, {}, [&](int row) { return std::tie(times[row], table.ids[row]); });
  outcome.followUp.times = pick(times, outcome.rows);
  mergeNearTies(outcome.followUp.times);
  for (const int row : outcome.rows) outcome.followUp.events.push_back(meaningOf(row) == EventMeaning::Event ? 1 : 0);
  notes.push_back(describeMapping(outcome));
  return outcome;
}

}  // namespace exprism
