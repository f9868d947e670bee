#include "discover/partition/search.h"

#include <cmath>
#include <map>
#include <memory>

#include "discover/bicluster/consensus/consensus.h"
#include "discover/findings/specificity.h"
#include "discover/partition/bases.h"
#include "discover/partition/gradient_null.h"
#include "stats/agreement.h"

namespace exprism::partition {
namespace {

Indices samplesToShow(const Vote& vote, int most) {
  std::vector<std::pair<int, double>> keys;
  keys.reserve(vote.labels.size());
  for (int j = 0; j < sizeOf(vote.labels); ++j) keys.emplace_back(vote.labels[j], -vote.confidence[j]);
  const Indices order = orderOf(keys);
  Indices shown(std::min(most, sizeOf(order)));
  for (int i = 0; i < sizeOf(shown); ++i) shown[i] = order[static_cast<int>((i + 0.5) * sizeOf(order) / sizeOf(shown))];
  return shown;
}

struct Basis {
  Ensemble ensemble;
  std::shared_ptr<const GradientNull> null;
};

class Search {
 public:
  Search(const Cohort& cohort, const SearchMatrix& matrix, ClassCounts counts, const PartitionSettings& settings,
         int seed, Progress& progress)
      : counts_(counts),
        settings_(settings),
        seed_(seed),
        variable_(cappedVariableGenes(matrix.values, settings, progress)),
        correlations_(variable_, progress) {
    using enum PartitionBasis;
    const std::vector<Block> biclusters = searchConsensus(matrix.values, seed, progress).blocks;
    progress.stage("Finding principal components");
    Progress inner = progress.nested();
    const auto withOwnNull = [&](const Ensemble& ensemble) {
      return Basis{ensemble, std::make_shared<GradientNull>(ensemble.components, counts.fewest, counts.most, settings,
                                                            seed, inner)};
    };
    bases_[VariableGenes] = withOwnNull(ensembleOfVariableGenes(matrix.values, variable_, biclusters, settings, inner));
    if (const auto ensemble = ensembleOfProgrammes(cohort, matrix, settings, inner))
      bases_[Programmes] = withOwnNull(*ensemble);
    if (biclusters.empty()) return;
    Basis& tiling = bases_[Biclusters] = bases_[VariableGenes];
    tiling.ensemble.runs = settings.tilingRuns;
    tiling.ensemble.start = startFromTiling(correlations_, biclusters, variable_.columns(), settings, inner);
  }

  PartitionSearch run(Progress& progress) const {
    std::int64_t runs = 0;
    for (int classes = counts_.fewest; classes <= counts_.most; ++classes) {
      for (const PartitionBasis kind : basesFor(classes)) runs += bases_.at(kind).ensemble.runs;
    }
    progress.stage("Dividing the samples", runs);
    PartitionSearch result;
    std::vector<Candidate> candidates;
    for (int classes = counts_.fewest; classes <= counts_.most; ++classes) {
      const bool fewerMayBeReal = counts_.given || std::ranges::any_of(result.tried, &PartitionEvidence::supported);
      std::vector<Candidate> some;
      for (const PartitionBasis kind : basesFor(classes)) {
        for (Candidate& candidate : candidatesOf(kind, classes, fewerMayBeReal, progress)) {
          if (!repeatsVariableGenes(candidate, some)) some.push_back(std::move(candidate));
        }
      }
      if (some.empty()) continue;
      const auto order = [&](const Candidate& one) { return std::tuple(mayLead(one), isReportable(one), one.rank); };
      result.tried.push_back(std::ranges::max_element(some, {}, order)->evidence);
      std::ranges::move(some, std::back_inserter(candidates));
    }
    result.chosen = distinctAmong(std::move(candidates));
    return result;
  }

 private:
  [[nodiscard]] std::vector<PartitionBasis> basesFor(int classes) const {
    std::vector<PartitionBasis> kinds;
    for (const auto& [kind, basis] : bases_) {
      // A tiling of two classes would only be a bicluster and the rest.
      if (kind != PartitionBasis::Biclusters || classes > 2) kinds.push_back(kind);
    }
    return kinds;
  }

