#include "discover/bicluster/consensus/recurrence.h"

#include <cmath>
#include <optional>

#include "base/parallel.h"
#include "discover/bicluster/consensus/clusterings.h"
#include "stats/agreement.h"

namespace exprism::consensus {
namespace {

double agreement(const Bitset& a, const Bitset& b) {
  return std::max(adjustedRandIndex(a.common(b), a.count(), b.count(), a.size()), 0.0);
}

/// The clusters of several clusterings, each one a vote for a split of the samples.
class Pool {
 public:
  Pool(const Panel& panel, const std::vector<Clustering>& clusterings, Progress& progress) : panel_(panel) {
    for (const Bitset& cluster : clusterings | std::views::join) {
      if (panel.admits(cluster)) clusters_.push_back(cluster);
    }
    agreements_ = Matrix<float>(sizeOf(clusters_), sizeOf(clusters_));
    parallelFor(progress, sizeOf(clusters_), [&](int a) {
      for (int b = 0; b <= a; ++b) {
        agreements_(a, b) = agreements_(b, a) = static_cast<float>(agreement(clusters_[a], clusters_[b]));
      }
    });
  }

  /// Greedily picks the cluster that most raises every cluster's best agreement with those picked, and replaces it
  /// by the vote of the clusters that gain by it.
  [[nodiscard]] std::vector<Bitset> representatives(int most) const {
    const int count = sizeOf(clusters_);
    std::vector<float> covered(count);
    const auto gain = [&](int leader, int i) { return std::max(agreements_(leader, i) - covered[i], 0.0F); };
    std::vector<Bitset> groups;
    for (int round = 0; round < most && count > 0; ++round) {
      std::vector<double> gains(count);
      for (int leader = 0; leader < count; ++leader) {
        for (int i = 0; i < count; ++i) gains[leader] += gain(leader, i);
      }
      const int leader = static_cast<int>(std::ranges::max_element(gains) - gains.begin());
      if (gains[leader] == 0) break;
      std::vector<double> votes(panel_.samples());
      double total = 0;
      for (int i = 0; i < count; ++i) {
        total += addVote(votes, clusters_[i], clusters_[leader], gain(leader, i));
        covered[i] = std::max(covered[i], agreements_(leader, i));
      }
      const Bitset group = panel_.settings.voting
                               ? Bitset::where(panel_.samples(), [&](int j) { return 2 * votes[j] > total; })
                               : clusters_[leader];
      if (panel_.admits(group)) groups.push_back(smallerSide(group));
    }
    return groups;
  }

 private:
  /// A cluster votes with whichever of its two sides is nearer to the leader. Returns what its members were given.
  static double addVote(std::vector<double>& votes, const Bitset& cluster, const Bitset& leader, double weight) {
    if (weight == 0) return 0;
    const double signedWeight = correlationOf(cluster, leader) > 0 ? weight : -weight;
    for (const int sample : cluster.members()) votes[sample] += signedWeight;
    return signedWeight;
  }

  const Panel& panel_;
  std::vector<Bitset> clusters_;
  Matrix<float> agreements_;
};

/// The larger side of the cohort's main division. Two centroids can only draw a flat boundary, which cuts through
/// subtypes; so the division is redrawn along the clusters of the finer clusterings.
std::optional<Bitset> majorityOf(const Panel& panel, const std::vector<Clustering>& clusterings, Progress& progress) {
  std::vector<Clustering> halvings;
  std::ranges::copy_if(clusterings, std::back_inserter(halvings), [](const Clustering& p) { return p.size() == 2; });
  const std::vector<Bitset> division = Pool(panel, halvings, progress).representatives(1);
  if (division.empty()) return {};
  std::vector<double> votes(panel.samples());
  for (const Clustering& clustering : clusterings) {
    if (sizeOf(clustering) < panel.settings.fewestFineClasses) continue;
    for (const Bitset& cluster : clustering) {
      const double vote = static_cast<double>(cluster.common(division[0])) / cluster.count() - 0.5;
      for (const int sample : cluster.members()) votes[sample] += vote;
    }
  }
  const Bitset side = Bitset::where(panel.samples(), [&](int j) { return votes[j] > 0; });
  if (!panel.admits(side)) return {};
  return complementOf(smallerSide(side));
}

}  // namespace

std::vector<Bitset> recurrentGroups(const Panel& panel, int seed, Progress& progress) {
  const std::vector<Clustering> clusterings = clusteringsOf(panel, seed, progress);
  std::vector<Bitset> groups = Pool(panel, clusterings, progress).representatives(panel.settings.representatives);
  if (!panel.settings.majority) return groups;
  if (auto majority = majorityOf(panel, clusterings, progress)) groups.insert(groups.begin(), std::move(*majority));
  return groups;
}

}  // namespace exprism::consensus
