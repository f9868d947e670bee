#pragma once

#include "clinical/membership.h"
#include "clinical/outcome.h"
#include "stats/cox.h"

namespace exprism {

struct SurvivalOptions {
  OutcomeOptions outcome;
  std::optional<std::string> by;
  std::vector<double> at;
  std::optional<std::string> focus;

  void describe(OptionSheet& sheet);
};

/// The estimate at a time the user asked about; undefined after the last follow-up.
struct SurvivalAtTime {
  double time = 0;
  int atRisk = 0;
  std::optional<double> survival;
  std::optional<double> lower;
  std::optional<double> upper;
};

/// The patients outside a group, and the log-rank test between them and it.
struct SurvivalOfRest {
  int n = 0;
  int events = 0;
  std::optional<double> median;
  double chiSquared = 0;
  double p = 1;
  /// Benjamini and Hochberg's false discovery rate over the groups.
  double q = 1;
  /// Of the group against the rest; undefined where either has no events.
  std::optional<HazardRatio> hazard;
  /// Only for the group in focus and the few with the smallest p.
  std::optional<SurvivalCurve> curve;
};

struct GroupSurvival {
  std::string name;
  int n = 0;
  int events = 0;
  /// Undefined where survival never falls to a half.
  std::optional<double> median;
  std::optional<double> medianLower;
  std::optional<double> medianUpper;
  /// Undefined for an empty group or one that holds everyone.
  std::optional<SurvivalOfRest> rest;
  std::vector<SurvivalAtTime> at;
  SurvivalCurve curve;
};

struct EndpointSummary {
  Endpoint endpoint;
  int n = 0;
  int events = 0;
  std::optional<ChiSquaredTest> logRank;
  /// For each group, without curves.
  std::vector<std::optional<SurvivalOfRest>> againstRest;
};

struct SurvivalResult {
  /// Among all the groups, or between a single group and the rest. Undefined if groups overlap.
  std::optional<ChiSquaredTest> logRank;
  std::vector<GroupSurvival> groups;
  bool overlapping = false;
  Endpoint endpoint;
  std::vector<EventValue> eventValues;
  int n = 0;
  int events = 0;
  double confidence = 0;
  /// The tests for every endpoint analysed. The fields above describe the first.
  std::vector<EndpointSummary> endpoints;
  Notes notes;
};

/// With no groups, the one curve of all patients.
SurvivalResult compareSurvival(const GroupedInputs& inputs, const SurvivalOptions& options, Progress& progress);

}  // namespace exprism
