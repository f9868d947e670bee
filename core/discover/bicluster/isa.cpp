#include "discover/bicluster/isa.h"

#include <atomic>
#include <cmath>

#include "base/parallel.h"
#include "base/simd.h"
#include "base/summary.h"

namespace exprism {
namespace {

using enum MatrixSide;

/// A strip's sums stay in eight registers while the rows of a signature's members stream past.
constexpr int stripVectors = 8;
constexpr int stripWidth = stripVectors * simd::lanes<float>;

int stripsFor(int count) { return (count + stripWidth - 1) / stripWidth; }

/// The allocator aligns to only 8 bytes in WebAssembly, and loads that straddle cache lines cost double.
template <class Storage>
auto* firstStrip(Storage& storage) {
  constexpr std::uintptr_t line = 64;
  const auto padding = (line - reinterpret_cast<std::uintptr_t>(storage.data()) % line) / sizeof(float);
  return storage.data() + padding;
}

/// `readLines(first, count, lines)` copies out some genes or samples, one to a row.
template <class ReadLines>
Matrix<float> standardisedStrips(int count, int length, ReadLines&& readLines, Progress& progress) {
  auto strips = Matrix<float>::uninitialised(stripsFor(count) * length + 1, stripWidth);
  parallelFor(progress, stripsFor(count), [&](int strip) {
    Matrix<float> lines(stripWidth, length);
    const int used = std::min(stripWidth, count - strip * stripWidth);
    readLines(strip * stripWidth, used, lines);
    for (int line = 0; line < used; ++line) standardise(lines.row(line));
    float* target = firstStrip(strips) + strip * length * stripWidth;
    const float* source = lines.data();
    for (int k = 0; k < length; ++k) {
      for (int line = 0; line < stripWidth; ++line) *target++ = source[line * length + k];
    }
  });
  return strips;
}

/// Pulls a strip into the cache in order, which is several times quicker than a miss at each scattered row.
void warm(const volatile float* strip, int rows) {
  for (int i = 0; i < rows * stripWidth; i += stripWidth / 2) static_cast<void>(strip[i] + 0);
}

void scoreStrip(const float* strip, const Signature& signature, float* scores) {
  std::array<simd::Vector<float>, stripVectors> sums{};
  const int* members = signature.members.data();
  const float* weights = signature.scores.data();
  for (int i = 0, count = sizeOf(signature.members); i < count; ++i) {
    const float* row = strip + members[i] * stripWidth;
    const auto weight = simd::splat(weights[i]);
    for (int v = 0; v < stripVectors; ++v) sums[v] += weight * simd::load(row + v * simd::lanes<float>);
  }
  for (int v = 0; v < stripVectors; ++v) simd::store(scores + v * simd::lanes<float>, sums[v]);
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

/// Large, to share each pass over memory, but no more than some 100 ms of work.
int batchFor(const IsaMatrix& matrix, int modules) {
  const int most = std::clamp(INT32_MAX / matrix.size(Genes) / matrix.size(Samples), 1, 256);
  return std::clamp((modules + threadCount() - 1) / threadCount(), 1, most);
}

/// A place in a batch. Its memory serves one seed after another.
struct Run {
  IsaModule* module = nullptr;
  BothSides<Signature> signatures;
  Settling settling;
};

/// Keeps a batch of seeds in flight, replacing each as it finishes. A seed's result does not depend on its company.
void iterateBatch(const IsaMatrix& matrix, std::span<IsaModule> modules, std::atomic<int>& next, const IsaRules& rules,
                  Progress& progress) {
  std::vector<Run> live(batchFor(matrix, sizeOf(modules)));
  BothSides<Matrix<float>> scores;
  std::vector<const Signature*> sources;
  for (;;) {
    for (Run& run : live) {
      if (run.module != nullptr) continue;
      if (const int index = next++; index < sizeOf(modules)) {
        run.module = &modules[index];
        run.signatures = run.module->signatures;
      }
    }
    std::erase_if(live, [](const Run& run) { return run.module == nullptr; });
    if (live.empty()) return;

    for (const MatrixSide side : {opposite(rules.seeded), rules.seeded}) {
      sources.clear();
      for (const Run& run : live) sources.push_back(&run.signatures[opposite(side)]);
      matrix.score(side, sources, scores[side]);
      for (int row = 0; row < sizeOf(live); ++row) {
        const auto raw = scores[side].row(row).first(matrix.size(side));
        keepExtremes(raw, live[row].module->thresholds[side], rules.directions[side], live[row].signatures[side]);
      }
      progress.check();
    }
    for (auto& [module, signatures, settling] : live) {
      ++module->steps;
      module->converged =
          signatures[rules.seeded].members.empty() || settling.isReached(matrix, signatures, module->steps);
      if (!module->converged && module->steps <= rules.maxSteps) continue;
      module->signatures = signatures;
      module = nullptr;
      progress.advance();
    }
  }
}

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

// Not inlined: WebAssembly engines optimise a function only between calls to it.
[[gnu::noinline]] void IsaMatrix::score(MatrixSide side, std::span<const Signature* const> signatures,
                                        Matrix<float>& scores) const {
  const int strips = stripsFor(size(side));
  if (scores.rows() < sizeOf(signatures) || scores.columns() != strips * stripWidth) {
    scores = Matrix<float>::uninitialised(sizeOf(signatures), strips * stripWidth);
  }
  const int length = size(opposite(side));
  int visits = 0;
  for (const Signature* signature : signatures) visits += sizeOf(signature->members);
  for (int strip = 0; strip < strips; ++strip) {
    const float* rows = firstStrip(strips_[side]) + strip * length * stripWidth;
    if (visits > length / 2) warm(rows, length);
    for (int i = 0; i < sizeOf(signatures); ++i) scoreStrip(rows, *signatures[i], &scores(i, strip * stripWidth));
  }
}

std::vector<float> IsaMatrix::score(MatrixSide side, const Signature& signature) const {
  Matrix<float> scores;
  score(side, std::array{&signature}, scores);
  return {scores.data(), scores.data() + size(side)};
}

void iterateIsa(const IsaMatrix& matrix, std::span<IsaModule> modules, const IsaRules& rules, Progress& progress) {
  std::atomic<int> next = 0;
  parallelFor(progress, threadCount(), [&](int) { iterateBatch(matrix, modules, next, rules, progress); });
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
  parallelBlocks(progress, sizeOf(modules), batchFor(matrix, sizeOf(modules)), [&](int begin, int end) {
    std::vector<const Signature*> sources;
    for (int i = begin; i < end; ++i) sources.push_back(&modules[i].signatures[opposite(side)]);
    Matrix<float> scores;
    matrix.score(side, sources, scores);
    for (int i = begin; i < end; ++i) use(modules[i], scores.row(i - begin));
  });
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
