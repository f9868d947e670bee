#include "markers/moderated_t.h"

#include <cmath>

#include "base/parallel.h"
#include "base/widen.h"
#include "markers/least_squares.h"
#include "markers/voom.h"

namespace exprism {
namespace {

struct FittedGene {
  GeneFit fit;
  double mean = missing;
  /// Observations with a value: in the first group, and in both.
  int inFirst = 0;
  int count = 0;
};

/// The commonest design, two groups and nothing else, in one pass along each row: several times faster.
class TwoMeans {
 public:
  static bool suits(const GroupDesign& design) {
    return design.terms.rows() == 1 && design.blockEnds.size() == 1 &&
           design.size() == sizeOf(design.samples[0]) + sizeOf(design.samples[1]);
  }

  TwoMeans(const GroupDesign& design, int columns) : design_(design), inFirst_(columns), inEither_(columns) {
    for (const int sample : design.samples[0]) inFirst_[sample] = inEither_[sample] = 1;
    for (const int sample : design.samples[1]) inEither_[sample] = 1;
  }

  /// Nothing if the row has a missing value.
  [[nodiscard]] std::optional<FittedGene> fit(std::span<const float> row) const {
    // Sums of squares are taken about one of the values, which keeps their digits.
    const double origin = row[design_.samples[0][0]];
    simd::Vector<double> sums{}, firstSums{}, squares{};
    const auto add = [&](auto values, auto inEither, auto inFirst) {
      const auto kept = (values - origin) * inEither;
      sums += kept;
      firstSums += kept * inFirst;
      squares += kept * kept;
    };
    const int paired = sizeOf(row) / 2 * 2;
#pragma clang loop unroll_count(4)
    for (int i = 0; i < paired; i += 2) {
      add(simd::loadWide(&row[i]), simd::load(&inEither_[i]), simd::load(&inFirst_[i]));
    }
    if (paired < sizeOf(row)) {
      add(simd::splat<double>(row.back()), simd::Vector<double>{inEither_.back(), 0}, simd::splat(inFirst_.back()));
    }
    const double sum = simd::sum(sums);
    if (!std::isfinite(sum)) return std::nullopt;
    const int count = design_.size();
    const int inFirst = sizeOf(design_.samples[0]);
    const int inSecond = count - inFirst;
    const double first = simd::sum(firstSums) / inFirst;
    const double second = (sum - simd::sum(firstSums)) / inSecond;
    const double within = std::max(0.0, simd::sum(squares) - first * first * inFirst - second * second * inSecond);
    return FittedGene{{first - second, 1.0 / inFirst + 1.0 / inSecond, {within / (count - 2), count - 2}},
                      origin + sum / count,
                      inFirst,
                      count};
  }

 private:
  const GroupDesign& design_;
  std::vector<double> inFirst_;
  std::vector<double> inEither_;
};

/// Fits genes one after another, with buffers that belong to one task.
class GeneFitter {
 public:
  GeneFitter(const Matrix<float>& matrix, const GroupDesign& design, const LeastSquares& unweighted, const Voom* voom)
      : matrix_(matrix),
        design_(design),
        unweighted_(unweighted),
        weighted_(unweighted),
        voom_(voom),
        inFirst_(design.terms.row(design.terms.rows() - 1)),
        firstSize_(static_cast<int>(std::ranges::count(inFirst_, 1.0))),
        values_(design.size()),
        weights_(design.size()),
        ones_(design.size(), 1) {
    leadSamples_.reserve(design.size());
    for (const Indices& samples : design.observations) {
      if (samples.size() > 1) pooled_.push_back(sizeOf(leadSamples_));
      leadSamples_.push_back(samples[0]);
    }
  }

  FittedGene fit(int gene) {
    if (voom_ != nullptr) {
      voom_->read(gene, values_, weights_);
    } else {
      gather(matrix_.row(gene).data());
    }
    FittedGene result{.mean = sumOf(values_) / design_.size(), .inFirst = firstSize_, .count = design_.size()};
    const bool hasGaps = !std::isfinite(result.mean);
    if (hasGaps) result = leaveOutGaps();
    const bool needsWeights = hasGaps || voom_ != nullptr;
    if (needsWeights) weighted_.setWeights(weights_);
    result.fit = (needsWeights ? weighted_ : unweighted_).fit(values_);
    return result;
  }

  /// Those of the last gene fitted, scaled to length 1.
  void copyResiduals(GeneVariance residual, std::span<float> target) const {
    // The floor is camera's, and keeps the rounding errors of a constant gene from being blown up.
    const double scale = residual.degrees > 0 ? 1 / std::sqrt(residual.degrees * std::max(residual.variance, 1e-8)) : 0;
    std::ranges::transform(values_, target.data(), [scale](double value) { return static_cast<float>(value * scale); });
  }

 private:
  [[nodiscard]] double sumOf(const std::vector<double>& values) const {
    return simd::dot(values.data(), ones_.data(), sizeOf(values));
  }

  void gather(const float* row) {
    double* values = values_.data();
    const int* samples = leadSamples_.data();
#pragma clang loop unroll_count(8)
    for (int i = 0, size = design_.size(); i < size; ++i) values[i] = row[samples[i]];
    for (const int i : pooled_) {
      double sum = 0;
      int present = 0;
      for (const int sample : design_.observations[i]) {
        if (std::isnan(row[sample])) continue;
        sum += row[sample];
        ++present;
      }
      values[i] = present > 0 ? sum / present : missing;
    }
  }

