#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/data.h"
#include "base/error.h"
#include "discover/contexts/options.h"
#include "discover/contexts/states.h"

// Context-specific gene networks (Nasser and others 2011).
namespace exprism {

struct ContextMotif {
  int samples = 0;
  int passengers = 0;
  double p = 1;
  double q = 1;
};

/// One gene, measured against the samples of its context.
struct ContextGene {
  std::string gene;
  GeneState state = GeneState::High;
  double conditioning = 0;
  double crosstalk = 0;
  double p = 1;
  /// Where it drives one of the context's motifs.
  std::optional<ContextMotif> motif;
};

struct ContextLink {
  std::string driver;
  std::string passenger;
  double conditioning = 0;
  double crosstalk = 0;
  double p = 1;
};

struct Context {
  /// Genes and samples come most typical first.
  Group group;
  /// The sum over its genes of -log10 p times the Jaccard index with its samples. It ranks, and is no test.
  double score = 0;
  int motifs = 0;
  /// The smallest of its motifs' q-values.
  double q = 1;
  int folded = 0;
  /// In the order of `genes`, and of `samples`.
  std::vector<ContextGene> members;
  std::vector<float> likelihoods;
  /// Each driver's closest passengers, out of `pairs` in all.
  std::vector<ContextLink> links;
  int pairs = 0;
};

/// How many were left after each step.
struct ContextCounts {
  int samples = 0;
  int genes = 0;
  int genesUsed = 0;
  int drivers = 0;
  int motifs = 0;
  int significantMotifs = 0;
  int clusters = 0;
  int largeEnough = 0;
  /// After folding, and before the limit on their number.
  int distinct = 0;
};

/// Jaccard distances between the contexts.
struct ContextDistances {
  Matrix<float> between;
  std::optional<double> mean;
};

/// Why no context was found.
struct BindingLimit {
  /// The option to change, or "samples".
  std::string option;
  std::string explanation;
};

struct Contexts {
  /// Best first.
  std::vector<Context> contexts;
  std::optional<BindingLimit> limit;
  ContextCounts counts;
  int minSamples = 0;
  Scale scale = Scale::Log;
  double pi0 = 1;
  ContextDistances geneDistances;
  ContextDistances sampleDistances;
  bool converged = true;
  /// The genes that were searched: the universe for enrichment.
  Names genesUsed;
  Notes notes;
};

Contexts findContexts(const Cohort& cohort, const ContextOptions& options, Progress& progress);

struct ContextSearch {
  Contexts found;
  /// For a quicker search of some of the same samples: its options, and the only genes that it needs, if not all.
  ContextOptions forResamples;
  Names genesInPlay;
};

ContextSearch searchContexts(const Cohort& cohort, const ContextOptions& options, Progress& progress);

}  // namespace exprism
