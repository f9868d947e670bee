#include "discover/bicluster/isa.h"

#include <cmath>
#include <cstring>
#include <map>

#include "base/parallel.h"
#include "base/prefetch.h"
#include "base/summary.h"
#include "cluster/pair_products.h"

namespace exprism {
namespace {

using enum MatrixSide;

/// So many rows of a strip fit in the second-level cache, and are used by every signature before the next are read.
constexpr int rowsPerTile = 1536;

/// What stands for 1 in a vector of this length. Coarse vectors are 15 bits long, so their products fit in 32.
template <class T>
double unitFor(double length) {
  return std::is_same_v<T, float> || length == 0 ? 1 : 32767 / length;
}

template <class T>
T roundedTo(float value) {
  return static_cast<T>(std::is_same_v<T, float> ? value : std::nearbyint(value));
}

/// Standardises each column.
template <class T>
[[gnu::noinline]] void fillStrip(const Matrix<float>& columns, T* __restrict target) {
  constexpr int width = Strips<T>::width;
  const int length = columns.rows();
  const float* origins = columns.data();
  std::array<double, width> means{}, scales{};
  for (const float* row = origins; row != origins + length * width; row += width) {
    for (int j = 0; j < width; ++j) {
      const double difference = static_cast<double>(row[j]) - origins[j];
      means[j] += difference;
      scales[j] += difference * difference;
    }
  }
  for (int j = 0; j < width; ++j) {
    const double variance = (scales[j] - means[j] * means[j] / length) / (length - 1);
    scales[j] = variance > 0 ? unitFor<T>(std::sqrt(length)) / std::sqrt(variance) : 0;
    means[j] = origins[j] + means[j] / length;
  }
  for (const float* row = origins; row != origins + length * width; row += width, target += width) {
    for (int j = 0; j < width; ++j) target[j] = roundedTo<T>(static_cast<float>((row[j] - means[j]) * scales[j]));
  }
}

template <class T>
Strips<T> standardisedStrips(const Matrix<float>& values, MatrixSide side, Progress& progress) {
  constexpr int width = Strips<T>::width;
  const BothSides<int> sizes{values.rows(), values.columns()};
  Strips<T> strips(sizes[opposite(side)], sizes[side]);
  parallelFor(progress, strips.count(), [&](int strip) {
    Matrix<float> columns(strips.rows(), width);
    const int first = strip * width;
    const int used = std::min(width, sizes[side] - first);
    const int along = side == Genes ? 1 : values.columns();
    const int across = side == Genes ? values.columns() : 1;
    for (int k = 0; k < strips.rows(); ++k) {
      const float* source = values.data() + k * along + first * across;
      float* target = &columns(k, 0);
      for (int j = 0; j < used; ++j) target[j] = source[j * across];
    }
    fillStrip(columns, strips.cells(strip));
  });
  return strips;
}

template <class T>
BothSides<Strips<T>> stripsOf(const Matrix<float>& values, Progress& progress) {
  return {standardisedStrips<T>(values, Genes, progress), standardisedStrips<T>(values, Samples, progress)};
}

/// The members of one signature that lie in one tile, and where its scores go.
template <class T>
struct TileVisit {
  std::span<const int> members;
  const T* weights;
  /// What a coarse sum is multiplied by.
  float scale;
  float* scores;
};

void addVisit(const Strips<float>& strips, int strip, const TileVisit<float>& visit, const float* start, float* sums) {
  strips.addRows(strip, visit.members, visit.weights, start, sums);
}

/// Two rows at a time are interleaved, and half of the strip's sums fill the registers.
void addVisit(const Strips<std::int16_t>& strips, int strip, const TileVisit<std::int16_t>& visit, const float* start,
              float* sums) {
  constexpr int width = Strips<std::int16_t>::width;
  const int* members = visit.members.data();
  const int count = sizeOf(visit.members);
  for (int half = 0; half < width; half += width / 2) {
    const std::int16_t* cells = strips.cells(strip) + half;
    std::array<ShortPairs, width / 8> totals{};
    const auto addPair = [&](int first, int second, std::int32_t weights) {
      const std::int16_t *upper = cells + first * width, *lower = cells + second * width;
#pragma clang loop unroll(full)
      for (int v = 0; v < width / 16; ++v) {
        const auto a = simd::load(upper + 8 * v), b = simd::load(lower + 8 * v);
        const auto left = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
        const auto right = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
        totals[2 * v] += pairProducts(std::bit_cast<ShortPairs>(left), simd::splat(weights));
        totals[2 * v + 1] += pairProducts(std::bit_cast<ShortPairs>(right), simd::splat(weights));
      }
    };
    for (int k = 0; k + 1 < count; k += 2) {
      std::int32_t weights = 0;
      std::memcpy(&weights, visit.weights + k, sizeof weights);
      addPair(members[k], members[k + 1], weights);
    }
    if (count % 2 == 1) addPair(members[count - 1], 0, static_cast<std::uint16_t>(visit.weights[count - 1]));
#pragma clang loop unroll(full)
    for (int v = 0; v < width / 8; ++v) {
      const auto total = __builtin_convertvector(totals[v], simd::Vector<float>);
      simd::store(sums + half + 4 * v, simd::load(start + half + 4 * v) + visit.scale * total);
    }
  }
}

// Not inlined: WebAssembly engines optimise a function only between calls to it.
template <class T>
[[gnu::noinline]] void scoreTile(const Strips<T>& strips, int strip, bool isFirst,
                                 std::span<const TileVisit<T>> visits) {
  static constexpr std::array<float, Strips<T>::width> zeros{};
  for (const TileVisit<T>& visit : visits) {
    float* scores = visit.scores + strip * Strips<T>::width;
    addVisit(strips, strip, visit, isFirst ? zeros.data() : scores, scores);
  }
}

template <class T>
void scoreStrips(const Strips<T>& strips, std::span<const Signature* const> signatures, Matrix<float>& scores,
                 Progress& progress) {
  constexpr int width = Strips<T>::width;
  const int count = sizeOf(signatures);
  if (scores.rows() < count || scores.columns() != strips.count() * width) {
    scores = Matrix<float>::uninitialised(count, strips.count() * width);
  }
  const int tiles = (strips.rows() + rowsPerTile - 1) / rowsPerTile;
  std::vector<TileVisit<T>> visits(static_cast<std::size_t>(tiles) * count);
  std::vector<std::vector<T>> rounded(count);
  int rowsRead = 0;
  for (int i = 0; i < count; ++i) {
    const Indices& members = signatures[i]->members;
    const T* weights = nullptr;
    float scale = 1;
    if constexpr (std::is_same_v<T, float>) {
      weights = signatures[i]->scores.data();
    } else {
      const auto unit = static_cast<float>(unitFor<T>(signatures[i]->norm()));
      rounded[i].resize(members.size());
      std::ranges::transform(signatures[i]->scores, rounded[i].begin(),
                             [unit](float score) { return roundedTo<T>(score * unit); });
      weights = rounded[i].data();
      scale = static_cast<float>(1 / (unit * unitFor<T>(std::sqrt(strips.rows()))));
    }
    auto begin = members.begin();
    for (int tile = 0; tile < tiles; ++tile) {
      const auto end = std::lower_bound(begin, members.end(), (tile + 1) * rowsPerTile);
      visits[tile * count + i] = {{begin, end}, weights + (begin - members.begin()), scale, &scores(i, 0)};
      begin = end;
    }
    rowsRead += sizeOf(members);
  }
  parallelRows(progress, strips.count(), rowsRead, [&](int strip) {
    for (int tile = 0; tile < tiles; ++tile) {
      const int top = tile * rowsPerTile;
      // In order, which is several times quicker than a miss at each scattered row.
      if (rowsRead > strips.rows() / 2)
        prefetch(strips.cells(strip, top), std::min(rowsPerTile, strips.rows() - top) * width);
      scoreTile<T>(strips, strip, tile == 0, std::span(visits).subspan(tile * count, count));
    }
  });
}

/// The stopping rule that isa2 calls "corx": both sides correlate at 0.99 with those of three steps earlier.
class Settling {
 public:
  bool isReached(const IsaMatrix& matrix, const BothSides<Signature>& signatures, int steps) {
    auto& earlier = recent_[steps % lag];
    const auto isSteady = [&](MatrixSide side) {
      return correlationOf(earlier[side], signatures[side], matrix.size(side)) > 0.99;
    };
    // isa2 cannot stop against its first three steps, which it leaves unscaled.
    if (steps > 2 * lag && isSteady(Samples) && isSteady(Genes)) return true;
    if (steps > lag) earlier = signatures;
    return false;
  }

