#pragma once

#include "base/data.h"
#include "base/options.h"
#include "discover/bicluster/bicluster.h"
#include "discover/bicluster/cheng_church.h"
#include "discover/bicluster/consensus/settings.h"
#include "discover/bicluster/isa_search.h"
#include "discover/bicluster/las.h"
#include "discover/bicluster/search_matrix.h"
#include "discover/bicluster/sparse_biclustering.h"
#include "discover/bicluster/ssvd.h"

// One entry to every biclustering method.
namespace exprism {

enum class BiclusterMethod : std::uint8_t { Consensus, ApIsa, Isa, Las, ChengChurch, Ssvd, SparseBc };
constexpr auto namesOf(BiclusterMethod) {
  return std::array{"consensus", "ap-isa", "isa", "las", "cc", "ssvd", "sparse-bc"};
}

struct BiclusterOptions {
  BiclusterMethod method = BiclusterMethod::Consensus;
  std::optional<int> count;
  std::optional<int> searchGenes;
  GeneScaling normalise = GeneScaling::Centre;
  ChanceFilter filter = ChanceFilter::Significance;
  /// No option sets these.
  ConsensusSettings consensus;
  /// If there are any, consensus seeks modules only among these genes.
  Names moduleGenes;
  IsaOptions isa;
  LasOptions las;
  ChengChurchOptions chengChurch;
  SsvdOptions ssvd;
  SparseBcOptions sparseBc;
  int seed = 1;

  void describe(OptionSheet& sheet);
};

struct Bicluster {
  Group group;
  /// The group's genes that are not among its `down`.
  Names up;
  double score = 0;
  Details details;
};

struct Biclusters {
  BiclusterMethod method = BiclusterMethod::Consensus;
  /// Best first.
  std::vector<Bicluster> biclusters;
  std::string scoreName;
  bool converged = true;
  /// The genes that were searched: the universe for enrichment.
  Names genesUsed;
  int samplesUsed = 0;
  Details settings;
  Notes notes;
};

/// The result does not depend on the names or the order of the cohort's genes and samples.
Biclusters findBiclusters(const Cohort& cohort, const BiclusterOptions& options, Progress& progress);

struct BiclusterSearch {
  Biclusters found;
  /// For a quicker search of some of the same samples: its options, and the only genes that it needs. Where the method
  /// has no such search, the options are those given and there are no genes.
  BiclusterOptions forResamples;
  Names genesInPlay;
};

BiclusterSearch searchBiclusters(const Cohort& cohort, const BiclusterOptions& options, Progress& progress);

}  // namespace exprism
