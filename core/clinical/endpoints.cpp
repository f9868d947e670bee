#include "clinical/endpoints.h"

#include <cmath>
#include <ranges>

#include "base/question.h"
#include "base/summary.h"
#include "clinical/events.h"
#include "clinical/times.h"
#include "io/numbers.h"
#include "io/text.h"

namespace exprism {
namespace {

/// A column, with what its heading and its values say that it could be.
struct OutcomeColumn {
  const Column* column = nullptr;
  OutcomeHeading heading;
  TimeForm form = TimeForm::None;
  bool isTime = false;
  bool isEvent = false;
  /// Its values say in words who had the event.
  bool spelt = false;
  /// Those words are of relapse or progression, under a heading that names no endpoint.
  bool ofFailure = false;
  /// For each row: whether it has a value; and, of an event column, what the column alone makes of it.
  std::vector<bool> present;
  std::vector<EventMeaning> statuses;
  /// Of a time column: the column of last contact that completes it.
  const OutcomeColumn* contact = nullptr;

  [[nodiscard]] const std::string& name() const { return column->name; }
  [[nodiscard]] bool has(int row) const { return present[row]; }
  /// "Days to death", unlike "survival time" or "time to death or last contact".
  [[nodiscard]] bool endsAtEvent() const { return heading.event && !heading.contact && !heading.endpoint; }
  [[nodiscard]] bool endsAtContact() const { return heading.contact && !heading.event && !heading.endpoint; }
};

bool isFlagLike(const Column& column) {
  return hasFewLevels(column) && std::ranges::all_of(column.numbers, [](double code) {
           return std::isnan(code) || (code == std::round(code) && code >= -1 && code <= 3);
         });
}

/// Times vary, and most are positive; days to diagnosis or to birth are not.
bool couldBeDurations(const Column& column) {
  if (!column.isNumeric()) return true;
  const Moments moments = momentsOf(column.numbers);
  const bool constant = moments.count > 2 && moments.variance == 0 && moments.count == sizeOf(column.numbers);
  return !constant && quantileOf(column.numbers, 0.75) > 0;
}

OutcomeColumn examine(const Column& column, OutcomeHeading heading) {
  OutcomeColumn found{&column, std::move(heading), timeFormOf(column)};
  OutcomeHeading& said = found.heading;
  const bool flagLike = found.form != TimeForm::Date && isFlagLike(column);
  const bool namesOutcome = said.endpoint || said.event || said.contact;
  if (found.form == TimeForm::Date) {
    found.isTime = namesOutcome && !said.unrelated;
  } else if (found.form == TimeForm::Duration && !said.unrelated && couldBeDurations(column)) {
    const bool binary = flagLike && column.levels().size() <= 2 && (said.flag || said.endpoint) && !said.unit;
    found.isTime = said.time ? !(binary && said.flag) : namesOutcome && !flagLike && !said.flag;
  }
  if (!found.isTime && found.form != TimeForm::Date && hasFewLevels(column)) {
    const EventCoding coding = ownEventCoding(column, said);
    const bool vital = coding.spelt && std::ranges::any_of(coding.values, isVitalStatus, &EventValue::value);
    found.spelt = coding.spelt;
    found.statuses = coding.meaningsOf(column);
    found.isEvent = vital || (!said.unrelated && !said.time && (said.flag || said.event || said.endpoint));
    if ((vital || (coding.spelt && isVitalStatus(column.name))) && said.kind == EndpointKind::Unstated)
      said.kind = EndpointKind::Overall;
    found.ofFailure =
        said.kind == EndpointKind::Unstated && std::ranges::any_of(coding.values, [](const EventValue& entry) {
          return meaningOfWords(entry.value, EndpointKind::Unstated) !=
                 meaningOfWords(entry.value, EndpointKind::Overall);
        });
  }
  found.present.reserve(column.text.size());
  for (const std::string& cell : column.text)
    found.present.push_back(column.isNumeric() ? !cell.empty() : !isMissingNumber(cell));
  return found;
}

/// How well two headings go together, worst first.
enum class Fit : std::uint8_t { None, Possible, Loose, General, Exact };

Fit fitOf(const OutcomeColumn& time, const OutcomeColumn& event) {
  using enum EndpointKind;
  const OutcomeHeading& a = time.heading;
  const OutcomeHeading& b = event.heading;
  const bool sameRest = a.rest == b.rest;
  if (sameRest && !a.rest.empty() && (a.kind == Unstated || b.kind == Unstated)) return Fit::Exact;
  if (event.ofFailure) return a.kind > DiseaseSpecific && sameRest ? Fit::Loose : Fit::Possible;
  if (a.kind == b.kind && sameRest) return Fit::Exact;
  const auto isDeath = [](const OutcomeHeading& heading) {
    return heading.kind == Unstated || heading.kind == Overall;
  };
  // "ER status" and "treatment days" are about something else; "OS status (2019)" is not.
  const bool timeIsOutcome = a.rest.empty() || a.endpoint || a.event || a.contact;
  const bool eventIsOutcome = b.rest.empty() || b.endpoint || b.kind != Unstated;
  if (!timeIsOutcome || !eventIsOutcome)
    return event.spelt || (b.rest.empty() && a.kind == Unstated) ? Fit::Possible : Fit::None;
  if (a.kind == b.kind || (isDeath(a) && isDeath(b))) return sameRest ? Fit::General : Fit::Loose;
  if (!sameRest) return Fit::None;
  // A death from the disease ends the same follow-up as any other.
  if (b.kind == DiseaseSpecific && isDeath(a)) return Fit::Loose;
  const auto isFailure = [](const OutcomeHeading& heading) { return heading.kind > DiseaseSpecific; };
  // Beside another endpoint, "metastasis" may well be the stage at diagnosis.
  if (b.kind == MetastasisFree && a.kind > DiseaseSpecific && a.kind != DistantRelapseFree) return Fit::None;
  if (isFailure(a) && isFailure(b)) return b.event && !b.endpoint && a.endpoint && !a.event ? Fit::Loose : Fit::None;
  // A plain "status" beside "DFS months", or "time" beside "relapse", may or may not be its partner.
  return a.kind == Unstated || b.kind == Unstated ? Fit::Possible : Fit::None;
}

/// As their headings say; failing that, unless their typical values are as far apart as days are from months.
bool sameUnit(const OutcomeColumn& a, const OutcomeColumn& b) {
  if (a.heading.unit && b.heading.unit) return a.heading.unit == b.heading.unit;
  if (a.form == TimeForm::Date) return true;
  const double ratio = quantileOf(a.column->numbers, 0.9) / quantileOf(b.column->numbers, 0.9);
  const bool areFarApart = ratio > 8 || ratio < 1.0 / 8;
  return !areFarApart;
}

struct Pairing {
  const OutcomeColumn* time = nullptr;
  const OutcomeColumn* event = nullptr;
  const OutcomeColumn* contact = nullptr;
  Fit fit = Fit::None;
  /// The rows that have both a time and a status.
  int complete = 0;

