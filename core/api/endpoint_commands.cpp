#include "api/command.h"
#include "base/question.h"
#include "clinical/outcome.h"
#include "clinical/times.h"

namespace exprism {
namespace {

struct EndpointInputs {
  Handle<Table> clinical;
};

struct EndpointOptions {
  std::optional<std::string> time;
  std::optional<std::string> event;

  void describe(OptionSheet& sheet) {
    sheet.add("time", time, "Time", "The time column, if one has been chosen.").column();
    sheet.add("event", event, "Event", "The event column to read; that of the first endpoint if left out.").column();
  }
};

struct FoundEndpoints {
  std::vector<Endpoint> endpoints;
  std::vector<EventValue> eventValues;
  /// The one that an analysis with these options would use first.
  std::optional<Endpoint> chosen;
  /// There is none because an analysis would ask.
  bool isOpen = false;
};

FoundEndpoints endpoints(const EndpointInputs& inputs, const EndpointOptions& options, Progress&) {
  const Table& table = *inputs.clinical;
  FoundEndpoints found{findEndpoints(table)};
  try {
    found.chosen = chooseEndpoints(table, options.time, options.event)[0];
  } catch (const Unsettled&) {
    found.isOpen = true;
  } catch (const InputError&) {
    found.isOpen = false;
  }
  if (found.chosen || options.event) {
    const Column statuses = found.chosen ? statusColumnOf(table, *found.chosen) : table.column(*options.event);
    EventCoding coding = readEventCoding(table, statuses);
    if (found.chosen && !found.chosen->lastContact && !found.chosen->start)
      holdAgainstTimes(statuses, table.column(found.chosen->time).numbers, daysIn(found.chosen->unit.value_or("")),
                       coding);
    found.eventValues = std::move(coding.values);
  }
  return found;
}

const Command endpointsCommand(
    Role::Support, "endpoints",
    "Lists a table's survival endpoints, and what the values of an event column are taken to mean.", endpoints);

}  // namespace
}  // namespace exprism
