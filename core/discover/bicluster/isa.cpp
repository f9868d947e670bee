#include "discover/bicluster/isa.h"

#include <cmath>
#include <map>

#include "base/parallel.h"
#include "base/simd.h"
#include "base/summary.h"

namespace exprism {
namespace {

using enum MatrixSide;

constexpr int stripWidth = Strips<float>::width;
/// So many rows of a strip fit in the second-level cache, and are used by every signature before the next are read.
constexpr int rowsPerTile = 1536;

/// `readLines(first, count, lines)` copies out some genes or samples, one to a row.
template <class ReadLines>
Strips<float> standardisedStrips(int count, int length, ReadLines&& readLines, Progress& progress) {
  Strips<float> strips(length, count);
  parallelFor(progress, strips.count(), [&](int strip) {
    Matrix<float> lines(stripWidth, length);
    const int used = std::min(stripWidth, count - strip * stripWidth);
    readLines(strip * stripWidth, used, lines);
    for (int line = 0; line < used; ++line) standardise(lines.row(line));
    float* target = strips.cells(strip);
    const float* source = lines.data();
    for (int k = 0; k < length; ++k) {
      for (int line = 0; line < stripWidth; ++line) *target++ = source[line * length + k];
    }
  });
  return strips;
}

/// Pulls a strip into the cache in order, which is several times quicker than a miss at each scattered row.
[[gnu::noinline]] void warm(const volatile float* strip, int rows) {
  for (int i = 0; i < rows * stripWidth; i += stripWidth / 2) static_cast<void>(strip[i] + 0);
}

/// The members of one signature that lie in one tile, and where its scores go.
struct TileVisit {
  std::span<const int> members;
  const float* weights;
  float* scores;
};

// Not inlined: WebAssembly engines optimise a function only between calls to it.
[[gnu::noinline]] void scoreTile(const Strips<float>& strips, int strip, bool isFirst,
                                 std::span<const TileVisit> visits) {
  static constexpr std::array<float, stripWidth> zeros{};
  for (const TileVisit& visit : visits) {
    float* scores = visit.scores + strip * stripWidth;
    strips.addRows(strip, visit.members, visit.weights, isFirst ? zeros.data() : scores, scores);
  }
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

IsaMatrix::IsaMatrix(const Matrix<float>& values, Progress& progress) : sizes_{values.rows(), values.columns()} {
  const auto readGenes = [&](int first, int count, Matrix<float>& lines) {
    std::copy_n(&values(first, 0), count * values.columns(), lines.data());
  };
  const auto readSamples = [&](int first, int count, Matrix<float>& lines) {
    for (int gene = 0; gene < values.rows(); ++gene) {
      for (int line = 0; line < count; ++line) lines(line, gene) = values(gene, first + line);
    }
  };
  strips_.genes = standardisedStrips(sizes_.genes, sizes_.samples, readGenes, progress);
  strips_.samples = standardisedStrips(sizes_.samples, sizes_.genes, readSamples, progress);
}

void IsaMatrix::score(MatrixSide side, std::span<const Signature* const> signatures, Matrix<float>& scores,
                      Progress& progress) const {
  const Strips<float>& strips = strips_[side];
  const int count = sizeOf(signatures);
  if (scores.rows() < count || scores.columns() != strips.count() * stripWidth) {
    scores = Matrix<float>::uninitialised(count, strips.count() * stripWidth);
  }
  const int tiles = (strips.rows() + rowsPerTile - 1) / rowsPerTile;
  std::vector<TileVisit> visits(static_cast<std::size_t>(tiles) * count);
  int rowsRead = 0;
  for (int i = 0; i < count; ++i) {
    const auto& [members, weights] = *signatures[i];
    auto begin = members.begin();
    for (int tile = 0; tile < tiles; ++tile) {
      const auto end = std::lower_bound(begin, members.end(), (tile + 1) * rowsPerTile);
      visits[tile * count + i] = {{begin, end}, weights.data() + (begin - members.begin()), &scores(i, 0)};
      begin = end;
    }
    rowsRead += sizeOf(members);
  }
  parallelRows(progress, strips.count(), rowsRead, [&](int strip) {
    for (int tile = 0; tile < tiles; ++tile) {
      const int top = tile * rowsPerTile;
      if (rowsRead > strips.rows() / 2) warm(strips.cells(strip, top), std::min(rowsPerTile, strips.rows() - top));
      scoreTile(strips, strip, tile == 0, std::span(visits).subspan(tile * count, count));
    }
  });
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
