#include "clinical/endpoints.h"

#include "base/error.h"
#include "io/text.h"

namespace exprism {
namespace {

const Words timeWords{"time",   "futime", "survtime", "aval",  "days", "day", "weeks",
                      "months", "month",  "mos",      "years", "year", "yrs"};
const Words eventWords{"event",  "events",   "status",    "fustat", "ind",   "indicator", "cnsr",     "cens",
                       "censor", "censored", "censoring", "dead",   "death", "died",      "deceased", "alive"};
/// These do not tell one endpoint from another: with nothing else in a name, it is overall survival.
const Words fillerWords{"t",       "e",        "os", "overall", "survival", "surv", "vital",
                        "patient", "in",       "to", "of",      "is",       "from", "last",
                        "follow",  "followup", "up", "fu",      "contact",  "free", "diagnosis"};

/// Empty unless the stem is a well-known one.
std::string labelOf(std::string_view stem) {
  if (isAnyOf(stem, {"dss", "bcss"})) return "Disease-specific survival";
  if (isAnyOf(stem, {"dfs", "disease"})) return "Disease-free survival";
  if (isAnyOf(stem, {"pfs", "progression"})) return "Progression-free survival";
  if (isAnyOf(stem, {"rfs", "relapse", "recurrence"})) return "Relapse-free survival";
  if (isAnyOf(stem, {"dmfs", "distantmetastasis"})) return "Distant metastasis-free survival";
  if (stem == "drfs") return "Distant relapse-free survival";
  if (stem == "dfi") return "Disease-free interval";
  if (stem == "pfi") return "Progression-free interval";
  return stem == "efs" ? "Event-free survival" : "";
}

/// What is left of a name to say which endpoint it belongs to.
std::string stemOf(const std::string& name) {
  std::string stem;
  for (const std::string& word : wordsOf(name)) {
    if (!isAnyOf(word, timeWords) && !isAnyOf(word, eventWords) && !isAnyOf(word, fillerWords)) stem += word;
  }
  return stem;
}

bool namesTime(const Column& column) {
  const Names words = wordsOf(column.name);
  // A year of death or of diagnosis is a date, not a duration.
  if (!column.isNumeric() || (hasAnyOf(words, {"year"}) && hasAnyOf(words, {"of", "diagnosis"}))) return false;
  return hasAnyOf(words, timeWords) || (words.size() > 1 && words[0] == "t");
}

/// Xena's tables name one column of the pair by the bare abbreviation: "OS" beside "OS.time" or "_OS_IND".
bool isBare(const Column& column) {
  const Names words = wordsOf(column.name);
  return !hasAnyOf(words, timeWords) && !hasAnyOf(words, eventWords) &&
         (hasAnyOf(words, {"os", "survival"}) || !labelOf(stemOf(column.name)).empty());
}

bool namesEvent(const Column& column) {
  const Names words = wordsOf(column.name);
  if (hasAnyOf(words, timeWords)) return false;
  const bool named = hasAnyOf(words, eventWords) || (words.size() > 1 && words[0] == "e") || isBare(column);
  return named && sizeOf(column.levels()) <= 6;
}

bool namesTimeToDeath(const Column& column) { return namesTime(column) && hasAnyOf(wordsOf(column.name), {"death"}); }

/// The first column of the same endpoint that passes the test.
template <class Test>
const Column* partnerOf(const Table& table, const Column& column, Test&& passes) {
  const std::string stem = stemOf(column.name);
  const auto found = std::ranges::find_if(table.columns, [&](const Column& other) {
    return &other != &column && stemOf(other.name) == stem && passes(other);
  });
  return found == table.columns.end() ? nullptr : &*found;
}

bool namesLastContact(const Column& column) { return namesTime(column) && hasAnyOf(wordsOf(column.name), {"last"}); }

const Column* timeFor(const Table& table, const Column& event) {
  const Column* time = partnerOf(table, event, [](const Column& other) {
    return namesTime(other) && !namesTimeToDeath(other) && !namesLastContact(other);
  });
  if (time == nullptr) time = partnerOf(table, event, namesTimeToDeath);
  if (time == nullptr) time = partnerOf(table, event, namesLastContact);
  if (time != nullptr || isBare(event)) return time;
  return partnerOf(table, event,
                   [](const Column& other) { return other.isNumeric() && isBare(other) && !namesEvent(other); });
}

std::optional<std::string> unitOf(const Column& time) {
  const Names words = wordsOf(time.name);
  for (const Words spellings :
       {Words{"days", "day"}, Words{"weeks", "week"}, Words{"months", "month", "mos"}, Words{"years", "year", "yrs"}}) {
    if (hasAnyOf(words, spellings)) return std::string(*spellings.begin());
  }
  return std::nullopt;
}

Endpoint endpointOf(const Table& table, const Column& time, const Column& event) {
  Endpoint endpoint{.label = time.name, .time = time.name, .event = event.name, .unit = unitOf(time)};
  const std::string stem = stemOf(time.name);
  const Names words = wordsOf(time.name + ' ' + event.name);
  if (stem.empty()) endpoint.label = hasAnyOf(words, {"os", "overall", "vital"}) ? "Overall survival" : "Survival";
  if (!labelOf(stem).empty()) endpoint.label = labelOf(stem);
  if (namesTimeToDeath(time)) {
    const Column* contact = partnerOf(
        table, time, [&](const Column& other) { return namesLastContact(other) && unitOf(other) == endpoint.unit; });
    if (contact != nullptr) endpoint.lastContact = contact->name;
  }
  return endpoint;
}

}  // namespace

std::vector<Endpoint> findEndpoints(const Table& table) {
  std::vector<Endpoint> endpoints;
  for (const Column& event : table.columns) {
    const Column* time = namesEvent(event) ? timeFor(table, event) : nullptr;
    if (time != nullptr) endpoints.push_back(endpointOf(table, *time, event));
  }
  std::ranges::stable_partition(endpoints, [](const Endpoint& endpoint) { return stemOf(endpoint.time).empty(); });
  return endpoints;
}

std::vector<Endpoint> chooseEndpoints(const Table& table, const std::optional<std::string>& time,
                                      const std::optional<std::string>& event) {
  if (!time && !event) {
    std::vector<Endpoint> found = findEndpoints(table);
    if (!found.empty()) return found;
  }
  const Column* timeColumn = time ? &table.column(*time) : nullptr;
  const Column* eventColumn = event ? &table.column(*event) : nullptr;
  if (event && !time) timeColumn = timeFor(table, *eventColumn);
  if (time && !event) eventColumn = partnerOf(table, *timeColumn, namesEvent);
  if (timeColumn == nullptr || eventColumn == nullptr) {
    Names names;
    for (const Column& column : table.columns) names.push_back(column.name);
    refuse("No pair of time and event columns was recognised among ", listed(names, 30),
           ". Name both, in the options time and event.");
  }
  if (timeColumn == eventColumn) refuse("The time and the event must be different columns.");
  return {endpointOf(table, *timeColumn, *eventColumn)};
}

}  // namespace exprism
