#pragma once

#include <map>

#include "base/options.h"
#include "base/variable.h"
#include "discover/findings/candidates.h"
#include "discover/findings/naming.h"
#include "stats/cox.h"

// A short ranked list of what a cohort is made of, joined from biclusters, contexts and activities.
namespace exprism {

struct FindingOptions {
  int most = 15;
  int seed = 1;
  FindingRules rules;

  void describe(OptionSheet& sheet);
};

enum class FindingShape : std::uint8_t { Split, Gradient };
constexpr auto namesOf(FindingShape) { return std::array{"split", "gradient"}; }

/// A bicluster, context or activity that shows a finding.
struct FindingSource {
  FindingMethod method = FindingMethod::Biclusters;
  /// What its method calls it, and its name as a candidate.
  std::string name;
  std::string label;
  /// Of its own score with the finding's.
  double correlation = 1;
};

/// How a finding's members differ from the rest in one clinical column.
struct ClinicalLink {
  std::string column;
  /// The level that the members are richest in; unset for a measurement.
  std::optional<std::string> level;
  /// The share at that level, or the median.
  double members = 0;
  double rest = 0;
  double q = 1;
};

struct ScoreHazard {
  /// For one standard deviation of the score.
  RatioEstimate hazard;
  /// Benjamini and Hochberg's, over the findings.
  double q = 1;
};

struct Finding {
  /// Samples and genes come most typical first.
  Group group;
  FindingKind kind = FindingKind::Unclassified;
  /// In the order of the result's samples: higher in the members, with mean 0 and standard deviation 1.
  std::vector<double> scores;
  /// A split if the scores leave a clear gap.
  FindingShape shape = FindingShape::Gradient;
  /// The share of variance that membership explains in its best genes.
  double strength = 0;
  /// The overlap of its members with those drawn afresh in held-out halves of the samples.
  double stability = 0;
  /// Its `name` is the one that the genes gave, whatever the user calls it.
  Naming naming;
  std::vector<FindingMethod> methods;
  /// The one that it was drawn from, then the variants folded under it.
  std::vector<FindingSource> sources;
  /// Filled from clinical data, which neither form nor rank a finding. Strongest first.
  std::vector<ClinicalLink> associations;
  std::optional<ScoreHazard> survival;
};

struct FindingOutcome {
  std::string label;
  int patients = 0;
  int events = 0;
};

struct Findings {
  Names samples;
  /// Most telling first, and likely artefacts last. No two have the same name.
  std::vector<Finding> findings;
  /// Positions in `samples`, with like samples side by side.
  Indices order;
  /// The scores again, for other analyses to test by name.
  std::vector<VariableSet> variables;
  /// How many biclusters, contexts and activities were compared.
  int candidates = 0;
  /// The clinical values of `samples`, for one table of everything.
  std::vector<Column> clinical;
  /// What the hazard ratios refer to.
  std::optional<FindingOutcome> outcome;
  Notes notes;
};

struct FindingInputs {
  Handle<Cohort> cohort;
  /// Each is found with default options unless given.
  std::optional<std::vector<Group>> biclusters;
  std::optional<std::vector<Group>> contexts;
  /// For the names. The Hallmark sets also give the activities.
  NamingSets sets;
  /// The user's names, by the names that the findings would have had.
  std::map<std::string, std::string> names;
};

/// Reads no clinical data.
Findings findFindings(const FindingInputs& inputs, const FindingOptions& options, Progress& progress);

}  // namespace exprism
