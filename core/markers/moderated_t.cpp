#include "markers/moderated_t.h"

#include <cmath>

#include "base/parallel.h"
#include "base/widen.h"

namespace exprism {
namespace {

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
  [[nodiscard, gnu::noinline]] std::optional<FittedGene> fit(std::span<const float> row) const {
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

void copyScaledToUnit(std::span<const double> residuals, GeneVariance residual, std::span<float> target) {
  // The floor is camera's, and keeps the rounding errors of a constant gene from being blown up.
  const double scale = residual.degrees > 0 ? 1 / std::sqrt(residual.degrees * std::max(residual.variance, 1e-8)) : 0;
  std::ranges::transform(residuals, target.data(), [scale](double value) { return static_cast<float>(value * scale); });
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

GeneTests moderatedT(const GeneModel& model, KeepResiduals keep, Notes& notes, Progress& progress) {
  const Cohort& cohort = model.cohort;
  const GroupDesign& design = model.design;
  if (cohort.scale == Scale::Counts || cohort.scale == Scale::Linear) {
    notes.emplace_back("The values are not on a log scale, which the test assumes.");
  }
  const int genes = sizeOf(cohort.genes);
  GeneTests result{.residualDegrees = model.unweighted.residualDegrees()};
  if (keep == KeepResiduals::Yes) result.residuals = Matrix<float>::uninitialised(genes, design.size());
  std::vector<FittedGene> fitted(genes);
  std::vector<GeneVariance> variances(genes);
  std::optional<TwoMeans> plain;
  if (!model.voom && keep == KeepResiduals::No && TwoMeans::suits(design))
    plain.emplace(design, cohort.values().columns());
  parallelBlocks(progress, genes, 128, [&](int begin, int end) {
    std::optional<GeneFitter> fitter;
    for (int gene = begin; gene < end; ++gene) {
      const std::optional<FittedGene> quick = plain ? plain->fit(cohort.values().row(gene)) : std::nullopt;
      if (!quick && !fitter) fitter.emplace(model);
      fitted[gene] = quick ? *quick : fitter->fit(gene);
      variances[gene] = fitted[gene].fit.residual;
      if (keep == KeepResiduals::Yes)
        copyScaledToUnit(fitter->residuals(), variances[gene], result.residuals.row(gene));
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
