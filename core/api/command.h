#pragma once

#include <functional>
#include <memory>
#include <string>

#include "api/codec.h"
#include "base/progress.h"

namespace exprism {

/// Analyses are offered on the command line too; supporting commands only through the API.
enum class Role : std::uint8_t { Analysis, Support };

struct NoInputs {};

/// A function `Result(const Inputs&, const Options&, Progress&)` under a public name.
/// Defining one at namespace scope registers it; its API call, types, flags and form follow.
class Command {
 public:
  template <class Inputs, class Options, class Result>
  Command(Role role, const char* name, const char* summary,
          Result (*function)(const Inputs&, const Options&, Progress&))
      : role(role), summary(summary), inputShape(&shapeOf<Inputs>), resultShape(&shapeOf<Result>) {
    withOptions = [](const std::function<void(const OptionSheet&)>& use) {
      Options options;
      OptionSheet sheet;
      options.describe(sheet);
      use(sheet);
    };
    run = [function](const Source& request, Encoder reply, Progress& progress) -> std::shared_ptr<const void> {
      Inputs inputs{};
      request.member("inputs").read(inputs);
      Options options;
      OptionSheet sheet;
      options.describe(sheet);
      request.member("options").readOptions(sheet);
      auto result = hold(function(inputs, options, progress));
      reply.write(*result);
      return result;
    };
    enrol(name);
  }

  Role role;
  const char* summary;
  const Shape* inputShape;
  const Shape* resultShape;
  void (*withOptions)(const std::function<void(const OptionSheet&)>& use);
  /// Returns the owner of the reply's blocks.
  std::function<std::shared_ptr<const void>(const Source& request, Encoder reply, Progress&)> run;

 private:
  void enrol(const char* name) const;
};

struct Reply {
  std::string json;
  /// The cells of the result's matrices, valid while `owner` lives.
  std::vector<std::span<const std::byte>> blocks;
  std::shared_ptr<const void> owner;
};

/// The request is JSON: {"inputs": {...}, "options": {...}}.
Reply runCommand(const std::string& name, const std::string& request, Store& store, Progress& progress);

/// Gives a job the means to read a JSON request and write its result, whose owner it returns.
using Job = std::function<std::shared_ptr<const void>(const Source& request, Encoder result)>;
Reply answer(const std::string& request, Store& store, const Job& job);

/// Every command's inputs, options and result, as JSON.
std::string describeCommands();

}  // namespace exprism
