#pragma once

#include <map>

#include "io/outcome_headings.h"

// What the words in an event column, or in a legend in its heading, mean.
namespace exprism {

enum class EventMeaning : std::uint8_t { Event, Censored, Missing, Unknown };
constexpr auto namesOf(EventMeaning) { return std::array{"event", "censored", "missing", "unknown"}; }

/// Event for Censored and the reverse; the others are their own.
EventMeaning oppositeOf(EventMeaning meaning);

/// Of "Dead", "no recurrence", "Died of other causes" or "1:DECEASED", for an endpoint of this kind. Codes are Unknown.
EventMeaning meaningOfWords(std::string_view value, EndpointKind kind);

/// It speaks of being alive or dead.
bool isVitalStatus(std::string_view value);

/// Of yes, no, true and false, and their initials.
std::optional<bool> truthOf(std::string_view value);

/// The words that a heading gives for each of the values, as in "Censor (alive=0; dead=1)" or "os_1_dead_0_alive".
std::map<std::string, std::string> legendIn(std::string_view heading, const Names& values);

}  // namespace exprism