  [[nodiscard]] EndpointKind kind() const {
    const EndpointKind stated =
        event->heading.kind == EndpointKind::Unstated ? time->heading.kind : event->heading.kind;
    return time->heading.kind > EndpointKind::Overall && time->heading.endpoint ? time->heading.kind : stated;
  }
  [[nodiscard]] bool isOfDeath() const { return kind() <= EndpointKind::Overall; }
};

class EndpointSearch {
 public:
  explicit EndpointSearch(const Table& table) : table_(table) {
    std::vector<OutcomeHeading> headings = readOutcomeHeadings(table);
    columns_.reserve(headings.size());
    for (int i = 0; i < sizeOf(headings); ++i) columns_.push_back(examine(table.columns[i], std::move(headings[i])));
    for (const OutcomeColumn& each : columns_) {
      if (each.form == TimeForm::Date && !each.isTime && !hasAnyOf(each.heading.words, {"birth", "born", "dob"}))
        starts_.push_back(each.name());
    }
    for (const OutcomeColumn& each : columns_) {
      if (each.isTime && (each.form != TimeForm::Date || !starts_.empty())) times_.push_back(&each);
      if (each.isEvent) events_.push_back(&each);
    }
    for (OutcomeColumn& each : columns_) {
      if (each.isTime && !each.endsAtContact()) each.contact = contactFor(each);
    }
  }

  [[nodiscard]] const Names& starts() const { return starts_; }

  /// One pairing for each endpoint that is settled, and the rival pairings of those that are not.
  struct Found {
    std::vector<Pairing> settled;
    std::vector<Pairing> open;
  };

