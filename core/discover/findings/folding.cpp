#include "discover/findings/folding.h"

#include <cmath>

#include "base/simd.h"
#include "discover/findings/specificity.h"

namespace exprism {
namespace {

/// Scores are standardised already.
double scoreCorrelation(const FindingCandidate& a, const FindingCandidate& b) {
  return simd::dot(a.scores.data(), b.scores.data(), sizeOf(a.scores)) / (sizeOf(a.scores) - 1.0);
}

/// Counts the candidates that nearly repeat a split, itself among them.
double supportOf(const FindingCandidate& candidate, const std::vector<FindingCandidate>& candidates) {
  double support = 0;
  for (const FindingCandidate& other : candidates)
    support += std::pow(correlationOf(candidate.members, other.members), 4);
  return support;
}

/// The share of one's variance that the other explains: of the scores, or of membership where both leave a gap.
double redundancyOf(const FindingCandidate& a, const FindingCandidate& b) {
  const bool splits = std::min(a.boundary.gap, b.boundary.gap) > 0;
  return std::pow(splits ? correlationOf(a.members, b.members) : scoreCorrelation(a, b), 2);
}

/// The bands of one chromosome arm count as one topic.
bool shareTopic(const Naming& a, const Naming& b) {
  if (a.kind != FindingKind::Region || b.kind != FindingKind::Region) return a.topic == b.topic;
  const auto armOf = [](const std::string& band) { return band.substr(0, band.find_first_of("pq") + 1); };
  return armOf(*a.topic) == armOf(*b.topic);
}

class Folder {
 public:
  Folder(const std::vector<FindingCandidate>& candidates, const std::vector<Naming>& names, const FindingRules& rules)
      : candidates_(candidates), names_(names), rules_(rules) {}

  void add(int candidate) {
    CandidateFamily* closest = nullptr;
    std::pair<bool, double> best{false, -1};
    for (CandidateFamily& family : families) {
      const double likeness = std::abs(scoreCorrelation(candidates_[candidate], candidates_[family.head]));
      if (const std::pair match(repeats(candidate, family.head, likeness), likeness); match > best) {
        best = match;
        closest = &family;
      }
    }
    // An activity whose best genes are not those of any known set says nothing by itself.
    const bool mayLead = candidates_[candidate].method != FindingMethod::Activities || names_[candidate].topic;
    if (closest != nullptr && (best.first || !hasOwnGenes(candidates_[candidate]))) {
      closest->variants.push_back(candidate);
    } else if (mayLead) {
      families.push_back({candidate});
    }
  }

  std::vector<CandidateFamily> families;

 private:
  /// Two cuts of one gradient are one finding wherever they lie. Two splits along one axis are two findings, as basal
  /// tumours are within those that lack the oestrogen receptor.
  [[nodiscard]] bool repeats(int candidate, int head, double likeness) const {
    const FindingCandidate& a = candidates_[candidate];
    const FindingCandidate& b = candidates_[head];
    const bool named = names_[candidate].topic && names_[head].topic;
    if (named && shareTopic(names_[candidate], names_[head]) && likeness >= rules_.sameTopic) return true;
    if (std::min(a.boundary.gap, b.boundary.gap) <= 0 && likeness >= rules_.sameScore) return true;
    if (!a.isSplit && !names_[candidate].topic && names_[head].topic && likeness >= rules_.sameAsNamed) return true;
    return std::abs(correlationOf(a.members, b.members)) >= (named ? rules_.sameScore : rules_.sameSamples);
  }

  /// The overlap of two findings has no genes of its own.
  [[nodiscard]] bool hasOwnGenes(const FindingCandidate& candidate) const {
    const auto first = candidate.markers | std::views::take(rules_.strengthGenes);
    const auto own = std::ranges::count_if(first, [&](const SignedGene& marker) {
      return std::ranges::all_of(families, [&](const CandidateFamily& family) {
        return std::abs(candidate.correlations[marker.gene]) >
               std::abs(candidates_[family.head].correlations[marker.gene]);
      });
    });
    return static_cast<double>(own) >= rules_.ownGenes * sizeOf(first);
  }

  const std::vector<FindingCandidate>& candidates_;
  const std::vector<Naming>& names_;
  const FindingRules& rules_;
};

}  // namespace

std::vector<CandidateFamily> foldCandidates(const std::vector<FindingCandidate>& candidates,
                                            const std::vector<Naming>& names, const FindingRules& rules,
                                            Progress& progress) {
  Folder folder(candidates, names, rules);
  std::vector<double> merits(candidates.size());
  for (int k = 0; k < sizeOf(merits); ++k) merits[k] = candidates[k].strength * (names[k].topic ? rules.namedBonus : 1);
  for (const int candidate : orderOf(merits, std::greater<>())) {
    progress.check();
    folder.add(candidate);
  }
  return std::move(folder.families);
}

std::vector<CandidateFamily> rankFamilies(const std::vector<CandidateFamily>& families,
                                          const std::vector<FindingCandidate>& candidates, const FindingRules& rules) {
  std::vector<double> merits;
  merits.reserve(families.size());
  for (const CandidateFamily& family : families) {
    const FindingCandidate& head = candidates[family.head];
    merits.push_back(std::pow(head.prominence, 2) * head.strength * specificityOf(head.correlations) *
                     std::pow(supportOf(head, candidates), rules.supportPower) * family.stability *
                     (head.isSplit ? rules.splitBonus : 1));
  }
  std::vector<double> novelty(families.size(), 1);
  Indices order = allIndices(sizeOf(families));
  for (auto next = order.begin(); next != order.end(); ++next) {
    std::iter_swap(next,
                   std::ranges::max_element(next, order.end(), {}, [&](int i) { return merits[i] * novelty[i]; }));
    for (const int later : std::span(next + 1, order.end())) {
      const double redundancy = redundancyOf(candidates[families[*next].head], candidates[families[later].head]);
      novelty[later] = std::min(novelty[later], 1 - redundancy);
    }
  }
  return pick(families, order);
}

}  // namespace exprism
