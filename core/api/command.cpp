#include "api/command.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace exprism {
namespace {

std::map<std::string, const Command*>& registry() {
  static std::map<std::string, const Command*> commands;
  return commands;
}

Json describeShape(const Shape& shape) {
  Json parts = Json::array();
  for (const Shape& part : shape.parts) parts.push_back(describeShape(part));
  return {{"kind", shape.kind}, {"name", shape.name}, {"labels", shape.labels}, {"parts", parts}};
}

Json describeOption(const Option& option) {
  Json json = {{"name", option.name},         {"label", option.label},       {"help", option.help},
               {"type", nameOf(option.type)}, {"nullable", option.nullable}, {"default", nullptr}};
  std::visit(
      [&]<class T>(const T& value) {
        if constexpr (!std::is_same_v<T, std::monostate>) json["default"] = value;
      },
      option.get());
  if (!option.choices.empty()) json["choices"] = option.choices;
  if (std::isfinite(option.minimum)) json["minimum"] = option.minimum;
  if (std::isfinite(option.maximum)) json["maximum"] = option.maximum;
  if (option.isAdvanced) json["advanced"] = true;
  if (option.namesColumn) json["column"] = true;
  if (!option.dependsOn.empty()) json["when"] = {{"option", option.dependsOn}, {"values", option.dependsOnValues}};
  return json;
}

}  // namespace

void Command::enrol(const char* name) const {
  if (!registry().emplace(name, this).second) throw std::logic_error(message("Two commands are called ", name));
}

Reply runCommand(const std::string& name, const std::string& request, Store& store, Progress& progress) {
  const auto found = registry().find(name);
  if (found == registry().end()) refuse("Unknown command \"", name, "\".");
  return answer(request, store,
                [&](const Source& source, Encoder result) { return found->second->run(source, result, progress); });
}

Reply answer(const std::string& request, Store& store, const Job& job) {
  const Json parsed = Json::parse(request);
  Json result;
  Source::Lists given{parsed.contains("$lists") ? &parsed["$lists"] : nullptr};
  Attachments attachments;
  Reply reply;
  reply.owner = job(Source(&parsed, "request", store, given), Encoder(result, store, attachments));
  reply.blocks = std::move(attachments.blocks);
  for (const SharedNames& list : attachments.lists) result["$lists"].push_back(list.names());
  reply.json = result.dump(-1, ' ', false, Json::error_handler_t::replace);
  return reply;
}

std::string describeCommands() {
  Json commands = Json::object();
  for (const auto& [name, command] : registry()) {
    Json options = Json::array();
    command->withOptions([&](const OptionSheet& sheet) {
      for (const Option& option : sheet.options()) options.push_back(describeOption(option));
    });
    commands[name] = {{"summary", command->summary},
                      {"analysis", command->role == Role::Analysis},
                      {"inputs", describeShape(command->inputShape())},
                      {"options", options},
                      {"result", describeShape(command->resultShape())}};
  }
  return commands.dump();
}

}  // namespace exprism