  [[nodiscard]] Found search() const {
    Found found;
    std::vector<Pairing> best;
    for (const OutcomeColumn* event : events_) {
      const std::vector<Pairing> rivals = timesFor(*event);
      auto& into = rivals.size() == 1 && rivals[0].fit > Fit::Possible ? best : found.open;
      into.insert(into.end(), rivals.begin(), rivals.end());
    }
    std::ranges::stable_sort(best, std::greater<>(), [](const Pairing& pair) {
      return std::tuple(pair.fit > Fit::Loose, pair.event->heading.kind == EndpointKind::Overall, pair.fit,
                        pair.event->heading.endpoint && pair.time->heading.endpoint, pair.event->spelt, pair.complete);
    });
    addUnflagged(best);
    for (const Pairing& pair : best) {
      const bool repeats = std::ranges::any_of(found.settled, [&](const Pairing& other) {
        const bool sameKind = other.kind() == pair.kind() || (other.isOfDeath() && pair.isOfDeath());
        return sameKind && (other.time == pair.time || pair.fit < Fit::Exact || pair.event->heading.rest.empty());
      });
      if (!repeats) found.settled.push_back(pair);
    }
    // With nothing else in the table, "time" and "relapse" can only be each other's.
    if (found.settled.empty() && found.open.size() == 1 && isPlainPair(found.open[0]))
      std::swap(found.settled, found.open);
    std::ranges::stable_sort(found.settled, {}, [](const Pairing& pair) {
      const bool named = pair.kind() != EndpointKind::Unstated || pair.event->heading.rest.empty();
      return std::tuple(!named, !pair.isOfDeath(), pair.event->heading.rest.size(), pair.event);
    });
    return found;
  }

  [[nodiscard]] std::vector<Endpoint> endpointsOf(const std::vector<Pairing>& pairs) const {
    std::vector<Endpoint> endpoints(pairs.size());
    std::ranges::transform(pairs, endpoints.begin(), [&](const Pairing& pair) { return endpointOf(pair); });
    return endpoints;
  }

  [[nodiscard]] std::vector<Endpoint> chooseAll() const {
    Found found = search();
    const bool hasDeath = !found.settled.empty() && found.settled[0].isOfDeath();
    const auto isFirmDeath = [](const Pairing& pair) { return pair.isOfDeath() && pair.fit > Fit::Possible; };
    if (!found.settled.empty() && (hasDeath || std::ranges::none_of(found.open, isFirmDeath)))
      return endpointsOf(found.settled);
    found.open.insert(found.open.end(), found.settled.begin(), found.settled.end());
    for (const OutcomeColumn* event : events_) {
      const bool ofDeath = event->heading.event && event->heading.kind == EndpointKind::Overall;
      if (found.open.empty() && (event->spelt || ofDeath)) found.open = anyTimesFor(*event);
    }
    for (const OutcomeColumn* time : times_) {
      if (found.open.empty() && time->heading.endpoint) found.open = anyFlagsFor(*time);
    }
    askAmong(found.open, "Which columns hold the time and the event?");
  }

  [[nodiscard]] Endpoint chooseTime(const std::string& eventName) const {
    const OutcomeColumn& event = called(eventName);
    const std::vector<Pairing> rivals = timesFor(event);
    if (rivals.size() == 1 && (rivals[0].fit > Fit::Possible || isPlainPair(rivals[0]))) return endpointOf(rivals[0]);
    if (event.isTime && unflagged(event).contact != nullptr) return endpointOf(unflagged(event));
    askAmong(rivals.size() > 1 ? rivals : anyTimesFor(event),
             message("Which column holds the times that go with ", event.name(), "?"));
  }

  [[nodiscard]] Endpoint chooseEvent(const std::string& timeName) const {
    const OutcomeColumn& time = called(timeName);
    for (const Pairing& pair : search().settled) {
      if (pair.time == &time) return endpointOf(pair);
    }
    std::vector<Pairing> rivals;
    rivals.reserve(events_.size());
    for (const OutcomeColumn* event : events_) rivals.push_back(named(time, *event));
    std::ranges::stable_sort(rivals, std::greater<>(), &Pairing::fit);
    if (!rivals.empty() && (rivals[0].fit > Fit::Possible ||
                            (isPlainPair(rivals[0]) && (rivals.size() == 1 || rivals[1].fit == Fit::None))))
      return endpointOf(rivals[0]);
    for (const Pairing& pair : anyFlagsFor(time)) rivals.push_back(pair);
    askAmong(rivals, message("Which column says whether the event was seen at ", time.name(), "?"));
  }

  [[nodiscard]] Endpoint chooseBoth(const std::string& timeName, const std::string& eventName) const {
    const OutcomeColumn& time = called(timeName);
    if (&time != &called(eventName)) return endpointOf(named(time, called(eventName)));
    if (unflagged(time).contact == nullptr) refuse("The time and the event must be different columns.");
    return endpointOf(unflagged(time));
  }

 private:
  [[nodiscard]] const OutcomeColumn& called(const std::string& name) const {
    return columns_[&table_.column(name) - table_.columns.data()];
  }

