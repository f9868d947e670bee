#pragma once

#include "base/error.h"
#include "io/gene_directory.h"
#include "prepare/transforms.h"

namespace exprism {

enum class ProbeRule : std::uint8_t { HighestVariance, CorrelatedMedian };
constexpr auto namesOf(ProbeRule) { return std::array{"highest-variance", "correlated-median"}; }

enum class CountMethod : std::uint8_t { Tmm, Cpm };
constexpr auto namesOf(CountMethod) { return std::array{"tmm", "cpm"}; }

enum class Normals : std::uint8_t { SetAside, Keep };
constexpr auto namesOf(Normals) { return std::array{"set-aside", "keep"}; }

enum class BatchCorrection : std::uint8_t { Auto, None, Centre, Combat };
constexpr auto namesOf(BatchCorrection) { return std::array{"auto", "none", "centre", "combat"}; }

struct PrepareInputs {
  Handle<Cohort> cohort;
  std::optional<Handle<GeneDirectory>> directory;
  std::optional<Handle<Table>> probeMap;
  /// Only the genes of these sets are kept.
  std::optional<Handle<GeneSets>> geneList;
  /// Only the samples that its ids name are kept.
  std::optional<Handle<Table>> sampleList;
};

struct PrepareOptions {
  bool log = true;
  CountMethod counts = CountMethod::Tmm;
  std::optional<int> smallestGroup;
  Normals normals = Normals::SetAside;
  bool quantiles = false;
  BatchCorrection batchCorrection = BatchCorrection::Auto;
  std::optional<std::string> batch;
  Names protect;
  std::optional<GeneCentring> centreGenes;
  std::optional<std::string> within;
  std::optional<int> keepTopGenes;
  double dropVarianceBelow = 0;
  double dropMissingAbove = 1;
  bool impute = false;
  std::optional<std::string> subsetBy;
  Names subsetLevels;
  ProbeRule probes = ProbeRule::HighestVariance;
  double probeCorrelation = 0.8;
  bool keepIds = false;
  bool currentSymbols = false;
  /// For the join that comes before.
  Names tableCohorts;

  void describe(OptionSheet& sheet);
};

/// What was done about batches.
struct Correction {
  BatchCorrection method = BatchCorrection::None;
  std::string batch;
  Names protect;
};

struct Prepared {
  Handle<Cohort> cohort;
  /// One row for each sample; it may have no columns.
  Handle<Table> clinical;
  Scale scale = Scale::Log;
  int geneCount = 0;
  int sampleCount = 0;
  Names normalsSetAside;
  std::optional<Correction> correction;
  Notes notes;
};

/// Shares the cohort's matrix if nothing changes; otherwise makes one copy and works in it.
Prepared prepare(const PrepareInputs& inputs, const PrepareOptions& options, Progress& progress);

}  // namespace exprism
