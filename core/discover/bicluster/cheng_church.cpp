#include "discover/bicluster/cheng_church.h"

#include "base/parallel.h"
#include "base/random.h"
#include "discover/bicluster/residue.h"

namespace exprism {
namespace {

/// A block that takes back the genes and samples that fit it. Genes that mirror it join with their sign flipped.
class GrowingBlock {
 public:
  /// R's biclust sums a candidate's residues over the whole matrix and still divides by the block's size.
  GrowingBlock(const Matrix<float>& values, const Indices& available, const ShrinkingBlock& start, bool wholeMatrix,
               Progress& progress)
      : values_(values),
        available_(available),
        wholeMatrix_(wholeMatrix),
        progress_(progress),
        genes_(start.genes()),
        samples_(start.samples()),
        signs_(values.rows()),
        geneMeans_(values.rows()) {
    for (const int gene : genes_) signs_[gene] = 1;
    fit();
  }

  Block grow() {
    for (bool grew = true; grew;) {
      grew = addSamples();
      grew = addGenes() || grew;
    }
    return {.genes = genes_, .samples = samples_, .score = residue_};
  }

 private:
  [[nodiscard]] double signOf(int gene) const { return signs_[gene] < 0 ? -1 : 1; }

  [[nodiscard]] double residueAt(int gene, int sample, double sign) const {
    return sign * (values_(gene, sample) - geneMeans_[gene]) - sampleEffects_[sample];
  }

  /// Gives up once past the limit, as most candidates soon are.
  [[nodiscard]] double squaresOf(int gene, const Indices& samples, double sign, double limit = HUGE_VAL) const {
    double squares = 0;
    for (int k = 0; k < sizeOf(samples) && squares <= limit; ++k) {
      const double residue = residueAt(gene, samples[k], sign);
      squares += residue * residue;
    }
    return squares;
  }

  /// Adds the gene's squared residue in each of a run of samples.
  [[gnu::noinline]] void addSquares(int gene, int begin, int end, double* __restrict squares) const {
    const float* row = values_.row(gene).data();
    const double* effects = sampleEffects_.data();
    const double sign = signOf(gene);
    const double mean = geneMeans_[gene];
    for (int j = begin; j < end; ++j) {
      const double residue = sign * (row[j] - mean) - effects[j];
      squares[j] += residue * residue;
    }
  }

  void fit() {
    parallelRows(progress_, sizeOf(available_), sizeOf(samples_), [&](int position) {
      double total = 0;
      for (const int sample : samples_) total += values_(available_[position], sample);
      geneMeans_[available_[position]] = total / sizeOf(samples_);
    });
    sampleEffects_.assign(values_.columns(), 0);
    for (const int gene : genes_) {
      const double share = signOf(gene) / sizeOf(genes_);
      for (int j = 0; j < values_.columns(); ++j) sampleEffects_[j] += share * (values_(gene, j) - geneMeans_[gene]);
    }
    residue_ = 0;
    for (const int gene : genes_)
      residue_ += squaresOf(gene, samples_, signOf(gene)) / sizeOf(genes_) / sizeOf(samples_);
  }

  bool addSamples() {
    std::vector<double> squares(values_.columns());
    parallelBlocks(progress_, values_.columns(), std::max(256, values_.columns() / threadCount() + 1),
                   [&](int begin, int end) {
                     for (const int gene : wholeMatrix_ ? available_ : genes_)
                       addSquares(gene, begin, end, squares.data());
                   });
    for (const int sample : samples_) squares[sample] = -1;
    Indices fitting = indicesWhere(values_.columns(), [&](int j) { return squares[j] <= residue_ * sizeOf(genes_); });
    if (fitting.size() == samples_.size()) return false;
    samples_ = std::move(fitting);
    fit();
    return true;
  }

