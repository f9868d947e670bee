#include "api/command.h"
#include "clinical/endpoints.h"
#include "clinical/events.h"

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
  FoundEndpoints found{findEndpoints(*inputs.clinical)};
  if (options.event || !found.endpoints.empty()) {
    found.eventValues =
        readEventValues(inputs.clinical->column(options.event ? *options.event : found.endpoints[0].event));
  }
  return found;
}

const Command endpointsCommand(
    Role::Support, "endpoints",
    "Lists a table's survival endpoints, and what the values of an event column are taken to mean.", endpoints);

}  // namespace
}  // namespace exprism
