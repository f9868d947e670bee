#include "clinical/outcome.h"

#include <cmath>
#include <unordered_map>

#include "base/bitset.h"
#include "base/question.h"
#include "base/summary.h"
#include "clinical/times.h"
#include "io/numbers.h"

namespace exprism {
namespace {

using Statuses = std::vector<EventMeaning>;

/// Each row's time: that of the event, or of the last contact if it is censored; counted from the start if dated.
std::vector<double> followUpTimes(const Table& table, const Endpoint& endpoint, const Statuses& statuses,
                                  DateOrder order) {
  const auto read = [&](const std::string& name) {
    std::vector<double> times = timesOf(table.column(name), order);
    requireReadableTimes(table, table.column(name), times);
    return times;
  };
  std::vector<double> times = read(endpoint.time);
  if (endpoint.lastContact) {
    const std::vector<double> contacts = read(*endpoint.lastContact);
    const bool ofEventsOnly = readOutcomeHeading(endpoint.time).event;
    for (int row = 0; row < sizeOf(times); ++row) {
      if (statuses[row] == EventMeaning::Censored && (ofEventsOnly || !(times[row] > 0))) times[row] = contacts[row];
    }
  }
  if (endpoint.start) std::ranges::transform(times, read(*endpoint.start), times.begin(), std::minus<>());
  return times;
}

std::string previewOfDays(const std::vector<double>& times) {
  const auto backwards = std::ranges::count_if(times, [](double time) { return time < 0; });
  return message("The median time is ", quantileOf(times, 0.5), " days",
                 backwards > 0 ? message(", and ", withCommas(backwards), " are negative.") : ".");
}

/// Settles the order of day and month, and the date that follow-up begins at.
DateOrder settleDates(const Table& table, Endpoint& endpoint, const Statuses& statuses, const OutcomeOptions& options) {
  const Names starts = options.startDate ? Names{table.column(*options.startDate).name} : startingDates(table);
  if (starts.empty()) refuse(endpoint.time, " holds dates, but no column has the date at which follow-up began.");
  endpoint.start = starts[0];
  std::vector<const Column*> dated;
  for (const Column& column : table.columns) {
    if (timeFormOf(column) == TimeForm::Date) dated.push_back(&column);
  }
  if (timeFormOf(table.column(starts[0])) != TimeForm::Date) refuse(starts[0], " holds no dates.");
  const auto orders = options.dateOrder ? std::vector{*options.dateOrder} : possibleDateOrders(dated);
  std::vector<Answer> answers;
  answers.reserve(starts.size() + orders.size());
  if (orders.size() > 1) {
    for (const DateOrder order : orders) {
      answers.push_back(
          {order == DateOrder::DayFirst ? "The day: 01/02 is 1 February" : "The month: 01/02 is 2 January",
           previewOfDays(followUpTimes(table, endpoint, statuses, order)),
           {{"dateOrder", nameOf(order)}}});
    }
    ask(message("Which comes first in the dates of ", endpoint.time, ", the day or the month?"), std::move(answers));
  }
  if (starts.size() == 1) return orders[0];
  for (const std::string& start : starts) {
    endpoint.start = start;
    answers.push_back(
        {start, previewOfDays(followUpTimes(table, endpoint, statuses, orders[0])), {{"startDate", start}}});
  }
  ask("At which date does follow-up begin?", std::move(answers));
}

/// Times that are missing for most patients of one status only would bend the curve, and so would zeros in their place.
void requireEvenTimes(const Endpoint& endpoint, const std::vector<double>& times, const Statuses& statuses,
                      std::span<const int> rows, bool allowed) {
  struct Tally {
    int rows = 0;
    int lacking = 0;
    int zeros = 0;
    [[nodiscard]] double share() const { return rows > 0 ? static_cast<double>(lacking) / rows : 0; }
  };
  Tally events, censored;
  for (const int row : rows) {
    if (statuses[row] == EventMeaning::Missing) continue;
    Tally& tally = statuses[row] == EventMeaning::Event ? events : censored;
    ++tally.rows;
    tally.lacking += std::isnan(times[row]) ? 1 : 0;
    tally.zeros += times[row] == 0 ? 1 : 0;
  }
  for (Tally* tally : {&events, &censored}) {
    if (10 * (tally->lacking + tally->zeros) >= 9 * tally->rows) tally->lacking += tally->zeros;
  }
  if (events.lacking + censored.lacking == events.rows + censored.rows && events.rows + censored.rows > 2)
    refuse(endpoint.time, " has no time above 0 for any patient with a status, so it cannot be their follow-up.");
  constexpr double mostImbalance = 0.4;
  const bool ofEvents = events.share() > censored.share();
  const Tally& worse = ofEvents ? events : censored;
  if (worse.lacking < 3 || std::abs(events.share() - censored.share()) <= mostImbalance) return;
  const std::string whom = ofEvents ? "patient with an event" : "censored patient";
  const std::string effect = message(", so survival would seem far ", ofEvents ? "better" : "worse", " than it is. ");
  if (worse.lacking == worse.rows) {
    refuse(endpoint.time, " is empty for every ", whom, effect, "Use a column that also holds their time of ",
           ofEvents ? "the event." : "last contact.");
  }
  if (allowed) return;
  ask(message(endpoint.time, " has no time for ", worse.lacking, " of the ", worse.rows,
              ofEvents ? " patients with an event" : " censored patients", effect,
              "Choose another time column, or go on without them."),
      {{"Go on without them",
        message(counted(events.rows - events.lacking, "event"), " and ", censored.rows - censored.lacking, " censored"),
        {{"allowMissingTimes", true}}}});
}

/// A flag with one value may be left blank for the other. If many patients with a time have such a blank, it becomes a
/// value, whose meaning is then asked for.
Column withTellingBlanks(const Table& table, const Endpoint& endpoint, Column flags) {
  if (flags.levels().size() != 1) return flags;
  const Names& times = table.column(endpoint.time).text;
  const Names& contacts = endpoint.lastContact ? table.column(*endpoint.lastContact).text : times;
  const Indices timed = indicesWhere(
      sizeOf(times), [&](int row) { return !isMissingNumber(times[row]) || !isMissingNumber(contacts[row]); });
  const auto isBlank = [&](int row) { return flags.text[row].empty(); };
  if (10 * std::ranges::count_if(timed, isBlank) <= sizeOf(timed)) return flags;
  flags.numbers.clear();
  for (const int row : timed) {
    if (isBlank(row)) flags.text[row] = "blank";
  }
  return flags;
}

std::string describeMapping(const Outcome& outcome) {
  const std::string total = message(counted(outcome.followUp.eventCount(), "event"), " among the ",
                                    counted(outcome.followUp.size(), "patient"), " analysed.");
  if (outcome.endpoint.event == outcome.endpoint.time)
    return message("A value in ", outcome.endpoint.time, " was taken to mean the event: ", total);
  std::string text = message("Read ", outcome.endpoint.event, " as");
  for (const auto& [value, meaning, rows] : outcome.eventValues) {
    text += message(' ', value, " = ", nameOf(meaning), " (", rows, "),");
  }
  text.back() = ':';
  return message(text, ' ', total);
}

}  // namespace

void OutcomeOptions::describe(OptionSheet& sheet) {
  sheet.add("time", time, "Time", "The column of follow-up times, or of dates; found from the table if left out.")
      .column();
  sheet
      .add("event", event, "Event",
           "The column that says whether the event was seen; found from the table if left out.")
      .column();
  sheet
      .add("eventValues", eventValues, "Values meaning an event",
           "Needed only where the event column is not understood.")
      .advanced();
  sheet
      .add("censoredValues", censoredValues, "Values meaning censored",
           "Needed only where the event column is not understood.")
      .advanced();
  sheet
      .add("lastContact", lastContact, "Last contact",
           "The column of censored patients' times, where the time column has those of events only.")
      .column()
      .advanced();
  sheet
      .add("startDate", startDate, "Start date", "Where times are dates, the column of dates at which follow-up began.")
      .column()
      .advanced();
  sheet
      .add("dateOrder", dateOrder, "Order in dates",
           "Needed only where no date shows whether the day or the month comes first.")
      .advanced();
  sheet
      .add("allowMissingTimes", allowMissingTimes, "Allow missing times",
           "Goes on although times are missing mostly for one status, which biases the result.")
      .advanced();
  sheet.add("confidence", confidence, "Confidence level", "The level of all intervals.")
      .between(0.5, 0.9999)
      .advanced();
}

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

Column statusColumnOf(const Table& table, const Endpoint& endpoint) {
  const Column& column = table.column(endpoint.event);
  if (endpoint.event != endpoint.time) return withTellingBlanks(table, endpoint, column);
  Column statuses{column.name};
  statuses.text.reserve(column.text.size());
  for (const std::string& cell : column.text) statuses.text.emplace_back(isMissingNumber(cell) ? "no event" : "event");
  return statuses;
}

Outcome readOutcome(const Table& table, const Endpoint& endpoint, const OutcomeOptions& options,
                    std::span<const int> eligible, Notes& notes) {
  const Column events = statusColumnOf(table, endpoint);
  EventCoding coding = readEventCoding(table, events, options.eventValues, options.censoredValues);
  requireKnownEvents(events, coding);
  const Statuses statuses = coding.meaningsOf(events);
  if (!coding.evidence.empty()) notes.push_back(coding.evidence);

  Outcome outcome{endpoint, coding.values};
  Endpoint& used = outcome.endpoint;
  if (options.lastContact && (options.time || used.lastContact))
    used.lastContact = table.column(*options.lastContact).name;
  const bool dated = timeFormOf(table.column(used.time)) == TimeForm::Date;
  const DateOrder order = dated ? settleDates(table, used, statuses, options) : DateOrder::DayFirst;
  const std::vector<double> times = followUpTimes(table, used, statuses, order);
  holdAgainstTimes(events, times, daysIn(used.unit.value_or("")), coding);
  requireKnownEvents(events, coding);
  if (used.lastContact) notes.push_back(message("Censored patients' times were taken from ", *used.lastContact, "."));
  if (used.start) notes.push_back(message("Times are the days since ", *used.start, "."));

  Indices usable;
  Names incomplete;
  Names negative;
  for (const int row : eligible) {
    if (!std::isfinite(times[row]) || statuses[row] == EventMeaning::Missing) {
      incomplete.push_back(table.ids[row]);
    } else if (times[row] < 0) {
      negative.push_back(table.ids[row]);
    } else {
      usable.push_back(row);
    }
  }
  if (usable.empty()) refuse("No sample has both a time in ", endpoint.time, " and a status in ", endpoint.event, ".");
  requireEvenTimes(used, times, statuses, eligible, options.allowMissingTimes);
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
  for (const int row : outcome.rows) outcome.followUp.events.push_back(statuses[row] == EventMeaning::Event ? 1 : 0);
  notes.push_back(describeMapping(outcome));
  return outcome;
}

}  // namespace exprism
