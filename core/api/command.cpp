#include "api/command.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace exprism {
namespace {

std::map<std::string, const Command*>& registry() {
  static std::map<std::string, const Command*> commands;
  return commands;
}

/// A shape's parts, with the names of a record's fields or an enumeration's choices.
struct Parts {
  Names labels;
  std::vector<const Shape*> shapes;

  explicit Parts(const Shape& shape) : labels(shape.choices ? shape.choices() : Names()) { add(shape); }

  void add(const Shape& shape) {
    for (std::size_t index = 0; index < shape.parts.size(); ++index) {
      if (!shape.fields.empty() && shape.flattened[index]) {
        add(*shape.parts[index]);
        continue;
      }
      if (!shape.fields.empty()) labels.emplace_back(shape.fields[index]);
      shapes.push_back(shape.parts[index]);
    }
  }
};

Json describeShape(const Shape& shape) {
  const auto [labels, parts] = Parts(shape);
  Json described = Json::array();
  for (const Shape* part : parts) described.push_back(describeShape(*part));
  const std::string name = shape.type ? typeName(*shape.type) : shape.element;
  return {{"kind", shape.kind}, {"name", name}, {"labels", labels}, {"parts", described}};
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
  const Command& command = *found->second;
  return answer(request, store, [&](const Source& source, Encoder result) {
    source.member("inputs").refuseOtherKeys("input", Parts(*command.inputShape).labels);
    return command.run(source, result, progress);
  });
}

Reply answer(const std::string& request, Store& store, const Job& job) {
  const Json parsed = Json::parse(request);
  Source::Lists given{parsed.contains("$lists") ? &parsed["$lists"] : nullptr};
  Document document;
  Encoder result(document, store);
  auto owner = job(Source(&parsed, "request", store, given), result);
  std::string json = result.finish();
  return {std::move(json), std::move(document.blocks), std::move(owner)};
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
                      {"inputs", describeShape(*command->inputShape)},
                      {"options", options},
                      {"result", describeShape(*command->resultShape)}};
  }
  return commands.dump();
}

}  // namespace exprism
