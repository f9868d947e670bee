#include "discover/findings/candidates.h"

#include <cmath>

#include "base/parallel.h"
#include "base/products.h"
#include "base/simd.h"
#include "base/summary.h"
#include "cluster/selection.h"
#include "discover/bicluster/search_matrix.h"
#include "discover/findings/shape.h"
#include "stats/rank_test.h"

namespace exprism {
namespace {

void toUnitLength(std::span<float> values) {
  standardise(values);
  const float scale = 1 / std::sqrt(static_cast<float>(values.size() - 1));
  for (float& value : values) value *= scale;
}

std::vector<float> medianLevels(const Matrix<float>& centred, Progress& progress) {
  // A thousand genes settle a median.
  const int step = 1 + centred.rows() / 1000;
  const Matrix<float> bySample =
      centred.selectRows(indicesWhere(centred.rows(), [&](int gene) { return gene % step == 0; })).transposed();
  std::vector<float> levels(bySample.rows());
  parallelRows(progress, bySample.rows(), bySample.columns(),
               [&](int sample) { levels[sample] = static_cast<float>(quantileOf(bySample.row(sample), 0.5)); });
  return levels;
}

void scoreFromMarkers(FindingCandidate& candidate, const StandardGenes& data, const FindingRules& rules) {
  const int count = std::min(rules.scoreGenes, sizeOf(candidate.markers));
  candidate.scores = markerScores(data, std::span(candidate.markers).first(count));
  candidate.boundary = boundaryOf(candidate.scores, smallestSide);
}

FindingCandidate candidateFrom(const Group& group, FindingMethod method, const NameIndex& genes,
                               const NameIndex& samples, int sampleCount) {
  FindingCandidate candidate{method, group.name, Bitset(sampleCount, samples.findAll(group.samples))};
  const NameIndex down(group.down);
  for (const std::string& name : group.genes) {
    const int gene = genes.find(name);
    if (gene != NameIndex::absent) candidate.markers.push_back({gene, down.find(name) == NameIndex::absent});
  }
  return candidate;
}

/// The smaller side of an activity's cut.
FindingCandidate activityCandidate(const CandidateSources& sources, int component, const Indices& cohortSamples) {
  std::vector<float> scores;
  scores.reserve(cohortSamples.size());
  for (const int sample : cohortSamples) scores.push_back(static_cast<float>(sources.activities(sample, component)));
  standardise(scores);
  return {FindingMethod::Activities, sources.components[component], smallerSide(boundaryOf(scores, smallestSide).high),
          scores};
}

void addCorrelations(std::vector<FindingCandidate>& candidates, const StandardGenes& data, Progress& progress) {
  Matrix<float> memberships(sizeOf(candidates), data.unit.columns());
  for (int k = 0; k < memberships.rows(); ++k) {
    for (const int sample : candidates[k].members.members()) memberships(k, sample) = 1;
    toUnitLength(memberships.row(k));
  }
  const Matrix<float> correlations = rowProducts(memberships, data.unit, progress);
  for (int k = 0; k < memberships.rows(); ++k) {
    candidates[k].correlations.assign(correlations.row(k).begin(), correlations.row(k).end());
  }
}

/// None unless enough genes follow the members closely, and beyond chance by Bonferroni's correction.
std::vector<SignedGene> markersOfCut(const FindingCandidate& candidate, const FindingRules& rules) {
  constexpr double significance = 0.01;
  const auto& correlations = candidate.correlations;
  const std::vector<SignedGene> best = strongestMarkers(correlations, rules.fewestMarkers, rules.leastCorrelation);
  if (sizeOf(best) < rules.fewestMarkers) return {};
  const auto isSignificant = [&](const SignedGene& marker) {
    return correlationP(correlations[marker.gene], candidate.members.size()) * sizeOf(correlations) < significance;
  };
  if (!isSignificant(best.back())) return {};
  auto markers = strongestMarkers(correlations, rules.mostMarkers, std::abs(correlations[best.back().gene]) * 2 / 3);
  markers.erase(std::ranges::partition_point(markers, isSignificant), markers.end());
  return markers;
}

double markerStrength(const FindingCandidate& candidate, int genes) {
  std::vector<double> shares;
  shares.reserve(candidate.markers.size());
  for (const SignedGene& marker : candidate.markers) shares.push_back(std::pow(candidate.correlations[marker.gene], 2));
  std::ranges::sort(shares, std::greater<>());
  // Fewer markers count as zeros, so that a handful of paralogues does not outrank a programme.
  shares.resize(genes);
  double sum = 0;
  double weights = 0;
  for (int rank = 1; rank <= genes; ++rank) {
    sum += shares[rank - 1] / rank;
    weights += 1.0 / rank;
  }
  return sum / weights;
}

/// Fills in all that follows from the members. Those without markers get the genes that follow their cut, if any do.
void describeCandidates(std::vector<FindingCandidate>& candidates, const StandardGenes& data, const FindingRules& rules,
                        Progress& progress) {
  addCorrelations(candidates, data, progress);
  parallelFor(progress, sizeOf(candidates), [&](int k) {
    FindingCandidate& candidate = candidates[k];
    if (candidate.markers.empty()) candidate.markers = markersOfCut(candidate, rules);
    scoreFromMarkers(candidate, data, rules);
    if (candidate.sourceScores.empty()) candidate.sourceScores = candidate.scores;
    candidate.isSplit = isTrueSplit(candidate.scores, candidate.boundary, rules.splitMargin);
    candidate.strength = markerStrength(candidate, rules.strengthGenes);
  });
}

/// Moves each candidate to the nearest split in the principal components, if that split's own genes leave a gap too.
void redrawCandidates(std::vector<FindingCandidate>& candidates, const StandardGenes& data, const FindingRules& rules,
                      Progress& progress) {
  const Matrix<float> variable = data.unit.selectRows(allIndices(std::min(rules.componentGenes, data.unit.rows())));
  const ComponentSpace space(truncatedSvd(variable, rules.redraw.componentsFor(variable.columns()), progress),
                             rules.redraw);
  std::vector<Bitset> cuts(candidates.size());
  parallelFor(progress, sizeOf(cuts), [&](int k) { cuts[k] = space.redrawn(candidates[k].members, smallestSide); });
  const Indices moved = indicesWhere(sizeOf(cuts), [&](int k) { return cuts[k] != candidates[k].members; });
  std::vector<FindingCandidate> redrawn;
  redrawn.reserve(moved.size());
  for (const int k : moved)
    redrawn.push_back({candidates[k].method, candidates[k].source, cuts[k], candidates[k].sourceScores});
  describeCandidates(redrawn, data, rules, progress);
  for (int i = 0; i < sizeOf(moved); ++i) {
    FindingCandidate& candidate = candidates[moved[i]];
    if (redrawn[i].boundary.gap > 0 && redrawn[i].strength >= rules.redraw.leastStrength * candidate.strength) {
      candidate = std::move(redrawn[i]);
    }
  }
  for (FindingCandidate& candidate : candidates) candidate.prominence = space.explained(candidate.members);
}

}  // namespace

StandardGenes::StandardGenes(const Cohort& cohort, int mostGenes, Progress& progress) {
  constexpr int mostCells = 25'000'000;
  SearchMatrix matrix =
      searchMatrixOf(cohort, std::min(mostGenes, genesWithin(mostCells, cohort)), GeneScaling::Centre, progress);
  genes = std::move(matrix.genes);
  samples = std::move(matrix.samples);
  notes = std::move(matrix.notes);
  unit = std::move(matrix.values);
  levels = medianLevels(unit, progress);
  parallelRows(progress, unit.rows(), unit.columns(), [this](int gene) { toUnitLength(unit.row(gene)); });
}

std::vector<float> markerScores(const StandardGenes& data, std::span<const SignedGene> markers) {
  std::vector<float> scores(data.unit.columns());
  for (const auto& [gene, high] : markers) {
    simd::addScaled(scores.data(), &data.unit(gene, 0), high ? 1.0F : -1.0F, sizeOf(scores));
  }
  standardise(scores);
  return scores;
}

std::vector<SignedGene> strongestMarkers(std::span<const float> correlations, int most, double least) {
  const Indices genes = strongest(correlations, most);
  std::vector<SignedGene> markers;
  markers.reserve(genes.size());
  for (const int gene : genes) {
    if (std::abs(correlations[gene]) >= least) markers.push_back({gene, correlations[gene] > 0});
  }
  return markers;
}

std::vector<FindingCandidate> candidatesOf(const Cohort& cohort, const StandardGenes& data,
                                           const CandidateSources& sources, const FindingRules& rules,
                                           Progress& progress) {
  const int count = data.unit.columns();
  const NameIndex genes(data.genes.names());
  const NameIndex samples(data.samples.names());
  std::vector<FindingCandidate> candidates;
  candidates.reserve(sources.biclusters.size() + sources.contexts.size() + sources.components.size());
  for (const Group& bicluster : sources.biclusters) {
    candidates.push_back(candidateFrom(bicluster, FindingMethod::Biclusters, genes, samples, count));
  }
  for (const Group& context : sources.contexts | std::views::take(rules.mostContexts)) {
    auto& candidate = candidates.emplace_back(candidateFrom(context, FindingMethod::Contexts, genes, samples, count));
    scoreFromMarkers(candidate, data, rules);
    candidate.members = smallerSide(candidate.boundary.high);
    candidate.sourceScores = candidate.scores;
    candidate.markers.clear();
  }
  const NameIndex cohortIndex(cohort.samples);
  Indices cohortSamples;
  cohortSamples.reserve(count);
  for (const std::string& sample : data.samples.names()) cohortSamples.push_back(cohortIndex.find(sample));
  for (int component = 0; component < sizeOf(sources.components); ++component) {
    candidates.push_back(activityCandidate(sources, component, cohortSamples));
  }
  std::erase_if(candidates, [&](const FindingCandidate& candidate) { return candidate.members.count() % count == 0; });
  std::erase_if(candidates,
                [](const FindingCandidate& c) { return c.method == FindingMethod::Biclusters && c.markers.empty(); });

  describeCandidates(candidates, data, rules, progress);
  std::erase_if(candidates, [](const FindingCandidate& candidate) { return candidate.markers.empty(); });
  if (!candidates.empty()) redrawCandidates(candidates, data, rules, progress);
  return candidates;
}

void turnRound(FindingCandidate& candidate) {
  candidate.members = complementOf(candidate.members);
  candidate.boundary = {complementOf(candidate.boundary.high), -candidate.boundary.threshold, candidate.boundary.gap};
  for (SignedGene& marker : candidate.markers) marker.high = !marker.high;
  for (float& score : candidate.scores) score = -score;
  for (float& correlation : candidate.correlations) correlation = -correlation;
}

Group groupOf(const FindingCandidate& candidate, const StandardGenes& data) {
  Indices members = candidate.members.members();
  std::ranges::stable_sort(members, std::greater<>(), [&](int sample) { return candidate.scores[sample]; });
  Group group{.name = candidate.source,
              .samples = pick(data.samples.names(), members),
              .population = data.samples,
              .universe = data.genes};
  for (const auto& [gene, high] : candidate.markers) {
    group.genes.push_back(data.genes.names()[gene]);
    if (!high) group.down.push_back(group.genes.back());
  }
  return group;
}

}  // namespace exprism
