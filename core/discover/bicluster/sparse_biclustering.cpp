#include "discover/bicluster/sparse_biclustering.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"
#include "cluster/kmeans.h"

namespace exprism {
namespace {

constexpr int kMeansRestarts = 20;
constexpr int mostCycles = 1000;

/// The groups of the genes, or of the samples.
struct Partition {
  Partition(const Matrix<float>& lines, Indices start)
      : lines(&lines),
        groupOf(std::move(start)),
        sizes(std::ranges::max(groupOf) + 1),
        totals(sizeOf(sizes), lines.columns()) {
    for (int line = 0; line < lines.rows(); ++line) add(line, 1);
  }

  void add(int line, int times) {
    sizes[groupOf[line]] += times;
    double* total = &totals(groupOf[line], 0);
    const float* values = &(*lines)(line, 0);
    const double factor = times;
    for (int j = 0; j < totals.columns(); ++j) total[j] += factor * values[j];
  }

  [[nodiscard]] Indices members(int group) const {
    return indicesWhere(sizeOf(groupOf), [&](int line) { return groupOf[line] == group; });
  }

  const Matrix<float>* lines;
  Indices groupOf;
  /// A group that empties stays empty.
  Indices sizes;
  /// The sum of each group's lines.
  Matrix<double> totals;
};

/// This side's groups by the other's.
Matrix<double> blockSums(const Partition& side, const Partition& other) {
  Matrix<double> sums(sizeOf(side.sizes), sizeOf(other.sizes));
  for (int group = 0; group < sums.rows(); ++group) {
    for (int j = 0; j < side.totals.columns(); ++j) sums(group, other.groupOf[j]) += side.totals(group, j);
  }
  return sums;
}

Matrix<double> shrunkMeans(const Partition& side, const Partition& other, double lambda) {
  Matrix<double> means = blockSums(side, other);
  for (int k = 0; k < means.rows(); ++k) {
    for (int r = 0; r < means.columns(); ++r) {
      const int cells = side.sizes[k] * other.sizes[r];
      means(k, r) = cells == 0 ? 0 : std::copysign(std::max(std::abs(means(k, r)) - lambda, 0.0), means(k, r)) / cells;
    }
  }
  return means;
}

/// Moves each line to the group whose means fit it best. Returns whether any moved.
bool regroup(Partition& side, const Partition& other, double lambda) {
  const Matrix<double> means = shrunkMeans(side, other, lambda);
  const Indices groups = indicesWhere(means.rows(), [&](int group) { return side.sizes[group] > 0; });
  bool moved = false;
  for (int line = 0; line < sizeOf(side.groupOf); ++line) {
    int best = 0;
    double least = HUGE_VAL;
    for (const int group : groups) {
      double error = 0;
      for (int r = 0; r < means.columns(); ++r) {
        error += means(group, r) * (other.sizes[r] * means(group, r) - 2 * other.totals(r, line));
      }
      if (error < least) {
        least = error;
        best = group;
      }
    }
    if (best == side.groupOf[line]) continue;
    side.add(line, -1);
    side.groupOf[line] = best;
    side.add(line, 1);
    moved = true;
  }
  return moved;
}

struct Chequerboard {
  Partition genes;
  Partition samples;
  double lambda = 0;
  bool converged = false;

  void fit(Progress& progress) {
    for (int cycle = 0; cycle < mostCycles && !converged; ++cycle) {
      const bool genesMoved = regroup(genes, samples, lambda);
      converged = !regroup(samples, genes, lambda) && !genesMoved;
      progress.check();
    }
  }

  /// Of a refit in which each surviving block has its plain mean and all the others share one.
  [[nodiscard]] double bic(double squares) const {
    const Matrix<double> sums = blockSums(genes, samples);
    const double allCells = 1.0 * sizeOf(genes.groupOf) * sizeOf(samples.groupOf);
    double residual = squares;
    double pooledSum = 0;
    double pooledCells = 0;
    int surviving = 0;
    for (int k = 0; k < sums.rows(); ++k) {
      for (int r = 0; r < sums.columns(); ++r) {
        const int cells = genes.sizes[k] * samples.sizes[r];
        if (cells > 0 && std::abs(sums(k, r)) > lambda) {
          residual -= sums(k, r) * sums(k, r) / cells;
          ++surviving;
        } else {
          pooledSum += sums(k, r);
          pooledCells += cells;
        }
      }
    }
    if (pooledCells > 0) residual -= pooledSum * pooledSum / pooledCells;
    return allCells * std::log(std::max(residual, 1e-10 * squares)) + surviving * std::log(allCells);
  }
};

/// A block with the sum of its cells.
struct Patch {
  Indices genes;
  Indices samples;
  double sum = 0;

