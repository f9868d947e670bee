#include "discover/decompose/normalise.h"

#include <cmath>

#include "base/options.h"
#include "base/parallel.h"
#include "base/summary.h"

namespace exprism {
namespace {

std::string sentenceOn(Normalisation normalisation) {
  switch (normalisation) {
    case Normalisation::None: return "The samples' values were fitted as they stand.";
    case Normalisation::Linear: return "Samples were fitted as mixtures of the components, on the linear scale.";
    case Normalisation::Median:
      return "Each gene was centred on its median, so weights describe a sample against the rest of its cohort.";
    case Normalisation::ZScore:
      return "Each gene was standardised, so weights describe a sample against the rest of its cohort.";
    case Normalisation::Panel:
      return "Each gene was standardised by its mean and spread in the perturbation experiment.";
    case Normalisation::WithinSample: break;
  }
  return "Each sample was centred on its own median gene. Unless its values are ratios to a reference, weights then "
         "show which components' genes are highly expressed, not which have changed; for that, apply a model frozen "
         "on a cohort from the same platform.";
}

}  // namespace

Normalisation centringFor(const Cohort& cohort) {
  if (sizeOf(cohort.samples) >= fewestToCentre) return Normalisation::Median;
  return cohort.scale == Scale::ZScore ? Normalisation::None : Normalisation::WithinSample;
}

double pseudocountOf(const Matrix<float>& logs) {
  float lowest = 1;
  for (const float value : logs.cells()) lowest = value < lowest ? value : lowest;
  return lowest == 0 ? 1 : 0;
}

GeneScale geneScaleOf(std::span<const float> values, Normalisation normalisation) {
  GeneScale scale;
  if (normalisation == Normalisation::Median) scale.centre = quantileOf(values, 0.5);
  if (normalisation == Normalisation::ZScore) {
    const Moments moments = momentsOf(values);
    scale = {moments.mean, moments.variance > 0 ? std::sqrt(moments.variance) : 1};
  }
  return std::isnan(scale.centre) ? GeneScale() : scale;
}

void normalise(BoundModel& bound, const Cohort& cohort, Normalisation normalisation, Notes& notes, Progress& progress) {
  if (normalisation == Normalisation::Panel && bound.model.normalise != Normalisation::Panel) {
    refuse("To normalise by the panel of perturbations, the components must come from such an experiment.");
  }
  bound.model.normalise = normalisation;
  notes.push_back(sentenceOn(normalisation));
  if (normalisation == Normalisation::Linear && bound.model.pseudocount == 0) {
    bound.model.pseudocount = pseudocountOf(cohort.values());
  }
  if (normalisation != Normalisation::Median && normalisation != Normalisation::ZScore) return;
  if (sizeOf(cohort.samples) < fewestToCentre) {
    refuse("Genes cannot be centred on ", counted(sizeOf(cohort.samples), "sample"), "; \"", nameOf(normalisation),
           "\" needs at least ", fewestToCentre, ". Decompose a whole cohort, or apply a model frozen on one.");
  }
  bound.centredOnCohort = true;
  parallelRows(progress, sizeOf(bound.rows), sizeOf(cohort.samples), [&](int gene) {
    const GeneScale scale = geneScaleOf(cohort.values().row(bound.rows[gene]), normalisation);
    bound.model.centres[gene] = scale.centre;
    bound.model.spreads[gene] = scale.spread;
  });
}

}  // namespace exprism
