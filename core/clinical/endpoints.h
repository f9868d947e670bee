#pragma once

#include "base/data.h"

namespace exprism {

/// The columns that hold one outcome, such as overall survival.
struct Endpoint {
  /// In words where the columns use a well-known abbreviation, else the time column's name.
  std::string label;
  std::string time;
  std::string event;
  /// Where `time` is filled only for the dead, as in the Genomic Data Commons: the column for everyone else.
  std::optional<std::string> lastContact;
  /// Days, weeks, months or years, if the time column's name says.
  std::optional<std::string> unit;
};

/// Pairs time and event columns by their names, overall survival first.
std::vector<Endpoint> findEndpoints(const Table& table);

/// The one endpoint meant if either column is named, else all that are found. Refuses if there is none.
std::vector<Endpoint> chooseEndpoints(const Table& table, const std::optional<std::string>& time,
                                      const std::optional<std::string>& event);

}  // namespace exprism
