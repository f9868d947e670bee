#pragma once

#include "api/command.h"
#include "replication/stability.h"

namespace exprism {

struct ResampledInputs {
  Handle<Cohort> cohort;
};

template <class Options>
struct ResampledOptions {
  ResamplingOptions resampling;
  Options analysis;

  void describe(OptionSheet& sheet) {
    resampling.describe(sheet);
    analysis.describe(sheet);
  }
};

struct FoundGroups {
  std::vector<Group> groups;
  /// Empty if the method has no lighter search for resamples.
  ResampleSearch lighter;
};

/// Finds groups with a method's default options.
using DefaultFinder = std::vector<Group> (*)(const Cohort& cohort, int seed, Progress& progress);

/// By the name of the analysis.
std::map<std::string, DefaultFinder>& groupMethods();

/// A way to find groups in a cohort, with options that have a `seed`. Defining one at namespace scope adds a command
/// that measures the stability of its groups, and lets `freeze` run it.
template <class Options, FoundGroups (*find)(const Cohort&, const Options&, Progress&)>
class GroupMethod {
 public:
  GroupMethod(const char* analysis, const char* stabilityCommand, const char* stabilitySummary)
      : stability_(Role::Analysis, stabilityCommand, stabilitySummary, resample) {
    groupMethods()[analysis] = [](const Cohort& cohort, int seed, Progress& progress) {
      Options options;
      options.seed = seed;
      return find(cohort, options, progress).groups;
    };
  }

 private:
  static FindingStability resample(const ResampledInputs& inputs, const ResampledOptions<Options>& options,
                                   Progress& progress) {
    auto [groups, search] = find(*inputs.cohort, options.analysis, progress);
    if (options.resampling.wholeSearch) search = {};
    if (!search.find) {
      search.find = [&](const Cohort& part, Progress& inner) { return find(part, options.analysis, inner).groups; };
    }
    return stabilityOf(*inputs.cohort, groups, search, options.resampling, options.analysis.seed, progress);
  }

  Command stability_;
};

}  // namespace exprism