  [[nodiscard]] static bool isPlainPair(const Pairing& pair) {
    const OutcomeHeading& time = pair.time->heading;
    const OutcomeHeading& event = pair.event->heading;
    const bool plainTime = time.kind == EndpointKind::Unstated && !time.contact && !time.endpoint && time.rest.empty();
    const bool plainEvent =
        event.kind == EndpointKind::Unstated && event.rest.empty() && !pair.event->spelt && time.rest.empty();
    return pair.fit == Fit::Possible && (plainTime || plainEvent);
  }

  template <class Test>
  [[nodiscard]] int countRows(Test&& holds) const {
    return static_cast<int>(std::ranges::count_if(std::views::iota(0, sizeOf(table_.ids)), holds));
  }

  /// The column of last contact that fills most of the gaps in a time column.
  [[nodiscard]] const OutcomeColumn* contactFor(const OutcomeColumn& time) const {
    // Zero or less stands for "none" in a time to the event.
    const auto lacks = [&](int row) {
      return !time.has(row) || (time.column->isNumeric() && time.column->numbers[row] <= 0);
    };
    const OutcomeColumn* best = nullptr;
    // A column that is meant for everyone may have a few gaps, which a column of another meaning must not fill.
    int mostFilled = time.endsAtEvent() ? 0 : sizeOf(table_.ids) / 10;
    for (const OutcomeColumn* other : times_) {
      if (other == &time || !other->endsAtContact() || other->form != time.form || !sameUnit(time, *other)) continue;
      const int filled = countRows([&](int row) { return lacks(row) && other->has(row); });
      if (filled > mostFilled) best = other;
      mostFilled = std::max(mostFilled, filled);
    }
    return best;
  }

  [[nodiscard]] Pairing paired(const OutcomeColumn& time, const OutcomeColumn& event) const {
    Pairing pair{&time, &event, time.contact, fitOf(time, event)};
    pair.complete = countRows([&](int row) {
      const bool hadEvent = event.spelt && event.statuses[row] == EventMeaning::Event;
      return event.has(row) && (time.has(row) || (!hadEvent && pair.contact != nullptr && pair.contact->has(row)));
    });
    return pair;
  }

  /// As paired; but a column of last contact that lacks the dead is completed by their own.
  [[nodiscard]] Pairing named(const OutcomeColumn& time, const OutcomeColumn& event) const {
    const Pairing alone = paired(time, event);
    for (const Pairing& pair : timesFor(event)) {
      if (pair.contact == &time && pair.complete > alone.complete) return pair;
    }
    return alone;
  }

  /// A time of death beside a time of last contact needs no flag.
  [[nodiscard]] Pairing unflagged(const OutcomeColumn& time) const {
    const bool plain =
        time.endsAtEvent() && time.heading.kind == EndpointKind::Overall && std::ranges::count(time.present, false) > 0;
    return {&time, &time, plain ? time.contact : nullptr, Fit::Loose};
  }

  void addUnflagged(std::vector<Pairing>& pairs) const {
    for (const OutcomeColumn* time : times_) {
      if (const Pairing pair = unflagged(*time);
          pair.contact != nullptr && std::ranges::none_of(pairs, &Pairing::isOfDeath))
        pairs.push_back(pair);
    }
  }

  /// The best times for an event column: several if they are equally good and yet disagree.
  [[nodiscard]] std::vector<Pairing> timesFor(const OutcomeColumn& event) const {
    std::vector<Pairing> pairs;
    int mostComplete = 0;
    for (const OutcomeColumn* time : times_) {
      if (time == &event || fitOf(*time, event) == Fit::None) continue;
      pairs.push_back(paired(*time, event));
      if (pairs.back().fit > Fit::Possible) mostComplete = std::max(mostComplete, pairs.back().complete);
    }
    // Having a time for most patients counts before the heading; a time made for the purpose, before its sources.
    const auto meritOf = [&](const Pairing& pair) {
      const OutcomeColumn& time = *pair.time;
      const int purpose = time.endsAtContact() ? 0 : pair.contact != nullptr ? 1 : 2;
      const bool firm = pair.fit > Fit::Possible;
      return std::tuple(firm, 4 * pair.complete >= 3 * mostComplete, pair.fit > Fit::Loose, time.form != TimeForm::Date,
                        firm ? purpose : 0, pair.fit, time.heading.endpoint,
                        !time.heading.unit || time.heading.words.size() > 1);
    };
    std::ranges::stable_sort(pairs, std::greater<>(),
                             [&](const Pairing& pair) { return std::pair(meritOf(pair), pair.complete); });
    std::vector<Pairing> rivals;
    for (const Pairing& pair : pairs) {
      const auto agrees = [&](const Pairing& other) { return sameTimes(*pair.time, *other.time); };
      if (meritOf(pair) == meritOf(pairs[0]) && std::ranges::none_of(rivals, agrees)) rivals.push_back(pair);
    }
    return rivals;
  }

