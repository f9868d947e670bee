#include "discover/subtype/centring.h"

#include <cmath>

#include "base/options.h"
#include "base/products.h"
#include "base/question.h"
#include "base/summary.h"
#include "cluster/svd.h"
#include "discover/subtype/class_mixture.h"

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

/// Places profiles among the centroids, which is all of a profile that can change a call.
class CentroidSpace {
 public:
  CentroidSpace(const Matrix<double>& samples, const Centroids& centroids, Progress& progress) : progress_(progress) {
    Matrix<float> classes = centroids.values.cast<float>();
    standardiseRows(classes, progress);
    axes_ = truncatedSvd(classes, std::min(classes.rows(), classes.columns()), progress).right;
    Matrix<double> centred = samples.transposed();
    centreRows(centred);
    positions_ = rowProducts(centred.transposed(), axes_, progress);
    classes_ = rowProducts(centroids.values, axes_, progress);
  }

  /// The centroids' own mean is about zero, so their last axis holds little but noise.
  [[nodiscard]] std::vector<double> classShares() const {
    const int rank = std::min(classes_.columns(), classes_.rows() - 1);
    const Matrix<double> axes = truncatedSvd(classes_.cast<float>(), rank, progress_).right;
    return mixtureShares(rowProducts(positions_, axes, progress_), rowProducts(classes_, axes, progress_), progress_);
  }

  /// In standard deviations of the samples.
  [[nodiscard]] double distance(std::span<const double> from, std::span<const double> to) const {
    Matrix<double> step(1, sizeOf(from));
    std::ranges::transform(to, from, step.data(), std::minus());
    return std::sqrt(squaresOf(rowProducts(step, axes_, progress_)) / squaresOf(positions_) * positions_.rows());
  }

  [[nodiscard]] double secondAxisShare() const {
    const std::vector<double> values = truncatedSvd(positions_.cast<float>(), 2, progress_).values;
    return values.size() < 2 ? 0 : std::pow(values[1] / values[0], 2);
  }

 private:
  static double squaresOf(const Matrix<double>& matrix) {
    return std::inner_product(matrix.cells().begin(), matrix.cells().end(), matrix.data(), 0.0);
  }

  Matrix<double> axes_;
  Matrix<double> positions_;
  Matrix<double> classes_;
  Progress& progress_;
};

/// The classes at the corners of a breast signature.
struct BreastClasses {
  /// The lowest in ESR1, and the one least like it: basal and luminal A.
  int negative;
  int positive;

  explicit BreastClasses(const Centroids& centroids, int receptor)
      : negative(std::ranges::min(allIndices(centroids.values.rows()), {},
                                  [&](int k) { return centroids.values(k, receptor); })),
        positive(std::ranges::min(allIndices(centroids.values.rows()), {}, [&](int k) {
          return pearson(centroids.values.row(k), centroids.values.row(negative));
        })) {}
};

/// The kind of tumour that a cohort has too few of to show where its centre lies, if there is one.
std::optional<std::string> scarceClasses(const std::vector<double>& shares, const Centroids& centroids,
                                         BreastClasses ends, int samples) {
  if (shares[ends.positive] < centringLimits.positiveEndShare.at(samples)) return centroids.classes[ends.positive];
  if (shares[ends.negative] < centringLimits.negativeEndShare.at(samples)) return centroids.classes[ends.negative];
  // Of the other classes, the two most alike are luminal B and HER2-enriched, which mark the high end of proliferation.
  const Matrix<double>& classes = centroids.values;
  const Indices others = indicesWhere(classes.rows(), [&](int k) { return k != ends.negative && k != ends.positive; });
  std::tuple middle(-2.0, 0, 0);
  for (const int a : others) {
    for (const int b : others) {
      if (a < b) middle = std::max(middle, {pearson(classes.row(a), classes.row(b)), a, b});
    }
  }
  const auto [likeness, a, b] = middle;
  if (shares[a] + shares[b] >= centringLimits.middleShare.at(samples)) return {};
  return message(centroids.classes[a], " and ", centroids.classes[b]);
}

