#include "discover/decompose/fractions.h"

#include <cmath>
#include <set>

#include "base/parallel.h"
#include "base/products.h"
#include "base/simd.h"
#include "base/summary.h"
#include "stats/distributions.h"

namespace exprism {
namespace {

/// The genes and types that are fitted.
struct MixtureProblem {
  /// Positions among the mixture's types: those that express anything.
  Indices types;
  /// As MixtureFit takes them, after division by `scale`.
  Matrix<float> profiles;
  double scale = 1;
  /// Samples by genes, on the linear scale.
  Matrix<float> values;
};

MixtureProblem problemOf(const Mixture& mixture, const Cohort& cohort, const FractionSettings& settings, Notes& notes,
                         Progress& progress) {
  Indices genes = allIndices(sizeOf(mixture.rows));
  if (sizeOf(genes) > std::max(settings.mostGenes, settings.markers * sizeOf(mixture.types))) {
    genes = markerGenes(mixture.profiles, {}, pick(cohort.genes, mixture.rows), settings.markers, progress);
    notes.push_back(message("Fractions were fitted on the ", withCommas(sizeOf(genes)),
                            " genes that are among each type's ", settings.markers, " best markers."));
  }
  Matrix<double> profiles = mixture.profiles.selectRows(genes).transposed();
  for (double& value : profiles.cells()) value = std::max(value, 0.0);
  MixtureProblem problem{
      .types = indicesWhere(profiles.rows(), [&](int type) { return std::ranges::max(profiles.row(type)) > 0; })};
  if (problem.types.empty()) refuse("The reference has no value above 0 for any of the cohort's genes.");
  if (const int silent = profiles.rows() - sizeOf(problem.types); silent > 0) {
    notes.push_back(message("The fraction of ", counted(silent, "type"),
                            " is given as 0, since the reference shows none of the cohort's genes in them."));
  }
  profiles = profiles.selectRows(problem.types);
  problem.scale = momentsOf(profiles.cells()).mean;
  problem.profiles = Matrix<float>(profiles.rows() + 1, profiles.columns(), 1);
  std::ranges::transform(profiles.cells(), problem.profiles.data(),
                         [&](double value) { return value / problem.scale; });
  problem.values = cohort.values().selectRows(pick(mixture.rows, genes)).transposed();
  parallelRows(progress, problem.values.rows(), problem.values.columns(), [&](int sample) {
    for (float& value : problem.values.row(sample)) value = mixture.scale.toLinear(value);
  });
  return problem;
}

/// Each gene's mean residual: how differently the cohort's platform and the reference's measure it.
std::vector<double> geneBiases(const Matrix<float>& residuals) {
  const Matrix<float> byGene = residuals.transposed();
  std::vector<double> biases(byGene.rows());
  for (int gene = 0; gene < byGene.rows(); ++gene) biases[gene] = momentsOf(byGene.row(gene)).mean;
  return biases;
}

/// The mean of all of each sample's genes, on the linear scale.
std::vector<double> meanExpression(const Cohort& cohort, const LinearScale& scale, Progress& progress) {
  const Matrix<float>& values = cohort.values();
  std::vector<double> means(values.columns());
  parallelBlocks(progress, values.columns(), 64, [&](int begin, int end) {
    Indices counts(end - begin);
    for (int gene = 0; gene < values.rows(); ++gene) {
      for (int i = begin; i < end; ++i) {
        if (std::isnan(values(gene, i))) continue;
        means[i] += scale.toLinear(values(gene, i));
        ++counts[i - begin];
      }
    }
    for (int i = begin; i < end; ++i) means[i] /= counts[i - begin];
  });
  return means;
}

/// Sequencing reaches down to 0, and is mostly given per million; arrays have a floor, and units of their own.
bool looksSequenced(std::span<const float> values) {
  const double least = 1e-3 * momentsOf(values).mean;
  return 100 * std::ranges::count_if(values, [least](float value) { return value < least; }) > std::ssize(values);
}

struct KnownShares {
  OtherBasis basis = OtherBasis::Unknown;
  /// For each sample, how much of it the reference's types make up.
  std::vector<double> shares;
};

/// From the sum of each sample's weights, which is missing where there is no fit.
KnownShares knownShares(const std::vector<double>& sums, const std::vector<double>& expression, bool sequenced,
                        std::optional<ReferenceUnits> units, const FractionSettings& settings) {
  constexpr double purest = 0.9;
  std::vector<double> relative(sums.size());
  std::ranges::transform(sums, expression, relative.begin(), std::divides<>());
  std::vector<double> logs(sums.size());
  std::ranges::transform(relative, logs.begin(), [](double share) { return std::log(share); });
  const Moments moments = momentsOf(logs);
  const bool varies = std::sqrt(moments.variance) > settings.varyingSpread;
  // Low sums that are alike in every sample are other units; tumours differ in how much of them is tumour.
  const bool mayAllBeLow = sequenced && (varies || moments.count < 3);
  const double high = quantileOf(sums, purest);
  const bool shared = units ? *units == ReferenceUnits::Shared
                            : high <= settings.greatestSum && (high >= settings.leastSum || mayAllBeLow);
  if (!shared && !varies) return {OtherBasis::Unknown, std::vector<double>(sums.size(), 1)};
  KnownShares known{shared ? OtherBasis::Absolute : OtherBasis::Relative, shared ? sums : relative};
  const double whole = shared ? 1 : quantileOf(relative, purest);
  for (double& share : known.shares) share = std::min(share / whole, 1.0);
  return known;
}

std::string sentenceOnOther(OtherBasis basis) {
  switch (basis) {
    case OtherBasis::Absolute:
      return "The reference and the cohort were taken to be in the same units, so \"other\" is all that its types "
             "leave unfilled.";
    case OtherBasis::Relative:
      return "The reference is in other units than the cohort, so \"other\" is measured from the samples with least of "
             "it, and is a lower bound.";
    case OtherBasis::Unknown: break;
  }
  return "The reference is in other units than the cohort, so \"other\" cannot be measured: the fractions are shares "
         "of its types alone.";
}

/// Of each weight's share of their sum, by the delta method.
std::vector<double> shareErrors(const std::vector<double>& weights, const Matrix<double>& covariance) {
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  const double ofSum = std::accumulate(covariance.cells().begin(), covariance.cells().end(), 0.0);
  std::vector<double> errors(weights.size());
  for (int j = 0; j < sizeOf(weights); ++j) {
    const double share = weights[j] / sum;
    const double withSum = std::accumulate(covariance.row(j).begin(), covariance.row(j).end(), 0.0);
    errors[j] = std::sqrt(std::max(covariance(j, j) - 2 * share * withSum + share * share * ofSum, 0.0)) / sum;
  }
  return errors;
}

/// Each type that the others nearly reproduce, with the one that stands in for it most. Genes weigh as they do in
/// the fit of an even mixture.
std::vector<Names> alikeTypes(const Matrix<float>& profiles, const Names& names, const Matrix<float>& marginsByType,
                              const FractionSettings& settings, Progress& progress) {
  const int types = sizeOf(names);
  Matrix<float> byGene = profiles.selectRows(allIndices(types)).transposed();
  std::vector<double> even(byGene.rows());
  for (int gene = 0; gene < byGene.rows(); ++gene) even[gene] = momentsOf(byGene.row(gene)).mean;
  const double offset = std::max(quantileOf(even, 0.5), 1e-6);
  for (int gene = 0; gene < byGene.rows(); ++gene) {
    for (float& value : byGene.row(gene)) value /= even[gene] + offset;
  }
  const Matrix<double> products = rowProducts(byGene.transposed(), progress).cast<double>();
  const Matrix<double> inverse = dampedInverse(products);
  std::set<std::pair<int, int>> pairs;
  for (int j = 0; j < types; ++j) {
    const bool isUncertain = quantileOf(marginsByType.row(j), 0.5) > settings.wideMargin;
    const double unexplained = 1 / (products(j, j) * inverse(j, j));
    if (unexplained >= (isUncertain ? settings.similarShare : settings.twinShare)) continue;
    const int partner = std::ranges::min(
        allIndices(types), {}, [&](int other) { return inverse(j, other) / std::sqrt(inverse(other, other)); });
    pairs.emplace(std::min(j, partner), std::max(j, partner));
  }
  std::vector<Names> alike;
  alike.reserve(pairs.size());
  for (const auto& [first, second] : pairs) alike.push_back({names[first], names[second]});
  return alike;
}

struct FittedSample {
  /// Empty if the sample has nothing above 0.
  std::vector<double> weights;
  std::vector<double> errors;
  /// The standard deviation of the genes' biases that were removed.
  double bias = 0;
  double agreement = missing;
  int genes = 0;
};

/// Fits each sample, learns the genes' biases from them all, and fits each again without those.
std::vector<FittedSample> fitTwice(const MixtureProblem& problem, const MixtureSettings& settings, Progress& progress) {
  const int samples = problem.values.rows();
  progress.stage("Fitting the fractions", std::int64_t{2} * samples);
  std::vector<FittedSample> fitted(samples);
  std::vector<std::vector<double>> starts(samples);
  Matrix<float> residuals(samples, problem.values.columns(), missing);
  parallelFor(progress, samples, [&](int sample) {
    MixtureFit fit(problem.profiles, problem.values.row(sample), settings);
    fitted[sample].genes = fit.genes();
    if (fit.hasSignal()) {
      fit.solve({}, progress);
      std::ranges::copy(fit.residuals(), residuals.row(sample).data());
      starts[sample] = fit.state();
      // Taken before the biases go: they are errors of the reference, and move every sample's fractions.
      fitted[sample].errors = shareErrors(fit.weights(), fit.covariance(progress));
      fitted[sample].agreement = fit.agreement();
    }
    progress.advance();
  });
  const std::vector<double> biases = geneBiases(residuals);
  const double bias = std::sqrt(std::fmax(momentsOf(biases).variance, 0));
  parallelFor(progress, samples, [&](int sample) {
    if (!starts[sample].empty()) {
      MixtureFit fit(problem.profiles, problem.values.row(sample), settings);
      fit.resume(starts[sample]);
      fit.solve(biases, progress);
      fitted[sample].weights = fit.weights();
      fitted[sample].bias = bias;
    }
    progress.advance();
  });
  return fitted;
}

bool beatsChance(const FittedSample& fit, double rate) {
  const int types = sizeOf(fit.weights);
  const int spare = fit.genes - types - 1;
  return spare > 0 && fit.agreement > 0 &&
         explainedShareTail(std::min(fit.agreement * fit.agreement, 1.0), types, spare) < rate;
}

}  // namespace

MixtureFractions fractionsOf(const Mixture& mixture, const Cohort& cohort, std::optional<ReferenceUnits> units,
                             const FractionSettings& settings, Notes& notes, Progress& progress) {
  const MixtureProblem problem = problemOf(mixture, cohort, settings, notes, progress);
  const std::vector<FittedSample> fitted = fitTwice(problem, settings.fit, progress);
  const int samples = sizeOf(fitted);
  std::vector<double> sums(samples, missing);
  for (int i = 0; i < samples; ++i) {
    const std::vector<double>& weights = fitted[i].weights;
    if (!weights.empty()) sums[i] = std::accumulate(weights.begin(), weights.end(), 0.0) / problem.scale;
  }
  const bool sequenced = looksSequenced(problem.profiles.cells()) && looksSequenced(problem.values.cells());
  const KnownShares known =
      knownShares(sums, meanExpression(cohort, mixture.scale, progress), sequenced, units, settings);
  notes.push_back(sentenceOnOther(known.basis));

  MixtureFractions result{.fractions = Matrix<double>(samples, sizeOf(mixture.types)),
                          .other = std::vector<double>(samples, missing),
                          .otherBasis = known.basis,
                          .margins = Matrix<float>(samples, sizeOf(mixture.types), 1),
                          .agreement = std::vector<double>(samples, missing),
                          .labels = std::vector<std::optional<int>>(samples)};
  const double reach = normalTailQuantile(0.025);
  Matrix<float> noiseMargins(sizeOf(problem.types), samples, 1);
  for (int i = 0; i < samples; ++i) {
    const FittedSample& fit = fitted[i];
    if (fit.genes == 0) std::ranges::fill(result.fractions.row(i), missing);
    if (fit.genes > 0) result.other[i] = fit.weights.empty() ? 1 : 1 - known.shares[i];
    if (fit.weights.empty()) continue;
    for (int j = 0; j < sizeOf(fit.weights); ++j) {
      const double share = fit.weights[j] / problem.scale / sums[i];
      const double ofType = settings.sharedBias * fit.bias * std::sqrt(std::max(share * (1 - share), 0.0));
      result.fractions(i, problem.types[j]) = known.shares[i] * share;
      noiseMargins(j, i) = known.shares[i] * std::min(reach * fit.errors[j], 1.0);
      result.margins(i, problem.types[j]) = known.shares[i] * std::min(reach * std::hypot(fit.errors[j], ofType), 1.0);
    }
    result.agreement[i] = fit.agreement;
    if (beatsChance(fit, settings.labelRate)) result.labels[i] = largestWeight(result.fractions.row(i));
  }
  result.alike = alikeTypes(problem.profiles, pick(mixture.types, problem.types), noiseMargins, settings, progress);
  return result;
}

}  // namespace exprism
