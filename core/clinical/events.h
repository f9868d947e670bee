#pragma once

#include "base/error.h"
#include "clinical/event_words.h"

// Which values of a column mean that the event was seen.
namespace exprism {

struct EventValue {
  /// As written.
  std::string value;
  EventMeaning meaning = EventMeaning::Unknown;
  int rows = 0;
};

struct EventCoding {
  std::vector<EventValue> values;
  /// The values, or a legend in the heading, say so in words. Otherwise it rests on the heading and on custom.
  bool spelt = false;
  /// A sentence on the other column that settled the coding, or that contradicts it; else empty.
  std::string evidence;
  /// Only custom says which of its two codes is the event, as under "status", and no other column bears that out.
  bool customary = false;

  [[nodiscard]] bool isSettled() const;
  /// For each row of the column.
  [[nodiscard]] std::vector<EventMeaning> meaningsOf(const Column& column) const;
};

/// From the column alone: its words, then a legend in its heading, then what the heading makes of codes.
EventCoding ownEventCoding(const Column& column, const OutcomeHeading& heading);

/// The column's own coding, held against the table's other columns. Values that the user has named take that meaning.
/// A value that nothing settles is Unknown, never censored.
EventCoding readEventCoding(const Table& table, const Column& column, const Names& events = {},
                            const Names& censored = {});

/// Unsettles a customary coding if its supposed events come clearly later than its censored times, as they do where
/// the codes are the other way round; or if nearly all patients have the event, after years and no sooner than the rest
/// are censored. There is a time for each row, in a unit of so many days if that is known.
void holdAgainstTimes(const Column& column, std::span<const double> times, std::optional<double> daysInUnit,
                      EventCoding& coding);

/// Asks what the Unknown values mean, if there are any.
void requireKnownEvents(const Column& column, const EventCoding& coding);

/// It has few enough distinct values to be an event column.
bool hasFewLevels(const Column& column);

}  // namespace exprism
