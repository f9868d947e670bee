#include "discover/subtype/centring.h"

#include <cmath>

#include "base/options.h"
#include "base/summary.h"
#include "discover/subtype/poles.h"

namespace exprism {
namespace {

constexpr int fewestSamples = 10;
/// A cohort with this share at each pole is mixed much as the published training sets were.
constexpr double balancedShare = 0.35;
// Set between the mixed and the one-sided subsets of five public breast cohorts. Cutting the scores always yields
// some effect, so poles found that way must show more than poles given by a clinical column.
constexpr double leastResemblance = 0.72;
constexpr double leastInferredEffect = 0.7;
constexpr double leastLabelledEffect = 0.4;

constexpr std::string_view remedy =
    " Give reference centres saved from a mixed cohort on the same platform (--centres), or call these samples "
    "together with such a cohort. If the values are already centred on one, set centring to none.";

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

/// The median with both poles weighing the same: the limit of drawing balanced subsamples, with no randomness.
double balancedMedian(std::span<const double> values, const Poles& poles) {
  std::array sides{pick(values, poles.high), pick(values, poles.low)};
  for (auto& side : sides) std::erase_if(side, [](double value) { return std::isnan(value); });
  if (sides[0].empty() || sides[1].empty()) return medianOf(values);
  std::vector<std::pair<double, int>> weighted;
  for (const int side : {0, 1}) {
    for (const double value : sides[side]) weighted.emplace_back(value, sizeOf(sides[1 - side]));
  }
  std::ranges::sort(weighted);
  std::int64_t toHalf = std::int64_t{sizeOf(sides[0])} * sizeOf(sides[1]);
  auto middle = weighted.begin();
  while ((toHalf -= middle->second) > 0) ++middle;
  return toHalf < 0 ? middle->first : std::midpoint(middle->first, std::next(middle)->first);
}

std::vector<double> balancedMedians(const Matrix<double>& samples, const Poles& poles) {
  return centreOfEachGene(samples, [&](std::span<const double> values) { return balancedMedian(values, poles); });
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
std::vector<double> classBalancedCentres(const Matrix<double>& samples, const Centroids& centroids, const Poles& poles,
                                         Progress& progress) {
  constexpr int mostRounds = 20;
  const Matrix<double> byGene = samples.transposed();
  std::vector<double> centres = balancedMedians(samples, poles);
  std::vector<Indices> previous;
  for (int round = 0; round < mostRounds; ++round) {
    const Matrix<double> correlations = correlateWithCentroids(samples, centres, centroids, progress);
    std::vector<Indices> members(correlations.columns());
    for (int sample = 0; sample < samples.rows(); ++sample) {
      const auto row = correlations.row(sample);
      if (!std::isnan(row[0])) members[std::ranges::max_element(row) - row.begin()].push_back(sample);
    }
    if (members == previous) break;
    refitCentres(centres, byGene, centroids, members);
    previous = std::move(members);
  }
  return centres;
}

bool shows(const MainContrast& contrast, const Poles& poles, double leastEffect) {
  const PoleEvidence evidence = contrast.evidenceFor(poles);
  return poles.areBothPopulated() && evidence.resemblance >= leastResemblance && evidence.effect >= leastEffect;
}

/// The poles by the clinical column if expression bears them out; refuses if it says that the cohort is one-sided.
std::optional<Poles> labelledPoles(const MainContrast& contrast, const Column& receptor, Notes& notes) {
  std::optional<Poles> poles = polesOfReceptorColumn(receptor);
  if (!poles) refuse("The column ", receptor.name, " must give most samples' ER status, as pos and neg or the like.");
  const std::string mix = message(sizeOf(poles->high), " ER-positive and ", sizeOf(poles->low), " ER-negative samples");
  if (!poles->areBothPopulated()) {
    refuse("By ", receptor.name, " the cohort has ", mix,
           ": too one-sided to centre on itself, which would make calls wrong.", remedy);
  }
  if (shows(contrast, *poles, leastLabelledEffect)) {
    notes.push_back(
        message("Centred each gene on its median with the ", mix, " of ", receptor.name, " weighing equally."));
    return poles;
  }
  notes.push_back(message("Expression does not bear out the column ", receptor.name, ", so it was not used."));
  return std::nullopt;
}

GeneCentres centreAutomatically(const Matrix<double>& samples, const Centroids& centroids, const Column* receptor,
                                Notes& notes, Progress& progress) {
  const MainContrast contrast(samples, centroids);
  const bool byReceptor = centroids.receptor && !centroids.relativeToClasses;
  if (byReceptor && receptor != nullptr) {
    if (const auto poles = labelledPoles(contrast, *receptor, notes)) {
      return {CentringUsed::ErBalanced, balancedMedians(samples, *poles)};
    }
  }
  const Poles poles = contrast.split();
  if (!shows(contrast, poles, leastInferredEffect)) {
    refuse("The cohort does not show enough of both ", contrast.name(),
           " expression: it seems too one-sided to centre on itself, which would make calls wrong.", remedy,
           " To centre on it regardless, set centring to median.");
  }
  if (!byReceptor) {
    notes.emplace_back("Centred each gene with all the classes called weighing equally.");
    return {CentringUsed::ClassBalanced, classBalancedCentres(samples, centroids, poles, progress)};
  }
  const std::string mix = message("By expression, ", sizeOf(poles.high), " samples look ER-positive and ",
                                  sizeOf(poles.low), " ER-negative");
  if (poles.minorityShare() >= balancedShare) {
    notes.push_back(mix + ", an even mix, so each gene was centred on its median.");
    return {CentringUsed::Median, centreOfEachGene(samples, medianOf)};
  }
  notes.push_back(mix + "; each gene was centred on its median with the two weighing equally.");
  return {CentringUsed::InferredErBalanced, balancedMedians(samples, poles)};
}

}  // namespace

GeneCentres centreOnCohort(const Matrix<double>& samples, const Centroids& centroids, CentringRule rule,
                           const Column* receptor, Notes& notes, Progress& progress) {
  if (rule == CentringRule::None) return {CentringUsed::None, std::vector<double>(samples.columns())};
  if (samples.rows() < fewestSamples) {
    refuse("A cohort of ", counted(samples.rows(), "sample"), " cannot be centred on itself; that takes at least ",
           fewestSamples, ".", remedy);
  }
  if (rule == CentringRule::Auto) return centreAutomatically(samples, centroids, receptor, notes, progress);

  const MainContrast contrast(samples, centroids);
  if (const Poles poles = contrast.split();
      !shows(contrast, poles, leastInferredEffect) || poles.minorityShare() < balancedShare) {
    notes.push_back(message("The cohort is not an even mix of ", contrast.name(), " samples, so with plain ",
                            nameOf(rule), " centring many calls depend on who else is in it."));
  }
  if (rule == CentringRule::Median) return {CentringUsed::Median, centreOfEachGene(samples, medianOf)};
  return {CentringUsed::Mean,
          centreOfEachGene(samples, [](std::span<const double> values) { return momentsOf(values).mean; })};
}

}  // namespace exprism