 private:
  static constexpr int lag = 3;
  std::array<BothSides<Signature>, lag> recent_;
};

/// Large, to share each pass over the matrix, but with no more than 32 MB of scores.
int batchFor(const IsaMatrix& matrix) {
  return std::clamp(8'000'000 / std::max(matrix.size(Genes), matrix.size(Samples)), 16, 384);
}

/// Advances a batch of runs in step, and replaces each as it finishes. The threads share the work of each step, so
/// which runs meet does not depend on how many threads there are.
class Batch {
 public:
  Batch(const IsaMatrix& matrix, std::span<IsaModule> modules, const IsaRules& rules, Progress& progress)
      : matrix_(matrix), modules_(modules), rules_(rules), progress_(progress), leaders_(allIndices(sizeOf(modules))) {}

  void run() {
    for (int next = 0; next < sizeOf(modules_) || !live_.empty();) {
      while (next < sizeOf(modules_) && sizeOf(live_) < batchFor(matrix_)) live_.push_back({next++});
      step(opposite(rules_.seeded));
      step(rules_.seeded);
      if (rules_.joinRuns) join();
      progress_.advance(std::erase_if(
          live_, [&](const Run& run) { return isFinished(modules_[run.index]) || leaders_[run.index] != run.index; }));
    }
    for (int index = 0; index < sizeOf(modules_); ++index) {
      if (leaders_[index] == index) continue;
      modules_[index].signatures = modules_[leaders_[index]].signatures;
      modules_[index].converged = modules_[leaders_[index]].converged;
    }
  }

