#include "markers/shuffle_check.h"

#include <cmath>
#include <set>

#include "base/parallel.h"
#include "base/random.h"
#include "base/simd.h"
#include "base/summary.h"

namespace exprism {
namespace {

/// Genes are tested side by side, one in each lane of so many vectors.
constexpr int vectorsOfGenes = 4;
constexpr int genesAtOnce = vectorsOfGenes * simd::lanes<float>;

struct ShuffledGroup {
  /// The observations of the smaller group.
  Indices members;
  /// The squared length of what the design's other terms leave of its indicator.
  float squares;
};

/// Distinct ones, without the true grouping.
std::vector<ShuffledGroup> shuffledGroups(const GeneModel& model, const Indices& members, int draws) {
  const GroupDesign& design = model.design;
  std::vector<double> labels(design.size());
  for (const int member : members) labels[member] = 1;
  std::set<Indices> seen;
  std::vector<ShuffledGroup> groups;
  Random random(1);
  for (int draw = 0; draw < draws; ++draw) {
    for (int block = 0, begin = 0; block < sizeOf(design.blockEnds); begin = design.blockEnds[block++]) {
      random.shuffle(std::span(labels).subspan(begin, design.blockEnds[block] - begin));
    }
    // Of two equal groups, either stands for the other.
    const double side = 2 * sizeOf(members) == design.size() ? labels[0] : 1;
    Indices drawn = indicesWhere(design.size(), [&](int i) { return labels[i] == side; });
    if (!seen.insert(drawn).second) continue;
    std::vector<double> indicator = labels;
    const GeneFit fit = model.unweighted.fit(indicator);
    const double beside = fit.residual.variance * fit.residual.degrees;
    if (beside < 1e-9) continue;
    const double squares = beside + fit.difference * fit.difference / fit.unscaledVariance;
    groups.push_back({std::move(drawn), static_cast<float>(squares)});
  }
  return groups;
}

/// A few genes, with the blocks and covariates taken out of their values and the group left in.
class GeneBatch {
 public:
  GeneBatch(const GeneModel& model, const VariancePrior& prior, double leastStrength)
      : model_(model),
        prior_(prior),
        least_(leastStrength),
        fitter_(model),
        values_(model.design.size(), genesAtOnce) {}

  void load(int begin, int end) {
    begin_ = begin;
    bars_.fill(HUGE_VALF);
    for (int lane = 0; lane < end - begin; ++lane) {
      const GeneFit fit = fitter_.fit(begin + lane).fit;
      if (std::isnan(fit.difference) || !(prior_.posterior(fit.residual) > 0)) continue;
      const std::span<double> values = fitter_.residuals();
      if (model_.voom) model_.unweighted.fit(values);
      simd::addScaled(values.data(), model_.unweighted.groupDirection().data(),
                      fit.difference / std::sqrt(fit.unscaledVariance), sizeOf(values));
      for (int i = 0; i < sizeOf(values); ++i) values_(i, lane) = static_cast<float>(values[i]);
      // A shuffled group that explains a sum of squares s leaves the posterior variance at whole - slope x s.
      const int degrees = std::max(fit.residual.degrees, 1);
      wholes_[lane] = prior_.posterior({simd::dot(values.data(), values.data(), sizeOf(values)) / degrees, degrees});
      slopes_[lane] = 1 / (prior_.degrees + degrees);
      bars_[lane] = static_cast<float>(least_ * least_ * wholes_[lane] / (1 + least_ * least_ * slopes_[lane]));
    }
  }

  /// Appends each gene that reaches the least strength.
  [[gnu::noinline]] void test(const ShuffledGroup& group, std::vector<PassingGene>& found) const {
    std::array<simd::Vector<float>, vectorsOfGenes> sums{};
    for (const int member : group.members) {
      const float* row = values_.row(member).data();
      for (int k = 0; k < vectorsOfGenes; ++k) sums[k] += simd::load(row + k * simd::lanes<float>);
    }
    std::array<float, genesAtOnce> explained;
    for (int k = 0; k < vectorsOfGenes; ++k) {
      simd::store(&explained[k * simd::lanes<float>], sums[k] * sums[k] / group.squares);
    }
    for (int lane = 0; lane < genesAtOnce; ++lane) {
      if (explained[lane] < bars_[lane]) continue;
      const double variance = std::max(wholes_[lane] - slopes_[lane] * explained[lane], 1e-30);
      found.push_back({begin_ + lane, std::sqrt(explained[lane] / variance)});
    }
  }

