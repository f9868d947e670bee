#include "quality/components.h"

#include <cmath>

#include "base/parallel.h"
#include "base/summary.h"
#include "cluster/svd.h"
#include "prepare/provenance.h"
#include "stats/distributions.h"

namespace exprism {

void PcaOptions::describe(OptionSheet& sheet) {
  sheet.add("top", top, "Most variable genes", "How many genes the principal components are made from.").atLeast(2);
  sheet.add("components", components, "Components", "How many principal components to find.").between(1, 50);
}

namespace {

constexpr int genesNamed = 6;

PrincipalComponent described(const Names& genes, std::span<const double> loadings, double explained) {
  PrincipalComponent component{explained};
  for (const int sign : {1, -1}) {
    Indices side = indicesWhere(sizeOf(loadings), [&](int gene) { return sign * loadings[gene] > 0; });
    const int named = std::min(genesNamed, sizeOf(side));
    std::ranges::partial_sort(side, side.begin() + named, {},
                              [&](int gene) { return std::pair(-sign * loadings[gene], gene); });
    (sign > 0 ? component.highGenes : component.lowGenes) = pick(genes, std::span(side).first(named));
  }
  return component;
}

/// The share of the scores' variance that lies between levels.
double betweenLevels(std::span<const double> scores, const Indices& levelOf, int levels) {
  const Moments all = momentsOf(scores);
  std::vector<double> sums(levels);
  Indices counts(levels);
  for (int i = 0; i < all.count; ++i) {
    sums[levelOf[i]] += scores[i] - all.mean;
    ++counts[levelOf[i]];
  }
  double between = 0;
  for (int level = 0; level < levels; ++level) between += sums[level] * sums[level] / counts[level];
  return all.variance > 0 ? between / (all.variance * (all.count - 1)) : 0;
}

/// By regression on a measurement, or analysis of variance over levels. Undefined for constants and identifiers.
std::optional<ColumnEffect> effectOf(const Column& column, const Pca& pca) {
  const bool measured = isMeasurement(column);
  const Names levels = measured ? Names() : column.levels();
  const Indices known = indicesWhere(sizeOf(column.text), [&](int row) { return !column.text[row].empty(); });
  const int degrees = measured ? 1 : sizeOf(levels) - 1;
  const int residualDegrees = sizeOf(known) - 1 - degrees;
  if (degrees < 1 || residualDegrees <= degrees) return std::nullopt;

  const NameIndex index(levels);
  Indices levelOf;
  for (const int row : known) levelOf.push_back(index.find(column.text[row]));
  ColumnEffect effect{column.name, namesBatch(column.name)};
  for (int k = 0; k < pca.scores.rows(); ++k) {
    const std::vector<double> scores = pick(pca.scores.row(k), known);
    const double share = std::min(1.0, measured ? std::pow(pearson(scores, pick(column.numbers, known)), 2)
                                                : betweenLevels(scores, levelOf, sizeOf(levels)));
    effect.shares.push_back(std::max(0.0, 1 - (1 - share) * (sizeOf(known) - 1) / residualDegrees));
    effect.p.push_back(explainedShareTail(share, degrees, residualDegrees));
    effect.overall += effect.shares.back() * pca.explained[k];
  }
  constexpr double leastShare = 0.1;
  constexpr double rate = 0.01;
  const auto best = static_cast<int>(std::ranges::max_element(effect.shares) - effect.shares.begin());
  if (effect.shares[best] >= leastShare && effect.p[best] * sizeOf(effect.p) < rate) effect.followed = best;
  return effect;
}

bool isKnownBatch(const Cohort& cohort, const std::string& column) {
  const Provenance* prepared = provenanceOf(cohort);
  if (prepared == nullptr || !prepared->inputs.cohort) return false;
  const Provenance* source = provenanceOf(*prepared->inputs.cohort);
  const bool merged = source != nullptr && !source->ownNames.empty();
  return (merged && column == fileColumn) || (prepared->correction && prepared->correction->batch == column);
}

}  // namespace

CohortComponents findComponents(const WholeCohort& inputs, const PcaOptions& options, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  progress.stage("Finding principal components");
  const Indices genes = mostVariableRows(cohort.values(), options.top, progress);
  Pca pca = principalComponents(cohort.values().selectRows(genes), options.components, progress);
  CohortComponents result{cohort.samples, sizeOf(genes)};
  if (pca.hadMissing)
    result.notes.emplace_back("For the principal components, a missing value counts as its gene's mean.");
  if (pca.explained.empty())
    result.notes.emplace_back("No gene varies between samples, so there are no principal components.");
  if (!pca.converged) result.notes.emplace_back("The last principal components had not fully settled.");

  const Names names = pick(cohort.genes, genes);
  for (int k = 0; k < sizeOf(pca.explained); ++k) {
    result.components.push_back(described(names, pca.loadings.row(k), pca.explained[k]));
  }
  if (cohort.clinical && !pca.explained.empty()) {
    std::vector<std::optional<ColumnEffect>> effects(cohort.clinical->columns.size());
    parallelFor(progress, sizeOf(effects), [&](int i) { effects[i] = effectOf(cohort.clinical->columns[i], pca); });
    for (auto& effect : effects) {
      if (!effect) continue;
      effect->batch = effect->batch || isKnownBatch(cohort, effect->column);
      result.effects.push_back(std::move(*effect));
    }
    std::ranges::stable_sort(result.effects, std::greater<>(), &ColumnEffect::overall);
  }
  result.scores = std::move(pca.scores);
  result.residuals = std::move(pca.residuals);
  result.converged = pca.converged;
  return result;
}

}  // namespace exprism
