#include "clinical/events.h"

#include <map>

#include "io/text.h"

namespace exprism {
namespace {

using enum EventMeaning;

// Words are compared without case, spaces or punctuation.
const Words eventValueWords{"dead",
                            "died",
                            "death",
                            "deceased",
                            "expired",
                            "dod",
                            "diedofdisease",
                            "deadofdisease",
                            "deadwithtumor",
                            "event",
                            "failed",
                            "failure",
                            "relapse",
                            "relapsed",
                            "recurred",
                            "recurrence",
                            "progressed",
                            "progression",
                            "recurredprogressed",
                            "metastasis",
                            "distantmetastasis"};
const Words censoredWords{"alive",        "living",        "censored",       "censor",        "ned",
                          "noevent",      "eventfree",     "diseasefree",    "norelapse",     "relapsefree",
                          "notrecurred",  "norecurrence",  "recurrencefree", "noprogression", "progressionfree",
                          "nometastasis", "metastasisfree"};
const Words missingWords{"unknown", "notreported", "notavailable", "notapplicable", "notevaluated", "missing"};

/// What a 1 or a yes means under this heading.
EventMeaning meaningOfYes(const std::string& heading) {
  const Names words = wordsOf(heading);
  const bool namesEvent = hasAnyOf(words, {"dead", "death", "died", "deceased"});
  if (hasAnyOf(words, {"cnsr", "censor", "censored", "censoring", "iscensored"})) {
    return hasAnyOf(words, {"not"}) ? Event : Censored;
  }
  if (hasAnyOf(words, {"alive", "living", "survived", "isalive"})) return namesEvent ? Unknown : Censored;
  // Well-known data sets use this abbreviation in both senses.
  return hasAnyOf(words, {"cens"}) ? Unknown : Event;
}

EventMeaning oppositeOf(EventMeaning meaning) {
  if (meaning == Unknown) return Unknown;
  return meaning == Event ? Censored : Event;
}

EventMeaning meaningOfText(const std::string& text, EventMeaning yes) {
  // As in cBioPortal's "1:DECEASED", where the code is always 1 for the event.
  const bool coded = isAnyOf(text.substr(0, 2), {"0:", "1:"});
  const std::string word = squashed(text.substr(coded ? 2 : 0));
  if (isAnyOf(word, eventValueWords)) return Event;
  if (isAnyOf(word, censoredWords)) return Censored;
  if (isAnyOf(word, missingWords)) return Missing;
  if (coded) return text[0] == '1' ? Event : Censored;
  if (isAnyOf(lowerCase(text), {"1", "true", "t", "yes", "y"})) return yes;
  return isAnyOf(lowerCase(text), {"0", "false", "f", "no", "n"}) ? oppositeOf(yes) : Unknown;
}

/// Codes are read as a set: 1 is the event beside 0, but censoring beside 2.
EventMeaning meaningOfCode(double code, const std::vector<double>& codes, EventMeaning yes) {
  const auto allAre = [&](double a, double b) {
    return std::ranges::all_of(codes, [&](double other) { return other == a || other == b; });
  };
  if (allAre(0, 1)) return code == 1 ? yes : oppositeOf(yes);
  if (allAre(1, 2) && yes == Event) return code == 2 ? Event : Censored;
  return Unknown;
}

/// Gives the meaning to the values named; a name that is no value would leave a slip unnoticed.
void assign(std::vector<EventValue>& values, const Names& named, EventMeaning meaning, const Column& column) {
  for (const std::string& name : named) {
    bool found = false;
    for (EventValue& entry : values) {
      if (lowerCase(entry.value) != lowerCase(name)) continue;
      if (entry.meaning == oppositeOf(meaning)) refuse("\"", name, "\" cannot mean both an event and censoring.");
      entry.meaning = meaning;
      found = true;
    }
    if (!found) refuse(column.name, " has no value \"", name, "\". Its values are ", listed(column.levels(), 10), ".");
  }
}

}  // namespace

std::vector<EventValue> readEventValues(const Column& column, const Names& events, const Names& censored) {
  struct Level {
    int rows = 0;
    double code = 0;
  };
  std::map<std::string_view, Level> levels;
  for (int row = 0; row < sizeOf(column.text); ++row) {
    if (column.text[row].empty()) continue;
    Level& level = levels[column.text[row]];
    ++level.rows;
    if (column.isNumeric()) level.code = column.numbers[row];
  }
  std::vector<EventValue> values;
  std::vector<double> codes;
  for (const auto& [text, level] : levels) {
    values.push_back({.value = std::string(text), .rows = level.rows});
    codes.push_back(level.code);
  }
  assign(values, events, Event, column);
  assign(values, censored, Censored, column);

  const EventMeaning yes = meaningOfYes(column.name);
  const auto usualMeaning = [&](int i) {
    return column.isNumeric() ? meaningOfCode(codes[i], codes, yes) : meaningOfText(values[i].value, yes);
  };
  const Indices open = indicesWhere(sizeOf(values), [&](int i) { return values[i].meaning == Unknown; });
  const bool overruled = std::ranges::any_of(allIndices(sizeOf(values)), [&](int i) {
    return values[i].meaning != Unknown && usualMeaning(i) == oppositeOf(values[i].meaning);
  });
  for (const int i : open) {
    const EventMeaning usual = events.empty() || censored.empty() ? usualMeaning(i) : Missing;
    // Once the user has listed events, or reversed a value, the usual reading of the others is in doubt.
    const bool doubtful = usual == Unknown || (usual != Missing && overruled) || (usual == Event && !events.empty());
    if (!doubtful) {
      values[i].meaning = usual;
    } else if (open.size() == 1 && values.size() > 1) {
      values[i].meaning = events.empty() ? Event : Censored;
    }
  }
  return values;
}

void requireKnownEvents(const Column& column, const std::vector<EventValue>& values) {
  Names unknown;
  for (const EventValue& entry : values) {
    if (entry.meaning == Unknown) unknown.push_back(message('"', entry.value, '"'));
  }
  if (unknown.empty()) return;
  refuse("It is not clear whether ", listed(unknown, 8), " in the column ", column.name,
         unknown.size() == 1 ? " means" : " mean",
         " an event or censoring. List the values that mean each in the options eventValues and censoredValues "
         "(--event-values, --censored-values); any value in neither list is left out.");
}

}  // namespace exprism