 private:
  struct Run {
    int index;
    Settling settling;
  };

  /// Runs can meet only if they share their thresholds and their strongest sample.
  using Place = std::pair<BothSides<double>, int>;
  using Places = std::map<Place, Indices>;

  [[nodiscard]] bool isFinished(const IsaModule& module) const {
    return module.converged || module.steps > rules_.maxSteps;
  }

  void step(MatrixSide side) {
    std::vector<const Signature*> sources;
    sources.reserve(live_.size());
    for (const Run& run : live_) sources.push_back(&modules_[run.index].signatures[opposite(side)]);
    matrix_.score(side, sources, scores_[side], progress_);
    parallelRows(progress_, sizeOf(live_), matrix_.size(side), [&](int row) {
      IsaModule& module = modules_[live_[row].index];
      Signature& kept = module.signatures[side];
      keepExtremes(scores_[side].row(row).first(matrix_.size(side)), module.thresholds[side], rules_.directions[side],
                   kept);
      if (side != rules_.seeded) return;
      ++module.steps;
      module.converged =
          kept.members.empty() || live_[row].settling.isReached(matrix_, module.signatures, module.steps);
    });
  }

  /// An earlier run among these whose samples score all but the same; else the run itself.
  [[nodiscard]] int leaderAmong(const Indices& others, int index) const {
    // Ten times closer than the rule by which a run has settled.
    constexpr double same = 0.999;
    const auto found = std::ranges::find_if(others, [&](int other) {
      return other < index && correlationOf(modules_[other].signatures.samples, modules_[index].signatures.samples,
                                            matrix_.size(Samples)) > same;
    });
    return found == others.end() ? index : *found;
  }

  void join() {
    Places running;
    for (const Run& run : live_) {
      const IsaModule& module = modules_[run.index];
      if (module.isEmpty()) continue;
      const auto& [members, scores] = module.signatures.samples;
      const auto strongest = std::ranges::max_element(scores, {}, [](float score) { return std::abs(score); });
      const Place place{module.thresholds, members[strongest - scores.begin()]};
      // A run that has settled by itself keeps its own result.
      if (module.converged) settled_[place].push_back(run.index);
      if (isFinished(module)) continue;
      int& leader = leaders_[run.index];
      leader = leaderAmong(settled_[place], run.index);
      if (leader == run.index) leader = leaderAmong(running[place], run.index);
      if (leader == run.index) running[place].push_back(run.index);
    }
  }

