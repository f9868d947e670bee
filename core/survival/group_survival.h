#pragma once

#include "clinical/cut.h"
#include "clinical/outcome.h"
#include "regression/random_signatures.h"
#include "stats/cox.h"
#include "stats/log_rank.h"

namespace exprism {

enum class SurvivalTest : std::uint8_t { Auto, ChiSquared };
constexpr auto namesOf(SurvivalTest) { return std::array{"auto", "chi-squared"}; }

enum class SurvivalTimeUnit : std::uint8_t { Days, Weeks, Months, Years };
constexpr auto namesOf(SurvivalTimeUnit) { return std::array{"days", "weeks", "months", "years"}; }

struct SurvivalOptions {
  OutcomeOptions outcome;
  std::optional<std::string> by;
  Cut cut = Cut::Median;
  std::vector<double> cutAt;
  std::vector<double> at;
  std::optional<SurvivalTimeUnit> atUnit;
  std::optional<std::string> focus;
  SurvivalTest test = SurvivalTest::Auto;
  int seed = 1;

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

/// The others of a group's own population, and the log-rank test between them and it.
struct SurvivalOfRest {
  int n = 0;
  int events = 0;
  std::optional<double> median;
  double chiSquared = 0;
  double p = 1;
  LogRankMethod method = LogRankMethod::ChiSquared;
  /// Benjamini and Hochberg's false discovery rate over the groups.
  double q = 1;
  /// Of the group against the rest; undefined where either has no events.
  std::optional<RatioEstimate> hazard;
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

/// A Cox model of a number as it stands, uncut.
struct SurvivalTrend {
  double sd = 0;
  /// Undefined if the number orders the events perfectly.
  std::optional<RatioEstimate> perSd;
  ChiSquaredTest likelihoodRatio;
  /// Over a half if higher values go with earlier events.
  double concordance = 0.5;
};

struct EndpointSummary {
  Endpoint endpoint;
  int n = 0;
  int events = 0;
  std::optional<LogRankTest> logRank;
  /// For each group, without curves.
  std::vector<std::optional<SurvivalOfRest>> againstRest;
  std::optional<SurvivalTrend> trend;
};

struct SurvivalResult {
  /// What the groups are levels or parts of, if a variable was named.
  std::optional<std::string> variable;
  /// These three are for a number that was cut.
  std::optional<SurvivalTrend> trend;
  std::vector<double> cuts;
  std::optional<BestCut> bestCut;
  std::optional<RandomSignatures> random;
  /// Among all the groups, or between a single group and the rest. Undefined if groups overlap.
  std::optional<LogRankTest> logRank;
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
SurvivalResult compareSurvival(const GroupsAndVariables& inputs, const SurvivalOptions& options, Progress& progress);

}  // namespace exprism
