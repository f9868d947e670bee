#pragma once

#include <functional>

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"
#include "base/progress.h"

// Whether an analysis finds the same groups again when some of the samples are left out.
namespace exprism {

struct ResamplingOptions {
  int resamples = 20;
  double overlap = 0.7;
  bool wholeSearch = false;

  void describe(OptionSheet& sheet);
};

struct StableFinding {
  Group group;
  /// The share of resamples in which it was found again.
  double recurrence = 0;
  /// The mean overlap with its best match, found again or not.
  double overlap = 0;
  /// In the order of `samples`: the share of the resamples that held the sample in which its best match did too.
  std::vector<float> firmness;
  /// In the order of `genes`: the share of resamples in which its best match held the gene.
  std::vector<float> geneFirmness;
};

struct FindingStability {
  std::vector<StableFinding> findings;
  Names samples;
  /// Findings by samples: firmness for members and outsiders alike.
  Matrix<float> membership;
  int resamples = 0;
  Notes notes;
};

/// Several calls may run at once.
using GroupFinder = std::function<std::vector<Group>(const Cohort&, Progress&)>;

/// How resamples are searched, once the whole cohort has been.
struct ResampleSearch {
  GroupFinder find;
  /// The only genes that they need, if not all.
  Names genes;
};

/// Searches four fifths of the samples, again and again, and looks for each of the findings in what that returns.
FindingStability stabilityOf(const Cohort& cohort, const std::vector<Group>& findings, const ResampleSearch& search,
                             const ResamplingOptions& options, int seed, Progress& progress);

/// Of biclusters, contexts and the like.
template <class Finding>
std::vector<Group> asGroups(const std::vector<Finding>& findings) {
  std::vector<Group> groups;
  groups.reserve(findings.size());
  for (const Finding& finding : findings) groups.push_back(finding.group);
  return groups;
}

}  // namespace exprism