  [[nodiscard]] double cells() const { return 1.0 * sizeOf(genes) * sizeOf(samples); }
  [[nodiscard]] double mean() const { return sum / cells(); }
};

std::vector<Patch> survivingPatches(const Chequerboard& board) {
  const Matrix<double> sums = blockSums(board.genes, board.samples);
  std::vector<Patch> patches;
  for (int k = 0; k < sums.rows(); ++k) {
    for (int r = 0; r < sums.columns(); ++r) {
      if (board.genes.sizes[k] == 0 || board.samples.sizes[r] == 0 || std::abs(sums(k, r)) <= board.lambda) continue;
      patches.push_back({board.genes.members(k), board.samples.members(r), sums(k, r)});
    }
  }
  return patches;
}

/// With more groups than the data hold, k-means cuts real biclusters into pieces. This joins pieces that have the same
/// members on one side and means within a quarter of each other.
void joinPatches(std::vector<Patch>& patches, Indices Patch::* shared, Indices Patch::* pooled) {
  std::ranges::stable_sort(patches, std::greater<>(), [](const Patch& patch) { return std::abs(patch.mean()); });
  std::vector<Patch> joined;
  for (Patch& patch : patches) {
    const auto host = std::ranges::find_if(joined, [&](const Patch& other) {
      return other.*shared == patch.*shared && patch.mean() / other.mean() > 0.75;
    });
    if (host == joined.end()) {
      joined.push_back(std::move(patch));
      continue;
    }
    std::ranges::copy(patch.*pooled, std::back_inserter((*host).*pooled));
    std::ranges::sort((*host).*pooled);
    host->sum += patch.sum;
  }
  patches = std::move(joined);
}

Partition startingGroups(const Matrix<float>& lines, int groups, int seed, Progress& progress) {
  const KMeansSettings settings{.clusters = std::min(groups, lines.rows()), .restarts = kMeansRestarts, .seed = seed};
  Progress inner = progress.nested();
  return {lines, kMeans(lines, settings, inner).labels};
}

}  // namespace

void SparseBcOptions::describe(OptionSheet& sheet) {
  const Names sparse{"sparse-bc"};
  sheet.add("geneGroups", geneGroups, "Gene groups", "The most groups to split the genes into.")
      .between(2, 100)
      .when("method", sparse);
  sheet.add("sampleGroups", sampleGroups, "Sample groups", "The most groups to split the samples into.")
      .between(2, 100)
      .when("method", sparse);
  sheet.add("lambdas", lambdas, "Penalties", "The penalties that BIC chooses from; by default scaled to the data.")
      .atLeast(0)
      .advanced()
      .when("method", sparse);
  sheet.add("joinBlocks", joinBlocks, "Join blocks", "Reports blocks in one row or column with like means as one.")
      .advanced()
      .when("method", sparse);
}

BlockSearch searchSparseBc(const Matrix<float>& values, const SparseBcOptions& options, int seed, Progress& progress) {
  progress.stage("Grouping genes and samples");
  const Moments all = momentsOf(values.cells());
  const double sd = std::sqrt(all.variance);
  Matrix<float> byGene = values;
  for (float& value : byGene.cells()) value -= static_cast<float>(all.mean);
  const Matrix<float> bySample = byGene.transposed();
  const Chequerboard start{startingGroups(byGene, options.geneGroups, seed, progress),
                           startingGroups(bySample, options.sampleGroups, seed, progress)};

  std::vector<double> lambdas = options.lambdas;
  if (lambdas.empty()) {
    const double chanceSum = sd * std::sqrt(1.0 * all.count / options.geneGroups / options.sampleGroups);
    for (const double multiple : {0, 1, 2, 4, 8, 16}) lambdas.push_back(multiple * chanceSum);
  }
  progress.stage("Fitting block means", sizeOf(lambdas));
  const auto fitAt = [&](double lambda) {
    Chequerboard board = start;
    board.lambda = lambda;
    board.fit(progress);
    return board;
  };
  std::vector<double> bics(lambdas.size());
  parallelFor(progress, sizeOf(lambdas), [&](int i) {
    bics[i] = fitAt(lambdas[i]).bic(all.variance * (all.count - 1));
    progress.advance();
  });
  const auto lowest = std::ranges::min_element(bics);
  const Chequerboard best = fitAt(lambdas[lowest - bics.begin()]);

  BlockSearch search{.scoreName = "Block z-score",
                     .converged = best.converged,
                     .settings = {{"lambda", best.lambda}, {"bic", *lowest}}};
  std::vector<Patch> patches = survivingPatches(best);
  if (options.joinBlocks) {
    joinPatches(patches, &Patch::genes, &Patch::samples);
    joinPatches(patches, &Patch::samples, &Patch::genes);
  }
  for (const Patch& patch : patches) {
    const double shrunk = std::copysign(std::abs(patch.sum) - best.lambda, patch.sum) / patch.cells();
    search.blocks.push_back({.genes = patch.genes,
                             .samples = patch.samples,
                             .score = std::abs(patch.sum) / std::sqrt(patch.cells()) / sd,
                             .details = {{"mean", all.mean + shrunk}}});
  }
  sortByScore(search.blocks);
  markDownGenes(values, search.blocks, progress);
  return search;
}

}  // namespace exprism
