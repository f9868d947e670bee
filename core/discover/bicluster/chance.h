#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/bitset.h"
#include "discover/bicluster/bicluster.h"

// Whether a bicluster is more than a search would find in independent genes, given the stronger ones.
namespace exprism {

enum class ChanceFilter : std::uint8_t { Significance, Robustness, None };
constexpr auto namesOf(ChanceFilter) { return std::array{"significance", "robustness", "none"}; }

/// A way in which genes might vary across the samples.
struct SamplePattern {
  /// Centred and of unit length; all 0 if it sets no samples apart.
  std::vector<float> contrast;
  /// The logarithm of the number of such patterns that a search could have chosen from.
  double logChoices = 0;
};

/// The group against the rest.
SamplePattern patternOf(const Bitset& group);

/// A pattern passes if more genes follow it than would follow the best of all possible patterns, were each gene
/// shuffled on its own. The bound holds for any search. It uses ranks, so that outliers cannot pass.
class ChanceTest {
 public:
  /// Refers to the values, genes by samples, which must outlive it. They may be a choice from more genes.
  explicit ChanceTest(const Matrix<float>& values, int genesOffered = 0);

  /// `correlations` are those of every gene with the pattern, and 0 for genes that are not to count.
  [[nodiscard]] bool passes(const SamplePattern& pattern, std::span<const float> correlations);

  /// The same, and accepts a pattern that passes. From then on, a gene that follows this pattern better than the one
  /// being tested counts only with its partial correlation. Otherwise the genes of one real bicluster would vouch for
  /// any set of samples that overlaps it.
  bool admit(const SamplePattern& pattern, std::span<const float> correlations);
  void forgetAccepted();

 private:
  /// Van der Waerden's scores of a gene, centred. Worked out when first needed.
  const std::vector<float>& normalScores(int gene);
  /// As a z-score, given one accepted contrast, whose correlation with the pattern is `overlap`.
  [[nodiscard]] double rankStatistic(int gene, const SamplePattern& pattern, int given, double overlap);

  const Matrix<float>& values_;
  int genesOffered_;
  std::vector<std::vector<float>> normalScores_;
  /// The normal score of each rank from 1, in steps of a half.
  std::vector<float> scoreOfRank_;
  /// The first is all 0, and stands for none.
  std::vector<std::vector<float>> accepted_;
  /// For each gene: the accepted contrast that it follows best, and its correlation with that.
  Indices followed_;
  std::vector<float> explained_;
};

/// Goes through the blocks in order, and drops those whose own genes do not pass. Returns how many it dropped.
int dropChanceBlocks(const Matrix<float>& values, std::vector<Block>& blocks, Progress& progress);

}  // namespace exprism