  bool addGenes() {
    const Indices judged = wholeMatrix_ ? allIndices(values_.columns()) : samples_;
    const double limit = residue_ * sizeOf(samples_);
    parallelRows(progress_, sizeOf(available_), sizeOf(judged), [&](int position) {
      const int gene = available_[position];
      for (const int sign : {1, -1}) {
        if (signs_[gene] == 0 && squaresOf(gene, judged, sign, limit) <= limit) signs_[gene] = sign;
      }
    });
    Indices fitting = indicesWhere(values_.rows(), [&](int gene) { return signs_[gene] != 0; });
    if (fitting.size() == genes_.size()) return false;
    genes_ = std::move(fitting);
    fit();
    return true;
  }

  const Matrix<float>& values_;
  const Indices& available_;
  bool wholeMatrix_;
  Progress& progress_;
  Indices genes_;
  Indices samples_;
  /// 0 for a gene outside the block.
  Indices signs_;
  std::vector<double> geneMeans_;
  std::vector<double> sampleEffects_;
  double residue_ = 0;
};

std::pair<float, float> rangeOf(const Matrix<float>& values, Progress& progress) {
  std::vector<float> lows(values.rows()), highs(values.rows());
  parallelRows(progress, values.rows(), values.columns(), [&](int gene) {
    lows[gene] = std::ranges::min(values.row(gene));
    highs[gene] = std::ranges::max(values.row(gene));
  });
  return {std::ranges::min(lows), std::ranges::max(highs)};
}

/// False if no two genes and two samples are left.
bool shrink(ShrinkingBlock& block, double delta, double alpha, Progress& progress) {
  while (block.residue() > delta && block.dropMany(alpha)) progress.check();
  while (block.residue() > delta) {
    block.dropWorst();
    if (block.shorterSide() < 2) return false;
    progress.check();
  }
  return true;
}

}  // namespace

void ChengChurchOptions::describe(OptionSheet& sheet) {
  const Names cc{"cc"};
  sheet.add("delta", delta, "Delta", "The largest mean squared residue allowed; by default a tenth of the matrix's.")
      .atLeast(0)
      .when("method", cc);
  sheet.add("alpha", alpha, "Alpha", "Genes and samples whose residue is this many times the block's go at once.")
      .atLeast(1)
      .advanced()
      .when("method", cc);
  sheet.add("rules", rules, "Rules", "R's biclust uses each gene once; the original hides found cells under noise.")
      .advanced()
      .when("method", cc);
}

BlockSearch searchChengChurch(const Matrix<float>& values, const ChengChurchOptions& options, int count, int seed,
                              Progress& progress) {
  progress.stage("Shrinking blocks", count);
  const bool masks = options.rules == ChengChurchRules::Original;
  Matrix<float> masked = masks ? values : Matrix<float>();
  const Matrix<float>& byGene = masks ? masked : values;
  Matrix<float> bySample = values.transposed();
  const auto [lowest, highest] = rangeOf(values, progress);
  Indices available = allIndices(values.rows());
  std::optional<double> delta = options.delta;
  Random random(seed);

  BlockSearch search{.scoreName = "Mean squared residue"};
  while (sizeOf(search.blocks) < count && available.size() >= 2) {
    ShrinkingBlock core(byGene, bySample, available, progress);
    if (!delta) delta = std::max(core.residue() / 10, 1e-12 * (highest - lowest) * (highest - lowest));
    if (!shrink(core, *delta, options.alpha, progress)) {
      search.notes.push_back(message("The search stopped when no block had a residue of ", *delta, " or less."));
      break;
    }
    const Block& block = search.blocks.emplace_back(GrowingBlock(byGene, available, core, !masks, progress).grow());
    if (masks) {
      for (const int gene : block.genes) {
        for (const int sample : block.samples) {
          masked(gene, sample) = bySample(sample, gene) = static_cast<float>(random.uniform(lowest, highest));
        }
      }
    } else {
      std::erase_if(available, [&](int gene) { return std::ranges::binary_search(block.genes, gene); });
    }
    progress.advance();
  }
  search.settings["delta"] = *delta;
  markDownGenes(values, search.blocks, progress);
  return search;
}

}  // namespace exprism
