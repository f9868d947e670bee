#include "cluster/hierarchical.h"

#include "base/error.h"
#include "base/simd.h"

namespace exprism {
namespace {

constexpr float gone = std::numeric_limits<float>::infinity();

/// The cluster in slot `absorbed` joins the one in slot `kept`.
struct Merge {
  int kept;
  int absorbed;
  float absorbedShare;
  float height;
};

/// The Lance-Williams update. Written as a step from one distance to the other, so that equal ones stay equal.
template <Linkage linkage>
float combine(float kept, float absorbed, float absorbedShare) {
  return linkage == Linkage::Complete ? simd::max(kept, absorbed) : kept + absorbedShare * (absorbed - kept);
}

/// The first position of the least value.
[[gnu::noinline]] int positionOfLeast(std::span<const float> values) {
  constexpr int block = 4 * simd::lanes<float>;
  const int count = sizeOf(values);
  float least = gone;
  int where = 0;
  const auto scan = [&](int begin, int end) {
    for (int i = begin; i < end; ++i) {
      if (values[i] < least) least = values[where = i];
    }
  };
  int i = 0;
  for (; i + block <= count; i += block) {
    const float* at = values.data() + i;
    const auto low =
        simd::min(simd::min(simd::load(at), simd::load(at + 4)), simd::min(simd::load(at + 8), simd::load(at + 12)));
    if (__builtin_reduce_or(low < least) != 0) scan(i, i + block);
  }
  scan(i, count);
  return where;
}

/// The nearest-neighbour chain. A merge would change a column of the matrix, at a cache miss for each cell.
/// Instead each row replays the merges it has missed when it is next read.
template <Linkage linkage>
class NeighbourChain {
 public:
  explicit NeighbourChain(Matrix<float> distances)
      : distances_(std::move(distances)), sizes_(distances_.rows(), 1), replayed_(distances_.rows()) {}

  std::vector<Merge> run(Progress& progress) {
    struct Link {
      int slot;
      float distance;
    };
    std::vector<Link> chain;
    while (sizeOf(merges_) + 1 < distances_.rows()) {
      if (chain.empty()) chain.push_back({0, gone});
      const Link tip = chain.back();
      const auto row = currentRow(tip.slot);
      const int nearest = positionOfLeast(row);
      // Two rows may round one distance differently, so being in the chain already also ends it.
      if (row[nearest] < tip.distance && std::ranges::find(chain, nearest, &Link::slot) == chain.end()) {
        chain.push_back({nearest, row[nearest]});
        continue;
      }
      const int previous = chain[chain.size() - 2].slot;
      merge(std::min(previous, tip.slot), std::max(previous, tip.slot), tip.distance);
      chain.resize(chain.size() - 2);
      progress.advance();
    }
    return std::move(merges_);
  }

 private:
  [[gnu::noinline]] std::span<float> currentRow(int slot) {
    const auto row = distances_.row(slot);
    for (const Merge& merge : std::span(merges_).subspan(replayed_[slot])) {
      row[merge.kept] = combine<linkage>(row[merge.kept], row[merge.absorbed], merge.absorbedShare);
      row[merge.absorbed] = gone;
    }
    replayed_[slot] = sizeOf(merges_);
    row[slot] = gone;
    return row;
  }

  [[gnu::noinline]] void merge(int kept, int absorbed, float height) {
    float* __restrict target = currentRow(kept).data();
    const float* __restrict source = currentRow(absorbed).data();
    sizes_[kept] += sizes_[absorbed];
    const float share = static_cast<float>(sizes_[absorbed]) / sizes_[kept];
    for (int i = 0, count = distances_.rows(); i < count; ++i) {
      const float combined = combine<linkage>(target[i], source[i], share);
      target[i] = target[i] == gone ? gone : combined;
    }
    merges_.push_back({kept, absorbed, share, height});
    replayed_[kept] = sizeOf(merges_);
  }

  Matrix<float> distances_;
  Indices sizes_;
  Indices replayed_;
  std::vector<Merge> merges_;
};

Dendrogram dendrogramOf(std::vector<Merge> merges, int count) {
  // Rounding must not put a merge below one that it contains.
  std::vector<float> heightOf(count, -gone);
  for (Merge& merge : merges) {
    merge.height = heightOf[merge.kept] = std::max({merge.height, heightOf[merge.kept], heightOf[merge.absorbed]});
  }
  std::ranges::stable_sort(merges, {}, &Merge::height);

  Dendrogram tree;
  Indices nodeOf = allIndices(count);
  for (const Merge& merge : merges) {
    tree.left.push_back(std::min(nodeOf[merge.kept], nodeOf[merge.absorbed]));
    tree.right.push_back(std::max(nodeOf[merge.kept], nodeOf[merge.absorbed]));
    nodeOf[merge.kept] = count + sizeOf(tree.heights);
    tree.heights.push_back(merge.height);
  }
  for (Indices pending{nodeOf[0]}; !pending.empty();) {
    const int node = pending.back();
    pending.pop_back();
    if (node < count) {
      tree.order.push_back(node);
    } else {
      pending.insert(pending.end(), {tree.right[node - count], tree.left[node - count]});
    }
  }
  return tree;
}

}  // namespace

Dendrogram linkDistances(Matrix<float> distances, Linkage linkage, Progress& progress) {
  const int count = distances.rows();
  if (count == 0) return {};
  if (!(std::ranges::max(distances.row(0)) < gone)) refuse("The values are too large to measure distances between.");
  progress.stage("Linking clusters", count - 1);
  return dendrogramOf(linkage == Linkage::Average
                          ? NeighbourChain<Linkage::Average>(std::move(distances)).run(progress)
                          : NeighbourChain<Linkage::Complete>(std::move(distances)).run(progress),
                      count);
}

Dendrogram linkRows(Matrix<float> points, Distance distance, Linkage linkage, Progress& progress) {
  if (points.rows() > mostClusteredItems) {
    refuse("Hierarchical clustering takes at most ", withCommas(mostClusteredItems), " items, not ",
           withCommas(points.rows()), ".");
  }
  progress.stage("Measuring distances");
  Matrix<float> distances = pairwiseDistances(std::move(points), distance, progress);
  return linkDistances(std::move(distances), linkage, progress);
}

}  // namespace exprism
