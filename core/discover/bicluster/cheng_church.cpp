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
    for (const int gene : wholeMatrix_ ? available_ : genes_) {
      const double sign = signOf(gene);
      for (int j = 0; j < values_.columns(); ++j) squares[j] += residueAt(gene, j, sign) * residueAt(gene, j, sign);
    }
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

/// False if no two genes and two samples are left.
bool shrink(ShrinkingBlock& block, double delta, double alpha, Progress& progress) {
  while (block.residue() > delta && block.dropMany(alpha)) progress.check();
  while (block.residue() > delta) {
    block.dropWorst();
    if (block.genes().size() < 2 || block.samples().size() < 2) return false;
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
  Matrix<float> byGene = values;
  Matrix<float> bySample = values.transposed();
  const auto [lowest, highest] = std::ranges::minmax(values.cells());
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
          byGene(gene, sample) = bySample(sample, gene) = static_cast<float>(random.uniform(lowest, highest));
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
