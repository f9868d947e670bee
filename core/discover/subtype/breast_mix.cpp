#include "discover/subtype/breast_mix.h"

#include <cmath>

#include "base/products.h"
#include "base/summary.h"
#include "cluster/svd.h"
#include "discover/subtype/class_mixture.h"

namespace exprism {
namespace {

constexpr BreastMixLimits breastLimits;

/// The classes of a breast signature, told by their centroids and not by their names.
struct BreastClasses {
  int basal;
  int luminalA;
  int her2;
  int luminalB;
};

/// Basal is the lowest in ESR1, and luminal A the least like it. Of the others, the two most alike are HER2-enriched
/// and, higher in ESR1, luminal B.
BreastClasses breastClassesOf(const Centroids& centroids) {
  const Matrix<double>& classes = centroids.values;
  const auto receptorOf = [&](int k) { return classes(k, centroids.receptor.value_or(0)); };
  Indices others = allIndices(classes.rows());
  const int basal = std::ranges::min(others, {}, receptorOf);
  std::erase(others, basal);
  const int luminalA = std::ranges::min(others, {}, [&](int k) { return pearson(classes.row(k), classes.row(basal)); });
  std::erase(others, luminalA);
  std::tuple middle(-2.0, 0, 0);
  for (const int a : others) {
    for (const int b : others) {
      if (a != b && receptorOf(a) <= receptorOf(b))
        middle = std::max(middle, {pearson(classes.row(a), classes.row(b)), a, b});
    }
  }
  return {basal, luminalA, std::get<1>(middle), std::get<2>(middle)};
}

/// The variance along the second principal axis of the positions, as a share of that along the first.
double secondAxisShare(const Matrix<double>& positions, Progress& progress) {
  const std::vector<double> values = truncatedSvd(positions.cast<float>(), 2, progress).values;
  return values.size() < 2 ? 0 : std::pow(values[1] / values[0], 2);
}

/// Whether the samples called basal fit that centroid so poorly that the class was made up from other tumours.
bool isBasalMadeUp(const Matrix<double>& correlations, BreastClasses kinds) {
  const std::vector<Indices> members = classMembers(correlations);
  if (sizeOf(members[kinds.basal]) < breastLimits.fewestBasalCalls) return true;
  const Matrix<double> byClass = correlations.transposed();
  std::vector<double> best;
  for (int k = 0; k < sizeOf(members); ++k)
    std::ranges::copy(pick(byClass.row(k), members[k]), std::back_inserter(best));
  const auto fitOf = [&](int k) { return momentsOf(pick(byClass.row(k), members[k])).mean; };
  return fitOf(kinds.basal) < breastLimits.basalFit * std::fmax(quantileOf(best, 0.5), fitOf(kinds.luminalA));
}

/// The correlation between a centroid and the centred mean of the samples called to it; 0 if there are none.
double fitOfClass(const Matrix<double>& samples, std::span<const double> centres, const Centroids& centroids, int k,
                  Progress& progress) {
  const Indices members = classMembers(correlateWithCentroids(samples, centres, centroids, progress))[k];
  if (members.empty()) return 0;
  const Matrix<double> byGene = samples.selectRows(members).transposed();
  std::vector<double> profile(centres.size());
  for (int gene = 0; gene < byGene.rows(); ++gene) profile[gene] = momentsOf(byGene.row(gene)).mean - centres[gene];
  return pearson(profile, centroids.values.row(k));
}

}  // namespace

bool showsBothReceptorSides(const MainContrast& contrast, const Sides& sides) {
  const int count = sizeOf(sides.high) + sizeOf(sides.low);
  const SplitEvidence found = contrast.evidenceFor(sides);
  return sides.minority() >= breastLimits.smallerSide.at(count) &&
         found.resemblance >= breastLimits.resemblance.at(count) && found.effect >= breastLimits.effect.at(count);
}

std::optional<std::string> faultOfBreastMix(const Matrix<double>& samples, const Centroids& centroids,
                                            std::span<const double> classBalanced, std::span<const double> centres,
                                            Progress& progress) {
  const int count = samples.rows();
  const Names& names = centroids.classes;
  const BreastClasses kinds = breastClassesOf(centroids);
  const auto tooFew = [](const std::string& kind) { return message("The cohort shows too few ", kind, " tumours"); };
  if (isBasalMadeUp(correlateWithCentroids(samples, classBalanced, centroids, progress), kinds))
    return tooFew(names[kinds.basal]);

  const Matrix<double> axes = axesAmongClasses(centroids, progress);
  const Matrix<double> positions = rowProducts(residualsByGene(samples).transposed(), axes, progress);
  const std::vector<double> shares = mixtureShares(positions, rowProducts(centroids.values, axes, progress), progress);
  if (shares[kinds.luminalA] < breastLimits.luminalAShare.at(count)) return tooFew(names[kinds.luminalA]);
  if (shares[kinds.basal] < breastLimits.basalShare.at(count)) return tooFew(names[kinds.basal]);
  if (shares[kinds.her2] + shares[kinds.luminalB] < breastLimits.middleShare.at(count))
    return tooFew(message(names[kinds.her2], " and ", names[kinds.luminalB]));
  if (secondAxisShare(positions, progress) < breastLimits.secondAxis)
    return "The cohort varies in ER and in little else";
  if (shares[kinds.basal] > breastLimits.mostBasalShare.at(count))
    return message("The cohort shows too many ", names[kinds.basal], " tumours");
  if (fitOfClass(samples, centres, centroids, kinds.luminalB, progress) < breastLimits.luminalBFit.at(count))
    return tooFew(names[kinds.luminalB]);
  return {};
}

}  // namespace exprism
