#pragma once

#include "base/data.h"

namespace exprism {

/// The columns that hold one outcome, such as overall survival.
struct Endpoint {
  /// In words where the columns name a well-known endpoint, else the time column's name.
  std::string label;
  /// Durations or dates.
  std::string time;
  /// The same as `time` if there is no such column, and the patients with a time are those who had the event.
  std::string event;
  /// Where `time` is that of the event only, as in the Genomic Data Commons: the column for everyone else.
  std::optional<std::string> lastContact;
  /// Days, weeks, months or years, if the table says.
  std::optional<std::string> unit;
  /// Where times are dates: the column that they are counted from.
  std::optional<std::string> start;
};

/// The pairs of time and event that the table settles, overall survival first.
std::vector<Endpoint> findEndpoints(const Table& table);

/// The one endpoint meant if either column is named, else all that are found. Asks if the table leaves the pair open,
/// and refuses if it has no candidates.
std::vector<Endpoint> chooseEndpoints(const Table& table, const std::optional<std::string>& time,
                                      const std::optional<std::string>& event);

/// The columns of dates that follow-up could begin at.
Names startingDates(const Table& table);

}  // namespace exprism
