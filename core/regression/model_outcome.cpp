#include "regression/model_outcome.h"

#include "base/question.h"
#include "io/text.h"
#include "stats/logistic.h"

namespace exprism {
namespace {

/// A column with more values than this is not offered as a response.
constexpr int mostResponseLevels = 6;

enum class ResponseWord : std::uint8_t { Response, NoResponse, NotEvaluable, Unknown };

/// Complete and partial responses count, and stable disease does not, as in a trial's objective response rate.
ResponseWord responseWordOf(const std::string& level) {
  const std::string word = level == "1.0" || level == "0.0" ? level.substr(0, 1) : squashed(level);
  if (isAnyOf(word, {"1", "yes", "y", "true", "r", "responder", "response", "cr", "pr", "crpr", "prcr", "pcr",
                     "completeresponse", "partialresponse", "sensitive", "dcb"})) {
    return level.starts_with('-') ? ResponseWord::Unknown : ResponseWord::Response;
  }
  if (isAnyOf(word, {"0",
                     "no",
                     "n",
                     "false",
                     "nr",
                     "nonresponder",
                     "nonresponse",
                     "noresponse",
                     "sd",
                     "pd",
                     "sdpd",
                     "pdsd",
                     "rd",
                     "nonpcr",
                     "nopcr",
                     "stabledisease",
                     "progressivedisease",
                     "residualdisease",
                     "resistant",
                     "ndb"})) {
    return ResponseWord::NoResponse;
  }
  return isAnyOf(word, {"ne", "notevaluable", "unknown"}) ? ResponseWord::NotEvaluable : ResponseWord::Unknown;
}

const Column& responseColumn(const Table& table, const ResponseOptions& options) {
  if (options.column) return table.column(*options.column);
  std::vector<const Column*> named;
  std::vector<const Column*> others;
  for (const Column& column : table.columns) {
    const int levels = sizeOf(column.levels());
    if (levels < 2 || levels > mostResponseLevels) continue;
    const bool isNamed = contains(lowerCase(column.name), "respon") ||
                         hasAnyOf(wordsOf(column.name), {"bor", "recist", "orr"}) || squashed(column.name) == "pcr";
    (isNamed ? named : others).push_back(&column);
  }
  if (named.size() == 1) return *named[0];
  if (named.empty() && others.empty()) refuse("The clinical table has no column that could hold a response.");
  std::vector<Answer> answers;
  for (const Column* column : named.empty() ? others : named) {
    answers.push_back({column->name, listed(column->levels(), mostResponseLevels), {{"response", column->name}}});
  }
  ask("Which column holds the response?", std::move(answers));
}

[[noreturn]] void askForResponders(const Column& column, const Names& levels) {
  if (sizeOf(levels) > mostResponseLevels) {
    refuse(column.name, " has ", withCommas(sizeOf(levels)), " different values, but a response is yes or no.");
  }
  std::vector<Answer> answers;
  answers.reserve(levels.size());
  for (const std::string& level : levels) {
    answers.push_back(
        {level, counted(std::ranges::count(column.text, level), "sample"), {{"responseValues", Names{level}}}});
  }
  ask(message("Which value of ", column.name, " counts as a response?"), std::move(answers));
}

ResponseCoding responseCodingOf(const Column& column, const Names& given) {
  const Names levels = column.levels();
  if (sizeOf(levels) < 2) refuse(column.name, " has fewer than two different values, so there is nothing to predict.");
  const auto among = [](const Names& names, const std::string& name) {
    return std::ranges::count(names, lowerCase(name), lowerCase) > 0;
  };
  for (const std::string& value : given) {
    if (!among(levels, value))
      refuse(column.name, " has no value ", inQuotes(value), ". It has ", listed(levels, 20), ".");
  }
  ResponseCoding coding{column.name};
  for (const std::string& level : levels) {
    const ResponseWord word = responseWordOf(level);
    if (given.empty() && word == ResponseWord::Unknown) askForResponders(column, levels);
    if (given.empty() ? word == ResponseWord::Response : among(given, level)) {
      coding.responders.push_back(level);
    } else if (word != ResponseWord::NotEvaluable) {
      coding.others.push_back(level);
    }
  }
  if (given.empty() && (coding.responders.empty() || coding.others.empty())) askForResponders(column, levels);
  return coding;
}

}  // namespace

void ResponseOptions::describe(OptionSheet& sheet) {
  sheet.add("response", column, "Response", "The column that says whether each patient responded.").column();
  sheet
      .add("responseValues", values, "Values meaning a response",
           "By default yes, 1, responder, CR, PR, pCR and the like.")
      .advanced();
}

ModelOutcome ModelOutcome::select(std::span<const int> subjects) const {
  return {pick(rows, subjects), followUp.select(subjects), endpoint, response, eventValues, ties};
}

int ModelOutcome::limitingEvents() const {
  const int events = followUp.eventCount();
  return response ? std::min(events, size() - events) : events;
}

void ModelOutcome::requireEvents(int least, std::string_view purpose) const {
  if (limitingEvents() >= least) return;
  const int events = followUp.eventCount();
  if (response) {
    refuse("Of the ", counted(size(), "patient"), ", ", events, " responded and ", size() - events, " did not. ",
           purpose, " needs at least ", least, " of each.");
  }
  refuse("There ", events == 1 ? "is " : "are ", events == 0 ? "no events" : counted(events, "event"), " in ",
         endpoint->event, " among the ", counted(size(), "patient"), ". ", purpose, " needs at least ", least, ".");
}

bool ModelOutcome::isReadFrom(const std::string& column) const {
  return response ? column == response->column
                  : column == endpoint->time || column == endpoint->event || column == endpoint->lastContact;
}

Handle<Likelihood> ModelOutcome::likelihood(const std::vector<Indices>& strata) const {
  if (response) return std::make_shared<LogisticLikelihood>(followUp.events);
  return std::make_shared<CoxLikelihood>(followUp, ties, strata);
}

ModelOutcome survivalOutcome(const Table& table, const OutcomeOptions& options, Ties ties,
                             std::span<const int> eligible, Notes& notes) {
  Outcome read = readOutcome(table, chooseEndpoints(table, options.time, options.event)[0], options, eligible, notes);
  return {
      std::move(read.rows), std::move(read.followUp), std::move(read.endpoint), {}, std::move(read.eventValues), ties};
}

ModelOutcome responseOutcome(const Table& table, const ResponseOptions& options, std::span<const int> eligible,
                             Notes& notes) {
  const Column& column = responseColumn(table, options);
  const ResponseCoding coding = responseCodingOf(column, options.values);
  const auto responded = [&](int row) { return std::ranges::count(coding.responders, column.text[row]) > 0; };
  Indices usable;
  std::ranges::copy_if(eligible, std::back_inserter(usable), [&](int row) {
    return responded(row) || std::ranges::count(coding.others, column.text[row]) > 0;
  });
  if (const int unknown = sizeOf(eligible) - sizeOf(usable); unknown > 0) {
    notes.push_back(message("Left out ", counted(unknown, "sample"), " whose ", column.name, " is not known."));
  }
  ModelOutcome outcome{.rows = oncePerPatient(table, usable, notes), .response = coding};
  std::ranges::sort(outcome.rows, {},
                    [&](int row) { return std::pair(!responded(row), std::string_view(table.ids[row])); });
  for (const int row : outcome.rows) {
    outcome.followUp.times.push_back(responded(row) ? 0 : 1);
    outcome.followUp.events.push_back(responded(row) ? 1 : 0);
  }
  notes.push_back(message("In ", column.name, ", a response is ", listed(coding.responders), ", against ",
                          listed(coding.others), ": ", outcome.followUp.eventCount(), " of the ",
                          counted(outcome.size(), "patient"), " analysed."));
  return outcome;
}

}  // namespace exprism
