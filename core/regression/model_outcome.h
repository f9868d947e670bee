#pragma once

#include "clinical/outcome.h"
#include "stats/cox.h"

// What a model predicts: the time to an event, or whether a patient responds.
namespace exprism {

struct ResponseOptions {
  std::optional<std::string> column;
  Names values;

  void describe(OptionSheet& sheet);
};

/// How a column was read as yes or no. Values in neither list were left out.
struct ResponseCoding {
  std::string column;
  Names responders;
  Names others;
};

struct ModelOutcome {
  /// The table row of each subject.
  Indices rows;
  /// A response is an event at time 0, and the others last to time 1, so that concordance is the area under the ROC
  /// curve.
  FollowUp followUp;
  /// One of these two is set.
  std::optional<Endpoint> endpoint;
  std::optional<ResponseCoding> response;
  std::vector<EventValue> eventValues;
  Ties ties = Ties::Efron;

  [[nodiscard]] int size() const { return sizeOf(rows); }
  /// The positions must ascend.
  [[nodiscard]] ModelOutcome select(std::span<const int> subjects) const;
  /// What limits the size of a model: the events, or the rarer of the two responses.
  [[nodiscard]] int limitingEvents() const;
  /// Refuses if there are fewer, saying what they are needed for.
  void requireEvents(int least, std::string_view purpose) const;
  [[nodiscard]] bool isReadFrom(const std::string& column) const;
  [[nodiscard]] Handle<Likelihood> likelihood(const std::vector<Indices>& strata = {}) const;
};

ModelOutcome survivalOutcome(const Table& table, const OutcomeOptions& options, Ties ties,
                             std::span<const int> eligible, Notes& notes);
/// Asks where the column, or the values that mean a response, are not evident.
ModelOutcome responseOutcome(const Table& table, const ResponseOptions& options, std::span<const int> eligible,
                             Notes& notes);

/// For analyses of either kind of outcome: survival, unless a response column is named.
struct EitherOutcome {
  OutcomeOptions survival;
  ResponseOptions response;

  void describe(OptionSheet& sheet) {
    survival.describe(sheet);
    response.describe(sheet);
  }
  [[nodiscard]] ModelOutcome read(const Table& table, Ties ties, std::span<const int> eligible, Notes& notes) const {
    return response.column ? responseOutcome(table, response, eligible, notes)
                           : survivalOutcome(table, survival, ties, eligible, notes);
  }
};

}  // namespace exprism