  const IsaMatrix& matrix_;
  std::span<IsaModule> modules_;
  const IsaRules& rules_;
  Progress& progress_;
  /// In order of index.
  std::vector<Run> live_;
  /// For each run, the earlier one that it has joined, or itself.
  Indices leaders_;
  Places settled_;
  BothSides<Matrix<float>> scores_;
};

/// In full and standardised, so that a correlation takes one look-up for each member of the other module.
Matrix<float> standardisedSampleScores(const std::vector<IsaModule>& modules, int samples) {
  Matrix<float> dense(sizeOf(modules), samples);
  for (int i = 0; i < dense.rows(); ++i) {
    const Signature& signature = modules[i].signatures.samples;
    for (int k = 0; k < sizeOf(signature.members); ++k) dense(i, signature.members[k]) = signature.scores[k];
    standardise(dense.row(i));
  }
  return dense;
}

}  // namespace

IsaMatrix::IsaMatrix(const Matrix<float>& values, Progress& progress, IsaPrecision precision)
    : sizes_{values.rows(), values.columns()} {
  if (precision == IsaPrecision::Full) {
    strips_ = stripsOf<float>(values, progress);
  } else {
    strips_ = stripsOf<std::int16_t>(values, progress);
  }
}

void IsaMatrix::score(MatrixSide side, std::span<const Signature* const> signatures, Matrix<float>& scores,
                      Progress& progress) const {
  std::visit([&](const auto& strips) { scoreStrips(strips[side], signatures, scores, progress); }, strips_);
}

std::vector<float> IsaMatrix::score(MatrixSide side, const Signature& signature, Progress& progress) const {
  Matrix<float> scores;
  score(side, std::array{&signature}, scores, progress);
  return {scores.data(), scores.data() + size(side)};
}

void iterateIsa(const IsaMatrix& matrix, std::span<IsaModule> modules, const IsaRules& rules, Progress& progress) {
  Batch(matrix, modules, rules, progress).run();
}

std::vector<IsaModule> distinctModules(const IsaMatrix& matrix, std::vector<IsaModule> modules, Progress& progress) {
  constexpr double alike = 0.9;
  std::erase_if(modules, [](const IsaModule& module) { return !module.converged || module.isEmpty(); });
  const int samples = matrix.size(Samples);
  const Matrix<float> standardised = standardisedSampleScores(modules, samples);
  std::vector<double> spreads;
  spreads.reserve(modules.size());
  for (const IsaModule& module : modules) spreads.push_back(module.signatures.samples.spread(samples));
  const auto areAlike = [&](int a, int b) {
    const double products = modules[a].signatures.samples.dot(standardised.row(b));
    return std::abs(products) >= alike * spreads[a] * std::sqrt(samples - 1) &&
           std::abs(correlationOf(modules[a].signatures.genes, modules[b].signatures.genes, matrix.size(Genes))) >=
               alike;
  };

  // Zero marks a duplicate.
  Indices seeds(modules.size());
  parallelBlocks(progress, sizeOf(modules), 16, [&](int begin, int end) {
    for (int i = begin; i < end; ++i) {
      if (std::ranges::any_of(std::views::iota(0, i), [&](int earlier) { return areAlike(earlier, i); })) continue;
      seeds[i] = modules[i].seeds;
      for (int later = i + 1; later < sizeOf(modules); ++later)
        seeds[i] += areAlike(later, i) ? modules[later].seeds : 0;
    }
  });
  for (int i = 0; i < sizeOf(modules); ++i) modules[i].seeds = seeds[i];
  std::erase_if(modules, [](const IsaModule& module) { return module.seeds == 0; });
  return modules;
}

void forEachScore(const IsaMatrix& matrix, MatrixSide side, std::span<IsaModule> modules, Progress& progress,
                  const std::function<void(IsaModule&, std::span<const float>)>& use) {
  Matrix<float> scores;
  for (int first = 0; first < sizeOf(modules); first += batchFor(matrix)) {
    const std::span<IsaModule> some = modules.subspan(first, std::min(batchFor(matrix), sizeOf(modules) - first));
    std::vector<const Signature*> sources;
    sources.reserve(some.size());
    for (const IsaModule& module : some) sources.push_back(&module.signatures[opposite(side)]);
    matrix.score(side, sources, scores, progress);
    parallelRows(progress, sizeOf(some), matrix.size(side), [&](int i) { use(some[i], scores.row(i)); });
  }
}

void measureRobustness(const IsaMatrix& matrix, std::span<IsaModule> modules, Progress& progress) {
  for (IsaModule& module : modules) module.robustness = 1;
  for (const MatrixSide side : {Genes, Samples}) {
    forEachScore(matrix, side, modules, progress, [side](IsaModule& module, std::span<const float> scores) {
      const Signature& signature = module.signatures[side];
      module.robustness *= module.isEmpty() ? 0 : std::sqrt(std::max(0.0, signature.dot(scores))) / signature.norm();
    });
  }
}

}  // namespace exprism