  FittedGene leaveOutGaps() {
    for (int i = 0; i < design_.size(); ++i) {
      weights_[i] = std::isfinite(values_[i]) ? 1 : 0;
      if (weights_[i] == 0) values_[i] = 0;
    }
    const double count = sumOf(weights_);
    return {.mean = sumOf(values_) / count,
            .inFirst = static_cast<int>(simd::dot(weights_.data(), inFirst_.data(), design_.size())),
            .count = static_cast<int>(count)};
  }

  const Matrix<float>& matrix_;
  const GroupDesign& design_;
  const LeastSquares& unweighted_;
  LeastSquares weighted_;
  const Voom* voom_;
  std::span<const double> inFirst_;
  int firstSize_;
  Indices leadSamples_;
  /// The observations of more than one sample.
  Indices pooled_;
  std::vector<double> values_;
  std::vector<double> weights_;
  std::vector<double> ones_;
};

void requireTestable(const GroupDesign& design, const LeastSquares& model) {
  if (!model.isEstimable()) {
    refuse("Whether a sample is in ", design.names[0], " follows from ", listed(design.covariates),
           ", so their effects cannot be told apart. Adjust for less.");
  }
  if (model.residualDegrees() > 0) return;
  if (design.size() > 2) {
    refuse(counted(design.size(), "sample"), " are too few to adjust for ", listed(design.covariates), ".");
  }
  refuse("With one ", design.samples[0].size() + design.samples[1].size() > 2 ? "patient" : "sample",
         " on each side, nothing shows how much a gene varies by chance.");
}

}  // namespace

std::optional<Counts> countsToWeigh(const Cohort& cohort, const DesignOptions& options) {
  const Provenance* provenance = provenanceOf(cohort);
  if (!options.voom || provenance == nullptr) return std::nullopt;
  // Genes that were picked for their variance give no true trend of it, and weights from theirs make false markers.
  if (provenance->options.keepTopGenes || provenance->options.dropVarianceBelow > 0) return std::nullopt;
  std::optional<Counts> counts = countsBehind(cohort);
  if (counts && !std::ranges::all_of(counts->values.cells(), [](float count) { return count >= 0; })) counts.reset();
  return counts;
}

GeneTests moderatedT(const Cohort& cohort, const std::optional<Counts>& counts, const GroupDesign& design,
                     KeepResiduals keep, Notes& notes, Progress& progress) {
  const LeastSquares unweighted(design);
  requireTestable(design, unweighted);
  if (cohort.scale == Scale::Counts || cohort.scale == Scale::Linear) {
    notes.emplace_back("The values are not on a log scale, which the test assumes.");
  }
  std::optional<Voom> voom;
  if (counts) voom.emplace(*counts, design, unweighted, progress);

  const int genes = sizeOf(cohort.genes);
  GeneTests result{.residualDegrees = unweighted.residualDegrees()};
  if (keep == KeepResiduals::Yes) result.residuals = Matrix<float>::uninitialised(genes, design.size());
  std::vector<FittedGene> fitted(genes);
  std::vector<GeneVariance> variances(genes);
  std::optional<TwoMeans> plain;
  if (!voom && keep == KeepResiduals::No && TwoMeans::suits(design)) plain.emplace(design, cohort.values().columns());
  parallelBlocks(progress, genes, 128, [&](int begin, int end) {
    GeneFitter fitter(cohort.values(), design, unweighted, voom ? &*voom : nullptr);
    for (int gene = begin; gene < end; ++gene) {
      const std::optional<FittedGene> quick = plain ? plain->fit(cohort.values().row(gene)) : std::nullopt;
      fitted[gene] = quick ? *quick : fitter.fit(gene);
      variances[gene] = fitted[gene].fit.residual;
      if (keep == KeepResiduals::Yes) fitter.copyResiduals(variances[gene], result.residuals.row(gene));
    }
  });

  double allDegrees = 0;
  for (const GeneVariance& each : variances) allDegrees += each.degrees;
  if (allDegrees == 0) refuse("No gene has enough values to show how much it varies by chance.");
  result.prior = fitVariancePrior(variances);
  result.tests.reserve(genes);
  for (int gene = 0; gene < genes; ++gene) {
    const auto& [fit, mean, inFirst, count] = fitted[gene];
    const double variance = result.prior.posterior(fit.residual);
    if (std::isnan(fit.difference) || !(variance > 0)) continue;
    const double t = fit.difference / std::sqrt(fit.unscaledVariance * variance);
    result.tests.push_back({gene, count, fit.difference, mean, t,
                            std::min(fit.residual.degrees + result.prior.degrees, allDegrees),
                            t * std::sqrt(1.0 / inFirst + 1.0 / (count - inFirst))});
  }
  if (result.tests.empty()) refuse("No gene has varying values in both groups.");
  if (const int untested = genes - sizeOf(result.tests); untested > 0) {
    notes.push_back(message("Left out ", counted(untested, "gene"), " with too few values in one of the groups."));
  }
  return result;
}

}  // namespace exprism
