#pragma once

#include <cstdint>
#include <optional>

#include "base/data.h"

// What the heading of a clinical column says about survival. The values under it have the last word.
namespace exprism {

/// In the order in which endpoints are listed. A heading such as "time" or "status" is Unstated.
enum class EndpointKind : std::uint8_t {
  Unstated,
  Overall,
  DiseaseSpecific,
  DiseaseFree,
  ProgressionFree,
  RelapseFree,
  MetastasisFree,
  DistantRelapseFree,
  EventFree,
  DiseaseFreeInterval,
  ProgressionFreeInterval,
  Biochemical
};

struct OutcomeHeading {
  EndpointKind kind = EndpointKind::Unstated;
  /// In lower case, with run-together words such as "ostime" taken apart.
  Names words;
  /// The words that say nothing of survival, such as the "er" of "er_status", joined.
  std::string rest;
  /// Days, weeks, months or years.
  std::optional<std::string> unit;
  /// "time", a unit, or "follow-up".
  bool time = false;
  bool date = false;
  /// "status", "event", "censor", "alive".
  bool flag = false;
  /// The event itself: "death", "relapse".
  bool event = false;
  /// "last contact", "follow-up".
  bool contact = false;
  /// "survival", "OS", "relapse-free": the endpoint, which may head either its time or its flag.
  bool endpoint = false;
  /// An age, a calendar year, a cause, or the time to something that is no outcome.
  bool unrelated = false;
  /// Its table has CDISC's AVAL, and so follows that standard.
  bool isCdisc = false;
};

/// Words in `ignored` are passed over. A legend in brackets, such as "(0 = alive)", is too.
OutcomeHeading readOutcomeHeading(std::string_view heading, const Names& ignored = {});

/// The heading of each column, without the prefixes and suffixes that most of them share.
std::vector<OutcomeHeading> readOutcomeHeadings(const Table& table);

/// Empty for Unstated.
std::string labelOf(EndpointKind kind);

}  // namespace exprism