/// Whether the samples called to the ER-negative end fit it so poorly that the class was made up from other tumours.
bool isNegativeEndMadeUp(const Matrix<double>& correlations, BreastClasses ends) {
  const std::vector<Indices> members = classMembers(correlations);
  if (sizeOf(members[ends.negative]) < centringLimits.fewestInEndClass) return true;
  const Matrix<double> byClass = correlations.transposed();
  std::vector<double> best;
  for (int k = 0; k < sizeOf(members); ++k)
    std::ranges::copy(pick(byClass.row(k), members[k]), std::back_inserter(best));
  const auto fitOf = [&](int k) { return momentsOf(pick(byClass.row(k), members[k])).mean; };
  return fitOf(ends.negative) <
         centringLimits.leastNegativeEndFit * std::fmax(quantileOf(best, 0.5), fitOf(ends.positive));
}

std::vector<double> between(std::vector<double> from, const std::vector<double>& to, double fraction) {
  for (int gene = 0; gene < sizeOf(from); ++gene) from[gene] = std::lerp(from[gene], to[gene], fraction);
  return from;
}

GeneCentres centreBreastCohort(const Matrix<double>& samples, const Centroids& centroids, int receptorGene,
                               const Column* receptor, Notes& notes, Progress& progress) {
  const int count = samples.rows();
  const MainContrast contrast(samples, centroids);
  const std::optional<Sides> labelled = receptor ? labelledSides(contrast, *receptor, notes) : std::nullopt;
  const Sides inferred = contrast.split();
  const SplitEvidence found = contrast.evidenceFor(inferred);
  if (inferred.minority() < centringLimits.fewestInEndClass ||
      found.resemblance < centringLimits.resemblance.at(count) || found.effect < centringLimits.effect.at(count)) {
    askAboutOneSided(message("The cohort does not show enough of both ", contrast.name(), " expression"), count);
  }
  const Sides& sides = labelled ? *labelled : inferred;
  const std::vector<double> byClass = classBalancedCentres(samples, centroids, sides, progress);
  const BreastClasses ends(centroids, receptorGene);
  const CentroidSpace space(samples, centroids, progress);
  const std::optional<std::string> lacking =
      isNegativeEndMadeUp(correlateWithCentroids(samples, byClass, centroids, progress), ends)
          ? centroids.classes[ends.negative]
          : scarceClasses(space.classShares(), centroids, ends, count);
  if (lacking) askAboutOneSided(message("The cohort shows too few ", *lacking, " tumours"), count);
  if (space.secondAxisShare() < centringLimits.leastSecondAxis) {
    askAboutOneSided("The cohort varies in ER and in little else", count);
  }
  if (count < centringLimits.fewestBreastSamples) {
    askForCentres(message("A breast cohort of ", count, " samples cannot be centred on itself reliably; that takes ",
                          centringLimits.fewestBreastSamples, "."),
                  count);
  }
  if (centroids.relativeToClasses) {
    notes.emplace_back("Centred each gene with all the classes called weighing equally.");
    return {CentringUsed::ClassBalanced, byClass};
  }

  // Balancing ER misses a skew among the luminal tumours, and balancing classes follows the errors of the calls.
  const std::vector<double> balanced = between(byClass, balancedMedians(samples, sides), 1.0 / 3);
  const std::vector<double> medians = centreOfEachGene(samples, medianOf);
  const double correction = labelled ? 1
                                     : (space.distance(medians, balanced) - centringLimits.noCorrection) /
                                           centringLimits.correctionRamp.at(count);
  if (correction <= 0) {
    notes.emplace_back("The subtypes are mixed much as the centroids assume, so each gene was centred on its median.");
    return {CentringUsed::Median, medians};
  }
  notes.emplace_back(
      "Each gene was centred on its median, corrected for the cohort's mix of ER status and of the classes called.");
  return {labelled ? CentringUsed::ErBalanced : CentringUsed::InferredErBalanced,
          between(medians, balanced, std::min(correction, 1.0))};
}

GeneCentres centreAutomatically(const Matrix<double>& samples, const Centroids& centroids, const Column* receptor,
                                Notes& notes, Progress& progress) {
  constexpr int fewestBreastClasses = 4;
  if (centroids.receptor && sizeOf(centroids.classes) >= fewestBreastClasses) {
    return centreBreastCohort(samples, centroids, *centroids.receptor, receptor, notes, progress);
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
