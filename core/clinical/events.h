#pragma once

#include "base/data.h"
#include "base/error.h"

namespace exprism {

enum class EventMeaning : std::uint8_t { Event, Censored, Missing, Unknown };
constexpr auto namesOf(EventMeaning) { return std::array{"event", "censored", "missing", "unknown"}; }

struct EventValue {
  /// As written.
  std::string value;
  EventMeaning meaning = EventMeaning::Unknown;
  int rows = 0;
};

/// What each distinct value of an event column means. Values that the user has named take that meaning; a value
/// that is neither named nor recognised is Unknown, never censored.
std::vector<EventValue> readEventValues(const Column& column, const Names& events = {}, const Names& censored = {});

/// Refuses, asking what they mean, if any values are Unknown.
void requireKnownEvents(const Column& column, const std::vector<EventValue>& values);

}  // namespace exprism
