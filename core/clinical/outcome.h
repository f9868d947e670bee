#pragma once

#include "base/options.h"
#include "clinical/endpoints.h"
#include "clinical/events.h"
#include "io/dates.h"
#include "stats/survival.h"

namespace exprism {

/// The options that all survival analyses share.
struct OutcomeOptions {
  std::optional<std::string> time;
  std::optional<std::string> event;
  Names eventValues;
  Names censoredValues;
  std::optional<std::string> lastContact;
  std::optional<std::string> startDate;
  std::optional<DateOrder> dateOrder;
  bool allowMissingTimes = false;
  double confidence = 0.95;

  void describe(OptionSheet& sheet);
};

/// One endpoint, read from a clinical table.
struct Outcome {
  Endpoint endpoint;
  std::vector<EventValue> eventValues;
  FollowUp followUp;
  /// The table row of each subject.
  Indices rows;
};

/// Of the usable rows, one for each patient: the primary tumour. Other samples never stand in for an unusable one.
Indices oncePerPatient(const Table& table, std::span<const int> usable, Notes& notes);

/// The endpoint's event column; or, if it has none, one made from who has a time of the event.
Column statusColumnOf(const Table& table, const Endpoint& endpoint);

/// Takes each patient once, by the primary tumour, and of those the ones among `eligible` with a time and an event.
/// Subjects with equal times are ordered by name, so that the order of the rows changes no digit.
Outcome readOutcome(const Table& table, const Endpoint& endpoint, const OutcomeOptions& options,
                    std::span<const int> eligible, Notes& notes);

}  // namespace exprism