  /// Such as one time in days and in months, or in two forms that were filled in for different patients.
  [[nodiscard]] bool sameTimes(const OutcomeColumn& a, const OutcomeColumn& b) const {
    return countRows([&](int row) { return a.has(row) && b.has(row); }) < 3 ||
           pearson(timesOf(*a.column, DateOrder::DayFirst), timesOf(*b.column, DateOrder::DayFirst)) > 0.995;
  }

  [[nodiscard]] std::vector<Pairing> anyTimesFor(const OutcomeColumn& event) const {
    std::vector<Pairing> pairs;
    for (const OutcomeColumn& other : columns_) {
      const bool measured = other.column->isNumeric() && !isFlagLike(*other.column) && !other.heading.unrelated;
      if (&other != &event && (other.isTime || (measured && couldBeDurations(*other.column))))
        pairs.push_back(paired(other, event));
    }
    std::ranges::stable_partition(
        pairs, [](const Pairing& pair) { return pair.time->isTime || contains(lowerCase(pair.time->name()), "time"); });
    return pairs;
  }

  /// Columns of codes whose headings say nothing of an outcome.
  [[nodiscard]] std::vector<Pairing> anyFlagsFor(const OutcomeColumn& time) const {
    std::vector<Pairing> pairs;
    for (const OutcomeColumn& other : columns_) {
      if (!other.isEvent && &other != &time && other.column->isNumeric() && isFlagLike(*other.column))
        pairs.push_back(paired(time, other));
    }
    return pairs;
  }

  [[noreturn]] void askAmong(const std::vector<Pairing>& pairs, std::string text) const {
    if (pairs.empty()) {
      Names names(columns_.size());
      std::ranges::transform(columns_, names.begin(), &OutcomeColumn::name);
      refuse("No pair of time and event columns was recognised among ", listed(names, 30),
             ". Choose them with \"Time\" and \"Event\".");
    }
    constexpr std::size_t mostAnswers = 6;
    std::vector<Answer> answers;
    answers.reserve(mostAnswers);
    for (const Pairing& pair : std::span(pairs).first(std::min(pairs.size(), mostAnswers))) {
      const Names times = pair.time->column->levels();
      answers.push_back({message(pair.time->name(), " with ", pair.event->name()),
                         message(counted(pair.complete, "row"), " with both",
                                 pair.time->column->isNumeric() && !times.empty()
                                     ? message("; times from ", times.front(), " to ", times.back())
                                     : ""),
                         {{"time", pair.time->name()}, {"event", pair.event->name()}}});
    }
    ask(std::move(text), std::move(answers));
  }

  [[nodiscard]] Endpoint endpointOf(const Pairing& pair) const {
    const OutcomeColumn& time = *pair.time;
    Endpoint endpoint{
        .label = labelOf(pair.kind()), .time = time.name(), .event = pair.event->name(), .unit = time.heading.unit};
    if (endpoint.label.empty()) endpoint.label = time.heading.rest.empty() ? "Survival" : time.name();
    if (!endpoint.unit) endpoint.unit = unitInValues(*time.column);
    if (pair.contact != nullptr) endpoint.lastContact = pair.contact->name();
    if (time.form == TimeForm::Date) {
      endpoint.unit = "days";
      if (!starts_.empty()) endpoint.start = starts_[0];
    }
    return endpoint;
  }

  const Table& table_;
  std::vector<OutcomeColumn> columns_;
  std::vector<const OutcomeColumn*> times_;
  std::vector<const OutcomeColumn*> events_;
  Names starts_;
};

}  // namespace

std::vector<Endpoint> findEndpoints(const Table& table) {
  const EndpointSearch search(table);
  return search.endpointsOf(search.search().settled);
}

std::vector<Endpoint> chooseEndpoints(const Table& table, const std::optional<std::string>& time,
                                      const std::optional<std::string>& event) {
  const EndpointSearch search(table);
  if (time && event) return {search.chooseBoth(*time, *event)};
  if (time) return {search.chooseEvent(*time)};
  if (event) return {search.chooseTime(*event)};
  return search.chooseAll();
}

Names startingDates(const Table& table) { return EndpointSearch(table).starts(); }

}  // namespace exprism
