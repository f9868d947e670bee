#pragma once

#include <map>
#include <variant>

#include "base/error.h"
#include "base/indices.h"

// What the evidence does not settle is asked, never guessed.
namespace exprism {

struct Answer {
  /// In plain words, naming no flag: "1 means that the patient died".
  std::string label;
  /// What would follow from it: "4 events in 12 patients".
  std::string preview;
  /// The options, of the command that asks, which give this answer.
  std::map<std::string, std::variant<bool, double, std::string, Names>> options;
};

struct Question {
  std::string text;
  std::vector<Answer> answers;
};

/// The page shows it as a choice, and the command line as an error that names the flags of each answer.
struct Unsettled : InputError {
  explicit Unsettled(Question asked) : InputError(asked.text), question(std::move(asked)) {}

  Question question;
};

[[noreturn]] inline void ask(std::string text, std::vector<Answer> answers) {
  throw Unsettled({std::move(text), std::move(answers)});
}

}  // namespace exprism