  /// Tilings recur because their starts do, so only the null can speak for one.
  [[nodiscard]] bool isReportable(const Candidate& candidate) const {
    return candidate.evidence.supported || (counts_.given && candidate.basis != PartitionBasis::Biclusters);
  }

  /// Nor does a tiling decide whether there are classes, or how many.
  [[nodiscard]] bool mayLead(const Candidate& candidate) const {
    return counts_.given || candidate.basis != PartitionBasis::Biclusters;
  }

  [[nodiscard]] double meanSpecificity(const Vote& vote, Progress& progress) const {
    const Matrix<float> markers = correlations_.of(classesOf(vote.labels), progress);
    double sum = 0;
    for (int c = 0; c < vote.classes; ++c) sum += specificityOf(markers.row(c));
    return sum / vote.classes;
  }

  /// The partitions into so many classes that recur on one basis.
  std::vector<Candidate> candidatesOf(PartitionBasis kind, int classes, bool fewerMayBeReal, Progress& progress) const {
    const auto& [ensemble, null] = bases_.at(kind);
    const std::vector<Indices> runs = ensemble.run(classes, settings_, seed_, progress);
    std::vector<Candidate> candidates;
    for (Vote& vote : recurringPartitions(runs, ensemble.runs, settings_, progress)) {
      if (vote.classes != classes) continue;
      const double gain = null->gainOf(vote.labels, classes);
      const bool supported =
          vote.stability >= settings_.leastStability && null->isBeatenBy(vote, fewerMayBeReal, progress);
      Candidate candidate{.basis = kind,
                          .evidence = {classes, vote.stability, gain, null->limit(classes), supported},
                          .rank = vote.support * meanSpecificity(vote, progress),
                          .shown = samplesToShow(vote, settings_.mostShown)};
      // Between numbers of classes, support alone would favour few, and gain alone many.
      if (!counts_.given) candidate.rank *= std::sqrt(std::max(0.0, gain - null->expected(classes)));
      candidate.together = consensusMatrix(runs, candidate.shown);
      candidate.vote = std::move(vote);
      candidates.push_back(std::move(candidate));
    }
    return candidates;
  }

  /// The other bases only add what the variable genes miss, since more genes draw better boundaries.
  [[nodiscard]] bool repeatsVariableGenes(const Candidate& candidate, const std::vector<Candidate>& earlier) const {
    return std::ranges::any_of(earlier, [&](const Candidate& other) {
      return other.basis == PartitionBasis::VariableGenes && isReportable(other) && areSame(other, candidate);
    });
  }

  [[nodiscard]] bool areSame(const Candidate& a, const Candidate& b) const {
    return adjustedRandIndex(a.vote.labels, b.vote.labels) > settings_.sameAgreement;
  }

  /// The best that each add something to every better one.
  [[nodiscard]] std::vector<Candidate> distinctAmong(std::vector<Candidate> candidates) const {
    std::ranges::stable_sort(candidates, std::greater<>(), &Candidate::rank);
    std::erase_if(candidates, [&](const Candidate& candidate) { return !isReportable(candidate); });
    const auto first = std::ranges::find_if(candidates, [&](const Candidate& one) { return mayLead(one); });
    if (first == candidates.end()) return {};
    std::rotate(candidates.begin(), first, first + 1);
    std::vector<Candidate> chosen;
    for (Candidate& candidate : candidates) {
      const auto covers = [&](const Candidate& better) {
        return areSame(better, candidate) ||
               !(counts_.given || bases_.at(candidate.basis).null->addsTo(candidate.vote, better.vote));
      };
      if (sizeOf(chosen) == settings_.mostPartitions) break;
      if (std::ranges::none_of(chosen, covers)) chosen.push_back(std::move(candidate));
    }
    return chosen;
  }

  ClassCounts counts_;
  const PartitionSettings& settings_;
  int seed_;
  Matrix<float> variable_;
  GroupCorrelations correlations_;
  std::map<PartitionBasis, Basis> bases_;
};

}  // namespace

PartitionSearch searchPartitions(const Cohort& cohort, const SearchMatrix& matrix, ClassCounts counts,
                                 const PartitionSettings& settings, int seed, Progress& progress) {
  return Search(cohort, matrix, counts, settings, seed, progress).run(progress);
}

}  // namespace exprism::partition
