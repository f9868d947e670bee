#include "api/command.h"
#include "clinical/outcome.h"

namespace exprism {
namespace {

struct EndpointInputs {
  Handle<Table> clinical;
};

struct EndpointOptions {
  std::optional<std::string> event;

  void describe(OptionSheet& sheet) {
    sheet.add("event", event, "Event", "The event column to read; that of the first endpoint if left out.").column();
  }
};

struct FoundEndpoints {
  std::vector<Endpoint> endpoints;
  std::vector<EventValue> eventValues;
};

FoundEndpoints endpoints(const EndpointInputs& inputs, const EndpointOptions& options, Progress&) {
  const Table& table = *inputs.clinical;
  FoundEndpoints found{findEndpoints(table)};
  if (!options.event && found.endpoints.empty()) return found;
  const std::string& event = options.event ? table.column(*options.event).name : found.endpoints[0].event;
  const auto own = std::ranges::find(found.endpoints, event, &Endpoint::event);
  found.eventValues =
      readEventCoding(table, own == found.endpoints.end() ? table.column(event) : statusColumnOf(table, *own)).values;
  return found;
}

const Command endpointsCommand(
    Role::Support, "endpoints",
    "Lists a table's survival endpoints, and what the values of an event column are taken to mean.", endpoints);

}  // namespace
}  // namespace exprism
