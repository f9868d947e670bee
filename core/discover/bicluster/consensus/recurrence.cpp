#include "discover/bicluster/consensus/recurrence.h"

#include <cmath>

#include "base/parallel.h"
#include "discover/bicluster/consensus/partitions.h"
#include "stats/agreement.h"

namespace exprism::consensus {
namespace {

constexpr PartitionPlan broadPlan{.genes = 2000, .mostClusters = 7, .keepVariances = true};
constexpr int focusGenes = 800;
constexpr int focusClusters = 5;
constexpr int groupsPerRound = 14;
constexpr int firmClusters = 2;

double agreement(const Bitset& a, const Bitset& b) {
  return std::max(adjustedRandIndex(a.common(b), a.count(), b.count(), a.size()), 0.0);
}

/// The clusters of several partitions, each one a vote for a split of the samples.
class Pool {
 public:
  Pool(const Panel& panel, const std::vector<Partition>& partitions, Progress& progress) : panel_(panel) {
    for (const Bitset& cluster : partitions | std::views::join) {
      if (panel.admits(cluster)) clusters_.push_back(cluster);
    }
    agreements_ = Matrix<float>(sizeOf(clusters_), sizeOf(clusters_));
    parallelFor(progress, sizeOf(clusters_), [&](int a) {
      for (int b = 0; b <= a; ++b) {
        agreements_(a, b) = agreements_(b, a) = static_cast<float>(agreement(clusters_[a], clusters_[b]));
      }
    });
    // Weighting by size keeps the many small clusters of fine partitions from outvoting the few large ones.
    for (const Bitset& cluster : clusters_) weights_.push_back(std::sqrt(cluster.count()));
  }

  /// Greedily picks the cluster that most raises every cluster's best agreement with those picked, and replaces it
  /// by the vote of the clusters that gain by it.
  [[nodiscard]] std::vector<Bitset> representatives(int most) const {
    const int count = sizeOf(clusters_);
    std::vector<float> covered(count);
    const auto gain = [&](int leader, int i) {
      return weights_[i] * std::max(agreements_(leader, i) - covered[i], 0.0F);
    };
    std::vector<Bitset> groups;
    for (int round = 0; round < most && count > 0; ++round) {
      std::vector<double> gains(count);
      for (int leader = 0; leader < count; ++leader) {
        for (int i = 0; i < count; ++i) gains[leader] += gain(leader, i);
      }
      const int leader = static_cast<int>(std::ranges::max_element(gains) - gains.begin());
      if (gains[leader] == 0) break;
      std::vector<double> votes(panel_.samples());
      for (int i = 0; i < count; ++i) {
        addVote(votes, clusters_[i], clusters_[leader], gain(leader, i));
        covered[i] = std::max(covered[i], agreements_(leader, i));
      }
      const Bitset group = Bitset::where(panel_.samples(), [&](int j) { return votes[j] > 0; });
      if (panel_.admits(group)) groups.push_back(smallerSide(group));
    }
    return groups;
  }

  /// About how many of the clusters are nearly this group.
  [[nodiscard]] double recurrenceOf(const Bitset& group) const {
    double sum = 0;
    for (const Bitset& cluster : clusters_) sum += std::pow(agreement(group, cluster), 4);
    return sum;
  }

 private:
  /// A cluster votes with whichever of its two sides is nearer to the leader.
  static void addVote(std::vector<double>& votes, const Bitset& cluster, const Bitset& leader, double weight) {
    if (weight == 0) return;
    const bool alike = correlationOf(cluster, leader) > 0;
    for (int j = 0; j < leader.size(); ++j) votes[j] += cluster.test(j) == alike ? weight : -weight;
  }

  const Panel& panel_;
  std::vector<Bitset> clusters_;
  std::vector<double> weights_;
  Matrix<float> agreements_;
};

/// The larger side of the cohort's main division. Two centroids can only draw a flat boundary, which cuts through
/// subtypes; so the division is redrawn along the clusters of the finer partitions.
std::optional<Bitset> mainBodyOf(const Panel& panel, const std::vector<Partition>& partitions, Progress& progress) {
  std::vector<Partition> halvings;
  std::ranges::copy_if(partitions, std::back_inserter(halvings), [](const Partition& p) { return p.size() == 2; });
  const std::vector<Bitset> division = Pool(panel, halvings, progress).representatives(1);
  if (division.empty()) return {};
  std::vector<double> votes(panel.samples());
  for (const Partition& partition : partitions) {
    if (partition.size() < 4) continue;
    for (const Bitset& cluster : partition) {
      const double vote = static_cast<double>(cluster.common(division[0])) / cluster.count() - 0.5;
      for (const int sample : cluster.members()) votes[sample] += vote;
    }
  }
  const Bitset side = Bitset::where(panel.samples(), [&](int j) { return votes[j] > 0; });
  if (!panel.admits(side)) return {};
  return complementOf(smallerSide(side));
}

/// The variable genes that differ most between the firm groups. That leaves out what varies only within them, such as
/// stroma and immune cells, and brings forward what orders them, such as proliferation.
Panel focusOn(const Panel& panel, const std::vector<Bitset>& groups, Progress& progress) {
  const Matrix<float> correlations = panel.correlations(groups, progress);
  const Indices genes(panel.genes.begin(), panel.genes.begin() + std::min(broadPlan.genes, sizeOf(panel.genes)));
  std::vector<float> best(genes.size());
  for (int k = 0; k < correlations.rows(); ++k) {
    for (int i = 0; i < sizeOf(genes); ++i) best[i] = std::max(best[i], std::abs(correlations(k, genes[i])));
  }
  return {panel, pick(genes, strongest(best, std::min(focusGenes, sizeOf(genes) / 2))), progress};
}

}  // namespace

std::vector<RecurrentGroup> recurrentGroups(const Panel& panel, int seed, Progress& progress) {
  std::vector<Partition> partitions = partitionsOf(panel, broadPlan, seed, progress);
  const Pool pool(panel, partitions, progress);
  const std::vector<Bitset> broad = pool.representatives(groupsPerRound);
  std::vector<double> recurrences;
  recurrences.reserve(broad.size());
  for (const Bitset& group : broad) recurrences.push_back(pool.recurrenceOf(group));
  std::vector<Bitset> firm = pick(broad, orderOf(recurrences, std::greater<>()));
  firm.resize(std::min(firmClusters, sizeOf(firm)));
  if (const auto body = mainBodyOf(panel, partitions, progress)) firm.push_back(*body);

  const Panel focus = focusOn(panel, firm, progress);
  const auto refocused =
      partitionsOf(focus, {.genes = focus.unit.rows(), .mostClusters = focusClusters}, seed, progress);
  const std::vector<Bitset> fine = Pool(panel, refocused, progress).representatives(groupsPerRound);
  partitions.insert(partitions.end(), refocused.begin(), refocused.end());

  std::vector<RecurrentGroup> groups;
  if (const auto body = mainBodyOf(panel, partitions, progress)) groups.push_back({*body});
  for (int i = 0; i < groupsPerRound; ++i) {
    if (i < sizeOf(fine)) groups.push_back({fine[i]});
    if (i < sizeOf(broad)) groups.push_back({broad[i], std::ranges::count(firm, broad[i]) > 0});
  }
  return groups;
}

}  // namespace exprism::consensus
