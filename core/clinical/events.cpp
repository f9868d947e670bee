#include "clinical/events.h"

#include <cmath>
#include <ranges>
#include <set>

#include "base/question.h"
#include "base/summary.h"
#include "io/numbers.h"
#include "io/text.h"

namespace exprism {
namespace {

bool isDecided(EventMeaning meaning) { return meaning == EventMeaning::Event || meaning == EventMeaning::Censored; }

Names valuesMeaning(const std::vector<EventValue>& values, EventMeaning meaning) {
  Names having;
  for (const EventValue& entry : values) {
    if (entry.meaning == meaning) having.push_back(entry.value);
  }
  return having;
}

/// What a 1 or a yes means under this heading; Unknown where well-known data sets use it in both senses.
EventMeaning meaningOfYes(const OutcomeHeading& heading, bool inWords) {
  using enum EventMeaning;
  const auto has = [&](Words words) { return hasAnyOf(heading.words, words); };
  // CDISC's own CNSR is 1 for the censored; in published trials, "OS_CNSR" is as often 1 for the dead.
  if (has({"cnsr"})) return heading.words.size() == 1 || heading.isCdisc || inWords ? Censored : Unknown;
  if (has({"censored"}) && has({"is", "not"})) return has({"not"}) ? Event : Censored;
  if (has({"cens", "censor", "censored", "censoring", "censorship"})) return inWords ? Censored : Unknown;
  if (has({"alive", "living", "survived"})) return heading.event ? Unknown : Censored;
  if (has({"survival", "surv", "free"}))
    return heading.flag && (!inWords || (has({"event"}) && !has({"free"}))) ? Event : Unknown;
  // A yes under "OS" or "vital status" may as well mean that the patient survived.
  return inWords && !heading.event && !has({"event"}) && heading.kind != EndpointKind::Unstated ? Unknown : Event;
}

/// In lower case, and 1 for 1.0.
std::string codeOf(const std::string& value) {
  const auto number = numberIn(value, DecimalMark::Point);
  return number ? shortNumber(*number) : lowerCase(value);
}

/// Codes are read as a set: 1 is the event beside 0, but censoring beside 2.
EventMeaning meaningOfCode(const std::string& value, const Names& codes, const OutcomeHeading& heading) {
  using enum EventMeaning;
  const auto allAre = [&](Words allowed) {
    return std::ranges::all_of(codes, [&](const std::string& code) { return isAnyOf(code, allowed); });
  };
  if (const auto truth = truthOf(value)) {
    const bool logical = allAre({"true", "false", "t", "f"}) && heading.flag && meaningOfYes(heading, false) == Event;
    const EventMeaning yes = logical ? Event : meaningOfYes(heading, true);
    return *truth ? yes : oppositeOf(yes);
  }
  const EventMeaning one = meaningOfYes(heading, false);
  const auto isBinary = [](const std::string& code) { return code == "0" || code == "1" || truthOf(code); };
  if (isAnyOf(value, {"0", "1"}) &&
      std::ranges::all_of(codes, [&](const auto& code) { return isBinary(code) || !looksNumeric(code); }))
    return value == "1" ? one : oppositeOf(one);
  // R's survival package takes 2 for the event; a questionnaire's "death" or "vital status" as often has 1 for yes.
  if (allAre({"1", "2"}) && one == Event && !heading.event && !hasAnyOf(heading.words, {"vital"}))
    return value == "2" ? Event : Censored;
  if (codes.size() == 2 && (allAre({"a", "d"}) || allAre({"l", "d"})) &&
      (heading.flag || heading.event || heading.endpoint))
    return value == "d" ? Event : Censored;
  return Unknown;
}

/// Returns whether the heading has a legend for any of the values.
bool applyLegend(const Column& column, const OutcomeHeading& heading, std::vector<EventValue>& values) {
  using enum EventMeaning;
  Names open = valuesMeaning(values, Unknown);
  std::ranges::transform(open, open.begin(), codeOf);
  const auto legend = legendIn(column.name, open);
  EventMeaning last = Unknown;
  int read = 0;
  for (EventValue& entry : values) {
    const auto label = legend.find(codeOf(entry.value));
    if (label == legend.end()) continue;
    const auto truth = truthOf(label->second);
    const EventMeaning yes = meaningOfYes(heading, true);
    entry.meaning = truth ? (*truth ? yes : oppositeOf(yes)) : meaningOfWords(label->second, heading.kind);
    if (entry.meaning == Unknown) continue;
    last = entry.meaning;
    ++read;
  }
  if (open.size() == 2 && read == 1 && isDecided(last)) {
    std::ranges::find(values, Unknown, &EventValue::meaning)->meaning = oppositeOf(last);
  }
  // Under "Censor (0=no, 1=yes)" or an explanation that is not understood, custom is no guide.
  const auto explains = [](const auto& entry) { return entry.second.size() > 2; };
  return read > 0 || (contains(column.name, "=") && std::ranges::any_of(legend, explains));
}

/// Who had the event by another column's account: its words, or its having a time, date or cause of the event. Empty if
/// none.
std::vector<EventMeaning> testimonyOf(const Column& column, const OutcomeHeading& heading, EndpointKind kind) {
  using enum EndpointKind;
  const bool ofDeath = kind == Overall || kind == Unstated;
  const bool tellsOfEvent =
      heading.unrelated ? hasAnyOf(heading.words, {"cause", "age", "year"}) : heading.time || heading.date;
  if (heading.event && !heading.contact && tellsOfEvent && heading.kind == (ofDeath ? Overall : kind) &&
      std::ranges::count(column.text, "") > 0 && std::ranges::none_of(column.text, isVitalStatus)) {
    std::vector<EventMeaning> meanings(column.text.size());
    std::ranges::transform(column.text, meanings.begin(), [](const std::string& cell) {
      return isMissingNumber(cell) ? EventMeaning::Censored : EventMeaning::Event;
    });
    return meanings;
  }
  if (!hasFewLevels(column)) return {};
  const bool vital = !column.isNumeric() && std::ranges::any_of(column.levels(), isVitalStatus);
  if (ofDeath ? !vital && heading.kind != Overall : heading.kind != kind) return {};
  // "Died of other causes" is a death, whatever its column was made for.
  OutcomeHeading asked = heading;
  if (ofDeath) asked.kind = Overall;
  const EventCoding coding = ownEventCoding(column, asked);
  const bool plain = coding.spelt || (heading.event && !heading.time && heading.rest.empty());
  return plain ? coding.meaningsOf(column) : std::vector<EventMeaning>();
}

/// The one of two values that nearly always goes with the event in the testimony, while the other nearly never does.
std::optional<std::string> valueOfEvents(const Column& column, const Names& pair,
                                         const std::vector<EventMeaning>& testimony) {
  constexpr double agreement = 0.8;
  std::array<int, 2> rows{};
  std::array<int, 2> events{};
  for (int row = 0; row < sizeOf(testimony); ++row) {
    const auto side = std::ranges::find(pair, column.text[row]) - pair.begin();
    if (side == 2 || !isDecided(testimony[row])) continue;
    ++rows.at(side);
    events.at(side) += testimony[row] == EventMeaning::Event ? 1 : 0;
  }
  for (const int side : {0, 1}) {
    if (rows[0] > 0 && rows[1] > 0 && events.at(side) >= agreement * rows.at(side) &&
        events.at(1 - side) <= (1 - agreement) * rows.at(1 - side)) {
      return pair[side];
    }
  }
  return std::nullopt;
}

/// Another column settles two codes that the heading leaves open, and unsettles those that it contradicts.
void holdAgainstOthers(const Table& table, const Column& column, const OutcomeHeading& heading, EventCoding& coding) {
  using enum EventMeaning;
  std::vector<EventValue*> codes;
  for (EventValue& entry : coding.values) {
    if (entry.meaning != Missing) codes.push_back(&entry);
  }
  if (coding.spelt || codes.size() != 2 || isDecided(codes[0]->meaning) != isDecided(codes[1]->meaning)) return;
  coding.customary = isDecided(codes[0]->meaning) && !heading.event &&
                     !hasAnyOf(heading.words, {"event", "events", "censored", "alive", "living", "survived"});
  for (const Column& other : table.columns) {
    if (other.name == column.name) continue;
    const auto testimony = testimonyOf(other, readOutcomeHeading(other.name), heading.kind);
    const auto event = valueOfEvents(column, {codes[0]->value, codes[1]->value}, testimony);
    if (!event) continue;
    coding.customary = false;
    if (codes[0]->value != *event) std::swap(codes[0], codes[1]);
    if (codes[0]->meaning == Event) return;
    const bool contradicts = codes[0]->meaning == Censored;
    coding.evidence = message("By ", other.name, ", the patients with ", inQuotes(*event), " in ", column.name,
                              " had the event", contradicts ? ", which is against the custom for that heading." : ".");
    codes[0]->meaning = contradicts ? Unknown : Event;
    codes[1]->meaning = contradicts ? Unknown : Censored;
    return;
  }
}

/// Gives the meaning to the values named; a name that is no value would leave a slip unnoticed.
void assignMeaning(std::vector<EventValue>& values, const Names& named, EventMeaning meaning, const Column& column) {
  for (const std::string& name : named) {
    bool found = false;
    for (EventValue& entry : values) {
      if (lowerCase(entry.value) != lowerCase(name)) continue;
      if (entry.meaning == oppositeOf(meaning)) refuse(inQuotes(name), " cannot mean both an event and censoring.");
      entry.meaning = meaning;
      found = true;
    }
    if (!found)
      refuse(column.name, " has no value ", inQuotes(name), ". Its values are ", listed(column.levels(), 10), ".");
  }
}

std::vector<EventValue> withAnswers(const std::vector<EventValue>& usual, const Names& events, const Names& censored,
                                    const Column& column) {
  using enum EventMeaning;
  std::vector<EventValue> values = usual;
  for (EventValue& entry : values) entry.meaning = Unknown;
  assignMeaning(values, events, Event, column);
  assignMeaning(values, censored, Censored, column);
  const bool overruled = std::ranges::any_of(allIndices(sizeOf(values)), [&](int i) {
    return isDecided(values[i].meaning) && usual[i].meaning == oppositeOf(values[i].meaning);
  });
  Indices open;
  for (int i = 0; i < sizeOf(values); ++i) {
    if (values[i].meaning != Unknown) continue;
    if (usual[i].meaning == Missing || (!events.empty() && !censored.empty())) {
      values[i].meaning = Missing;
    } else {
      open.push_back(i);
    }
  }
  for (const int i : open) {
    // Once the user has listed events, or reversed a value, the usual reading of the others is in doubt.
    const bool doubtful = usual[i].meaning == Unknown || overruled || (usual[i].meaning == Event && !events.empty());
    if (!doubtful) {
      values[i].meaning = usual[i].meaning;
    } else if (open.size() == 1) {
      values[i].meaning = events.empty() ? Event : Censored;
    }
  }
  return values;
}

Names quoted(Names values) {
  for (std::string& value : values) value = inQuotes(value);
  return values;
}

/// The answer that makes events of these Unknown values, and gives the other Unknown ones the meaning `rest`.
Answer answerWithEvents(const Column& column, std::vector<EventValue> values, const Names& events, EventMeaning rest) {
  using enum EventMeaning;
  Names others;
  std::array<int, 4> rows{};
  for (EventValue& entry : values) {
    if (entry.meaning == Unknown) {
      const bool isEvent = std::ranges::count(events, entry.value) > 0;
      entry.meaning = isEvent ? Event : rest;
      if (!isEvent) others.push_back(entry.value);
    }
    rows.at(static_cast<std::size_t>(entry.meaning)) += entry.rows;
  }
  Names parts;
  if (!events.empty()) parts.push_back(message(listed(quoted(events)), ": the event happened"));
  if (!others.empty()) parts.push_back(message(listed(quoted(others)), rest == Censored ? ": censored" : ": left out"));
  return {parts.size() > 1 ? message(parts[0], "; ", parts[1]) : parts[0],
          message(counted(rows[0], "event"), " and ", withCommas(rows[1]), " censored"),
          {{"event", column.name},
           {"eventValues", valuesMeaning(values, Event)},
           {"censoredValues", valuesMeaning(values, Censored)}}};
}

}  // namespace

bool EventCoding::isSettled() const {
  return std::ranges::count(values, EventMeaning::Unknown, &EventValue::meaning) == 0;
}

std::vector<EventMeaning> EventCoding::meaningsOf(const Column& column) const {
  std::vector<EventMeaning> meanings(column.text.size());
  std::ranges::transform(column.text, meanings.begin(), [&](const std::string& cell) {
    const auto found = std::ranges::lower_bound(values, cell, {}, &EventValue::value);
    return found == values.end() || found->value != cell ? EventMeaning::Missing : found->meaning;
  });
  return meanings;
}

bool hasFewLevels(const Column& column) {
  constexpr std::size_t mostLevels = 10;
  std::set<std::string_view> levels;
  for (const std::string& cell : column.text) {
    if (!cell.empty()) levels.insert(cell);
    if (levels.size() > mostLevels) return false;
  }
  return !levels.empty();
}

EventCoding ownEventCoding(const Column& column, const OutcomeHeading& heading) {
  using enum EventMeaning;
  std::map<std::string_view, int> rows;
  for (const std::string& cell : column.text) {
    if (!cell.empty()) ++rows[cell];
  }
  EventCoding coding;
  coding.values.reserve(rows.size());
  for (const auto& [text, count] : rows) {
    const EventMeaning meaning = meaningOfWords(text, heading.kind);
    coding.values.push_back(
        {std::string(text), meaning == Unknown && isMissingNumber(text) ? Missing : meaning, count});
  }
  coding.spelt = applyLegend(column, heading, coding.values);
  if (coding.spelt || !hasFewLevels(column)) return coding;
  Names codes = valuesMeaning(coding.values, Unknown);
  std::ranges::transform(codes, codes.begin(), codeOf);
  int inWords = 0;
  int inCodes = 0;
  for (EventValue& entry : coding.values) {
    inWords += isDecided(entry.meaning) ? entry.rows : 0;
    if (entry.meaning != Unknown) continue;
    inCodes += entry.rows;
    entry.meaning = meaningOfCode(codeOf(entry.value), codes, heading);
  }
  coding.spelt = inWords > inCodes;
  return coding;
}

EventCoding readEventCoding(const Table& table, const Column& column, const Names& events, const Names& censored) {
  OutcomeHeading heading = readOutcomeHeading(column.name);
  heading.isCdisc =
      std::ranges::any_of(table.columns, [](const Column& other) { return hasAnyOf(wordsOf(other.name), {"aval"}); });
  EventCoding coding = ownEventCoding(column, heading);
  holdAgainstOthers(table, column, heading, coding);
  if (events.empty() && censored.empty()) return coding;
  return {withAnswers(coding.values, events, censored, column)};
}

void holdAgainstTimes(const Column& column, std::span<const double> times, std::optional<double> daysInUnit,
                      EventCoding& coding) {
  using enum EventMeaning;
  // Where many patients were lost early, as in TCGA, true events come later in somewhat over half of the pairs.
  constexpr double mostLater = 0.65;
  constexpr double mostDeviations = 3.5;
  // To see so many events in a slow disease takes long follow-up, which leaves the censored with the longer times.
  constexpr double mostEvents = 0.8;
  constexpr double mostLaterIfMany = 0.35;
  constexpr double slowDays = 730;
  constexpr int fewestPatients = 50;
  if (!coding.customary) return;
  const std::vector<EventMeaning> meanings = coding.meaningsOf(column);
  const Indices rows = indicesWhere(sizeOf(times), [&](int row) { return isDecided(meanings[row]) && times[row] > 0; });
  const std::vector<double> ranks = ranksOf(pick(times, rows));
  double events = 0;
  double rankSum = 0;
  for (int i = 0; i < sizeOf(rows); ++i) {
    if (meanings[rows[i]] != Event) continue;
    ++events;
    rankSum += ranks[i];
  }
  const double pairs = events * (sizeOf(rows) - events);
  if (pairs == 0) return;
  // Mann and Whitney's U as a share of the pairs, and its standard deviation under chance.
  const double later = (rankSum - events * (events + 1) / 2) / pairs;
  const std::string custom =
      message("By custom ", inQuotes(valuesMeaning(coding.values, Event)[0]), " is the event, but ");
  if (later >= mostLater && later - 0.5 >= mostDeviations * std::sqrt((sizeOf(rows) + 1) / (12 * pairs))) {
    coding.evidence = message(custom, "those patients have the longer time in ", std::lround(100 * later),
                              "% of pairs, as survivors do.");
  } else if (sizeOf(rows) >= fewestPatients && events >= mostEvents * sizeOf(rows) && later >= mostLaterIfMany &&
             quantileOf(pick(times, rows), 0.5) * daysInUnit.value_or(0) >= slowDays) {
    coding.evidence =
        message(custom, "then ", std::lround(100 * events / sizeOf(rows)),
                "% of the patients had it, mostly after years, and the rest were hardly followed for longer.");
  } else {
    return;
  }
  for (EventValue& entry : coding.values) {
    if (isDecided(entry.meaning)) entry.meaning = Unknown;
  }
}

void requireKnownEvents(const Column& column, const EventCoding& coding) {
  using enum EventMeaning;
  const Names unknown = valuesMeaning(coding.values, Unknown);
  if (unknown.empty()) return;
  if (!hasFewLevels(column)) {
    refuse(column.name, " cannot say whether the event was seen: it has ",
           counted(sizeOf(coding.values), "different value"), ", such as ", listed(quoted(unknown), 3), ".");
  }
  const bool hasEvents = !valuesMeaning(coding.values, Event).empty();
  const bool hasCensored = !valuesMeaning(coding.values, Censored).empty();
  std::vector<Names> choices;
  if (hasEvents || unknown.size() == 1) choices.emplace_back();
  for (const std::string& value : unknown | std::views::reverse) choices.push_back({value});
  // Codes beyond the first are often causes of death.
  if (unknown.size() > (hasCensored ? 1 : 2))
    choices.emplace_back(unknown.begin() + (hasCensored ? 0 : 1), unknown.end());
  std::vector<Answer> answers;
  answers.reserve(choices.size() + 1);
  for (const Names& events : choices) answers.push_back(answerWithEvents(column, coding.values, events, Censored));
  if (hasEvents && hasCensored) answers.push_back(answerWithEvents(column, coding.values, {}, Missing));
  ask(message("Which values of ", column.name, " mean that the event happened? The table does not settle ",
              listed(quoted(unknown), 8), ".", coding.evidence.empty() ? "" : " ", coding.evidence),
      std::move(answers));
}

}  // namespace exprism
