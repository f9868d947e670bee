#include "discover/subtype/centring.h"

#include <cmath>

#include "base/options.h"
#include "base/question.h"
#include "base/summary.h"
#include "discover/subtype/breast_mix.h"
#include "discover/subtype/mixture_centre.h"

namespace exprism {
namespace {

constexpr CentringLimits centringLimits;

[[noreturn]] void askForCentres(const std::string& reason, int samples) {
  std::vector<Answer> answers{{"The values are already centred on a mixed cohort",
                               "They are used as they are",
                               {{"centring", nameOf(CentringRule::None)}}}};
  if (samples >= centringLimits.fewestSamples) {
    answers.push_back({"Centre on this cohort's medians regardless",
                       "Many calls may be wrong",
                       {{"centring", nameOf(CentringRule::Median)}}});
  }
  ask(reason +
          " Give reference centres saved from a mixed cohort on the same platform, or call these samples together with "
          "such a cohort.",
      std::move(answers));
}

[[noreturn]] void askAboutOneSided(const std::string& evidence, int samples) {
  askForCentres(evidence + ": it seems too one-sided to centre on itself, which would make calls wrong.", samples);
}

template <class Centre>
std::vector<double> centreOfEachGene(const Matrix<double>& samples, Centre&& centreOf) {
  const Matrix<double> byGene = samples.transposed();
  std::vector<double> centres;
  centres.reserve(byGene.rows());
  for (int gene = 0; gene < byGene.rows(); ++gene) centres.push_back(centreOf(byGene.row(gene)));
  return centres;
}

/// The plain mean of the middle two, which rounds as R's median does; an interpolated quantile does not.
double medianOf(std::span<const double> values) {
  std::vector<double> sorted;
  std::ranges::copy_if(values, std::back_inserter(sorted), [](double value) { return !std::isnan(value); });
  std::ranges::sort(sorted);
  return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

/// The median with both sides weighing the same: the limit of drawing balanced subsamples, with no randomness.
double balancedMedian(std::span<const double> values, const Sides& sides) {
  std::array bySide{pick(values, sides.high), pick(values, sides.low)};
  for (auto& side : bySide) std::erase_if(side, [](double value) { return std::isnan(value); });
  if (bySide[0].empty() || bySide[1].empty()) return medianOf(values);
  std::vector<std::pair<double, int>> weighted;
  for (const int side : {0, 1}) {
    for (const double value : bySide[side]) weighted.emplace_back(value, sizeOf(bySide[1 - side]));
  }
  std::ranges::sort(weighted);
  std::int64_t toHalf = std::int64_t{sizeOf(bySide[0])} * sizeOf(bySide[1]);
  auto middle = weighted.begin();
  while ((toHalf -= middle->second) > 0) ++middle;
  return toHalf < 0 ? middle->first : std::midpoint(middle->first, std::next(middle)->first);
}

std::vector<double> balancedMedians(const Matrix<double>& samples, const Sides& sides) {
  return centreOfEachGene(samples, [&](std::span<const double> values) { return balancedMedian(values, sides); });
}

/// Fits class mean = centre + slope x centroid over the classes called, which weighs each alike and allows for absent
/// ones.
void refitCentres(std::vector<double>& centres, const Matrix<double>& byGene, const Centroids& centroids,
                  const std::vector<Indices>& members) {
  std::vector<double> expected(centres.size());
  double products = 0;
  double squares = 0;
  for (int gene = 0; gene < byGene.rows(); ++gene) {
    std::vector<double> means;
    std::vector<double> targets;
    for (int k = 0; k < sizeOf(members); ++k) {
      const Moments moments = momentsOf(pick(byGene.row(gene), members[k]));
      if (moments.count < 3) continue;
      means.push_back(moments.mean);
      targets.push_back(centroids.values(k, gene));
    }
    if (means.empty()) continue;
    centres[gene] = momentsOf(means).mean;
    expected[gene] = momentsOf(targets).mean;
    for (int k = 0; k < sizeOf(means); ++k) {
      products += (means[k] - centres[gene]) * (targets[k] - expected[gene]);
      squares += std::pow(targets[k] - expected[gene], 2);
    }
  }
  for (int gene = 0; gene < byGene.rows() && squares > 0; ++gene) centres[gene] -= products / squares * expected[gene];
}

/// Calls and centres in turn until the calls settle.
std::vector<double> classBalancedCentres(const Matrix<double>& samples, const Centroids& centroids, const Sides& sides,
                                         Progress& progress) {
  constexpr int mostRounds = 20;
  const Matrix<double> byGene = samples.transposed();
  std::vector<double> centres = balancedMedians(samples, sides);
  std::vector<Indices> previous;
  for (int round = 0; round < mostRounds; ++round) {
    std::vector<Indices> members = classMembers(correlateWithCentroids(samples, centres, centroids, progress));
    if (members == previous) break;
    refitCentres(centres, byGene, centroids, members);
    previous = std::move(members);
  }
  return centres;
}

bool shows(const MainContrast& contrast, const Sides& sides, SplitEvidence needed) {
  const SplitEvidence evidence = contrast.evidenceFor(sides);
  return sides.areBothPopulated() && evidence.resemblance >= needed.resemblance && evidence.effect >= needed.effect;
}

/// The sides by the clinical column if expression bears them out; asks if it says that the cohort is one-sided.
std::optional<Sides> labelledSides(const MainContrast& contrast, const Column& receptor, Notes& notes) {
  std::optional<Sides> sides = sidesOfReceptorColumn(receptor);
  if (!sides) refuse("The column ", receptor.name, " must give most samples' ER status, as pos and neg or the like.");
  const std::string mix = message("By ", receptor.name, " the cohort has ", sizeOf(sides->high), " ER-positive and ",
                                  sizeOf(sides->low), " ER-negative samples");
  if (!sides->areBothPopulated()) askAboutOneSided(mix, sizeOf(receptor.text));
  if (shows(contrast, *sides, {centringLimits.split.resemblance, centringLimits.labelledEffect})) {
    notes.push_back(mix + ".");
    return sides;
  }
  notes.push_back(message("Expression does not bear out the column ", receptor.name, ", so it was not used."));
  return std::nullopt;
}

/// The share of the samples that two sets of centres give the same call.
double shareCalledAlike(const Matrix<double>& samples, const Centroids& centroids, std::span<const double> first,
                        std::span<const double> second, Progress& progress) {
  const Matrix<double> byFirst = correlateWithCentroids(samples, first, centroids, progress);
  const Matrix<double> bySecond = correlateWithCentroids(samples, second, centroids, progress);
  const auto isAlike = [&](int sample) { return closestClass(byFirst, sample) == closestClass(bySecond, sample); };
  return 1.0 * sizeOf(indicesWhere(samples.rows(), isAlike)) / samples.rows();
}

GeneCentres centreBreastCohort(const Matrix<double>& samples, const Centroids& centroids, const Column* receptor,
                               Notes& notes, Progress& progress) {
  const int count = samples.rows();
  const MainContrast contrast(samples, centroids);
  const std::optional<Sides> labelled = receptor ? labelledSides(contrast, *receptor, notes) : std::nullopt;
  const Sides inferred = contrast.split();
  if (!showsBothReceptorSides(contrast, inferred))
    askAboutOneSided(message("The cohort does not show enough of both ", contrast.name(), " expression"), count);
  const std::vector<double> centres = mixtureCentres(samples, centroids, progress);
  const std::vector<double> byClass = classBalancedCentres(samples, centroids, labelled.value_or(inferred), progress);
  if (const auto fault = faultOfBreastMix(samples, centroids, byClass, centres, progress))
    askAboutOneSided(*fault, count);
  if (count < centringLimits.fewestBreastSamples) {
    askForCentres(message("A breast cohort of ", count, " samples cannot be centred on itself reliably; that takes ",
                          centringLimits.fewestBreastSamples, "."),
                  count);
  }
  if (count >= centringLimits.fewestForMedians && areRelativeToMedians(centroids, progress)) {
    const std::vector<double> medians = centreOfEachGene(samples, medianOf);
    if (shareCalledAlike(samples, centroids, medians, centres, progress) >= centringLimits.alikeForMedians) {
      notes.emplace_back(
          "The subtypes are mixed much as the centroids assume, so each gene was centred on its median.");
      return {CentringUsed::Median, medians};
    }
  }
  notes.emplace_back("Each gene was centred on its mean, corrected for the cohort's mix of subtypes.");
  return {CentringUsed::MixCorrected, centres};
}

GeneCentres centreAutomatically(const Matrix<double>& samples, const Centroids& centroids, const Column* receptor,
                                Notes& notes, Progress& progress) {
  constexpr int fewestBreastClasses = 4;
  if (centroids.receptor && sizeOf(centroids.classes) >= fewestBreastClasses) {
    return centreBreastCohort(samples, centroids, receptor, notes, progress);
  }
  const MainContrast contrast(samples, centroids);
  const Sides sides = contrast.split();
  if (!shows(contrast, sides, centringLimits.split)) {
    askAboutOneSided(message("The cohort does not show enough of both ", contrast.name(), " expression"),
                     samples.rows());
  }
  notes.emplace_back("Centred each gene with all the classes called weighing equally.");
  return {CentringUsed::ClassBalanced, classBalancedCentres(samples, centroids, sides, progress)};
}

GeneCentres balanceReceptor(const Matrix<double>& samples, const Centroids& centroids, const Column* receptor,
                            Notes& notes) {
  if (!centroids.receptor) refuse("Balancing ER takes breast centroids, in which ESR1 is among the leading genes.");
  const MainContrast contrast(samples, centroids);
  const std::optional<Sides> labelled = receptor ? labelledSides(contrast, *receptor, notes) : std::nullopt;
  notes.emplace_back("Centred each gene on its median with ER-positive and ER-negative samples weighing equally.");
  return {labelled ? CentringUsed::ErBalanced : CentringUsed::InferredErBalanced,
          balancedMedians(samples, labelled ? *labelled : contrast.split())};
}

}  // namespace

GeneCentres centreOnCohort(const Matrix<double>& samples, const Centroids& centroids, CentringRule rule,
                           const Column* receptor, Notes& notes, Progress& progress) {
  // A cohort with this share on each side is mixed much as the published training sets were.
  constexpr double evenShare = 0.35;
  if (rule == CentringRule::None) return {CentringUsed::None, std::vector<double>(samples.columns())};
  if (samples.rows() < centringLimits.fewestSamples) {
    askForCentres(message("A cohort of ", counted(samples.rows(), "sample"), " cannot be centred on itself."),
                  samples.rows());
  }
  if (rule == CentringRule::Auto) return centreAutomatically(samples, centroids, receptor, notes, progress);
  if (rule == CentringRule::ErBalanced) return balanceReceptor(samples, centroids, receptor, notes);

  const MainContrast contrast(samples, centroids);
  if (const Sides sides = contrast.split();
      !shows(contrast, sides, centringLimits.split) || sides.minorityShare() < evenShare) {
    notes.push_back(message("The cohort is not an even mix of ", contrast.name(), " samples, so with plain ",
                            nameOf(rule), " centring many calls depend on who else is in it."));
  }
  if (rule == CentringRule::Median) return {CentringUsed::Median, centreOfEachGene(samples, medianOf)};
  return {CentringUsed::Mean,
          centreOfEachGene(samples, [](std::span<const double> values) { return momentsOf(values).mean; })};
}

}  // namespace exprism