 private:
  const GeneModel& model_;
  const VariancePrior& prior_;
  double least_;
  int begin_ = 0;
  GeneFitter fitter_;
  /// One row for each observation.
  Matrix<float> values_;
  std::array<double, genesAtOnce> wholes_{};
  std::array<double, genesAtOnce> slopes_{};
  /// The sum of squares that gives the least strength.
  std::array<float, genesAtOnce> bars_{};
};

/// For each shuffled group, the genes that reach the least strength, strongest first.
std::vector<std::vector<PassingGene>> strengthsByChance(const GeneModel& model, const VariancePrior& prior,
                                                        const std::vector<ShuffledGroup>& groups, double least,
                                                        Progress& progress) {
  constexpr int blockSize = 32 * genesAtOnce;
  const int genes = sizeOf(model.cohort.genes);
  std::vector found(genes / blockSize + 1, std::vector<std::vector<PassingGene>>(groups.size()));
  parallelBlocks(progress, genes, blockSize, [&](int begin, int end) {
    GeneBatch batch(model, prior, least);
    for (int first = begin; first < end; first += genesAtOnce) {
      batch.load(first, std::min(end, first + genesAtOnce));
      for (int k = 0; k < sizeOf(groups); ++k) batch.test(groups[k], found[begin / blockSize][k]);
    }
  });
  std::vector<std::vector<PassingGene>> strengths(groups.size());
  parallelFor(progress, sizeOf(groups), [&](int k) {
    for (const auto& block : found) strengths[k].insert(strengths[k].end(), block[k].begin(), block[k].end());
    std::ranges::sort(strengths[k], std::greater(), &PassingGene::strength);
  });
  return strengths;
}

/// Over the shuffles, of the share of a list that chance would fill, if its genes need to be `lead` times as strong.
Moments falseShare(const std::vector<std::vector<PassingGene>>& byChance, std::span<const PassingGene> list,
                   double lead = 1) {
  std::vector<double> shares(byChance.size());
  std::ranges::transform(byChance, shares.begin(), [&](const std::vector<PassingGene>& genes) {
    const auto weaker =
        std::ranges::upper_bound(genes, list.back().strength / lead, std::greater(), &PassingGene::strength);
    return std::min(1.0, static_cast<double>(weaker - genes.begin()) / sizeOf(list));
  });
  return momentsOf(shares);
}

}  // namespace

std::optional<int> confirmedByShuffling(const GeneModel& model, const VariancePrior& prior,
                                        std::span<const PassingGene> passing, double fdr, Progress& progress,
                                        const ShuffleLimits& limits) {
  const GroupDesign& design = model.design;
  const auto inFirst = design.terms.row(design.terms.rows() - 1);
  Indices members = indicesWhere(design.size(), [&](int i) { return inFirst[i] == 1; });
  if (2 * sizeOf(members) > design.size())
    members = indicesWhere(design.size(), [&](int i) { return inFirst[i] != 1; });
  if (passing.empty() || fdr >= 1 || sizeOf(members) > limits.largestGroup) return {};
  const std::vector<ShuffledGroup> groups = shuffledGroups(model, members, limits.shuffles);
  if (groups.empty()) return {};

  // If no gene differs, the true grouping is one more shuffle, and all of its list is false. Where that alone would use
  // up the rate, as in three against three, coming first is not enough: it must lead the others by a margin.
  const int groupings = sizeOf(groups) + 1;
  const double rate = std::max(fdr, std::min(1.0 / groupings, limits.leastRateOfLead));
  const double allowed = std::max(groupings * rate - 1, std::min((groupings - 1) * rate, limits.shareOfOneShuffle));
  const double lead = std::pow(std::min(groupings * rate, 1.0), -1 / limits.tailIndex);
  auto byChance = strengthsByChance(model, prior, groups, passing.back().strength / lead, progress);
  const bool beatsChance = std::ranges::any_of(std::views::iota(1, sizeOf(passing) + 1), [&](int count) {
    return falseShare(byChance, passing.first(count), lead).mean * sizeOf(groups) <= allowed;
  });
  if (!beatsChance) return 0;
  if (groups.size() == 1) return sizeOf(passing);

  // Genes that do differ also pass in shuffles that resemble the true grouping, which says nothing of false ones.
  std::vector<bool> passes(model.cohort.genes.size());
  for (const PassingGene& gene : passing) passes[gene.row] = true;
  for (auto& genes : byChance) std::erase_if(genes, [&](const PassingGene& gene) { return passes[gene.row]; });
  int count = sizeOf(passing);
  const Moments ofAll = falseShare(byChance, passing);
  if (ofAll.mean - limits.standardErrors * std::sqrt(ofAll.variance / ofAll.count) <= fdr) return count;
  while (count > 0 && falseShare(byChance, passing.first(count)).mean > fdr) --count;
  return count;
}

}  // namespace exprism
