#include "markers/gene_model.h"

#include <cmath>

#include "base/simd.h"

namespace exprism {
namespace {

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

GeneModel::GeneModel(const Cohort& ofCohort, const std::optional<Counts>& counts, const GroupDesign& byDesign,
                     Progress& progress)
    : cohort(ofCohort), design(byDesign), unweighted(design) {
  requireTestable(design, unweighted);
  if (counts) voom.emplace(*counts, design, unweighted, progress);
}

GeneFitter::GeneFitter(const GeneModel& model)
    : model_(model),
      design_(model.design),
      weighted_(model.unweighted),
      inFirst_(design_.terms.row(design_.terms.rows() - 1)),
      firstSize_(static_cast<int>(std::ranges::count(inFirst_, 1.0))),
      values_(design_.size()),
      weights_(design_.size()),
      ones_(design_.size(), 1) {
  leadSamples_.reserve(design_.size());
  for (const Indices& samples : design_.observations) {
    if (samples.size() > 1) pooled_.push_back(sizeOf(leadSamples_));
    leadSamples_.push_back(samples[0]);
  }
}

FittedGene GeneFitter::fit(int gene) {
  if (model_.voom) {
    model_.voom->read(gene, values_, weights_);
  } else {
    gather(model_.cohort.values().row(gene).data());
  }
  FittedGene result{.mean = sumOf(values_) / design_.size(), .inFirst = firstSize_, .count = design_.size()};
  const bool hasGaps = !std::isfinite(result.mean);
  if (hasGaps) result = leaveOutGaps();
  const bool needsWeights = hasGaps || model_.voom.has_value();
  if (needsWeights) weighted_.setWeights(weights_);
  result.fit = (needsWeights ? weighted_ : model_.unweighted).fit(values_);
  return result;
}

double GeneFitter::sumOf(const std::vector<double>& values) const {
  return simd::dot(values.data(), ones_.data(), sizeOf(values));
}

void GeneFitter::gather(const float* row) {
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

FittedGene GeneFitter::leaveOutGaps() {
  for (int i = 0; i < design_.size(); ++i) {
    weights_[i] = std::isfinite(values_[i]) ? 1 : 0;
    if (weights_[i] == 0) values_[i] = 0;
  }
  const double count = sumOf(weights_);
  return {.mean = sumOf(values_) / count,
          .inFirst = static_cast<int>(simd::dot(weights_.data(), inFirst_.data(), design_.size())),
          .count = static_cast<int>(count)};
}

}  // namespace exprism
