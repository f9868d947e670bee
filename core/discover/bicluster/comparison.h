#pragma once

#include "discover/bicluster/biclusters.h"
#include "discover/bicluster/capture.h"

// Several biclustering methods side by side on one cohort.
namespace exprism {

enum class ComparisonSettings : std::uint8_t { Defaults, Paper };
constexpr auto namesOf(ComparisonSettings) { return std::array{"defaults", "paper"}; }

struct BiclusterComparisonOptions {
  /// Empty for all.
  Names methods;
  ComparisonSettings settings = ComparisonSettings::Defaults;
  /// Classes are scored only if a column is named.
  CaptureOptions capture;
  GeneScaling normalise = GeneScaling::Centre;
  int seed = 1;

  void describe(OptionSheet& sheet);
};

struct BiclusterSize {
  std::string name;
  int genes = 0;
  int samples = 0;
};

struct ComparedMethod {
  BiclusterMethod method = BiclusterMethod::ApIsa;
  std::vector<BiclusterSize> biclusters;
  double effectiveNumber = 0;
  std::optional<SubtypeCapture> capture;
  bool converged = true;
};

struct BiclusterComparison {
  std::vector<ComparedMethod> methods;
  /// The genes that every method searched.
  int genesUsed = 0;
  Notes notes;
};

BiclusterComparison compareBiclusterMethods(const Cohort& cohort, const BiclusterComparisonOptions& options,
                                            Progress& progress);

/// Each cell is shared among the biclusters that hold it: k disjoint ones count as k, and k identical ones as 1.
double effectiveNumber(const Biclusters& found, const Names& samples, Progress& progress);

}  // namespace exprism
