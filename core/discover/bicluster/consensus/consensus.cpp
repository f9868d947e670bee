#include "discover/bicluster/consensus/consensus.h"

#include <cmath>

#include "base/parallel.h"
#include "discover/bicluster/chance.h"
#include "discover/bicluster/consensus/candidate.h"
#include "discover/bicluster/consensus/modules.h"
#include "discover/bicluster/consensus/recurrence.h"

namespace exprism {
namespace consensus {
namespace {

/// In fewer, no split can beat chance.
constexpr int fewestSamples = 8;

std::vector<Candidate> candidatesOf(const Panel& panel, const std::vector<Boundary>& modules, int seed,
                                    Progress& progress) {
  std::vector<Candidate> candidates;
  // Subtracting the levels would otherwise hide a batch, or a class that differs in most genes the same way.
  if (const Boundary level = boundaryOf(panel.levels, panel.smallestGroup());
      panel.settings.splitByLevel && panel.admits(level.high)) {
    candidates.push_back({.samples = smallerSide(level.high), .fromClusters = true});
  }
  progress.stage("Clustering samples");
  for (Bitset& group : recurrentGroups(panel, seed, progress)) {
    candidates.push_back({.samples = std::move(group), .fromClusters = true});
  }
  for (const Boundary& split : modules) {
    candidates.push_back({.samples = smallerSide(split.high), .bimodal = split.isDistinct()});
  }
  return candidates;
}

bool isMajority(const Bitset& samples) { return 2 * samples.count() > samples.size(); }

bool areSame(const Candidate& a, const Candidate& b, const ConsensusSettings& settings) {
  const bool sameSide = isMajority(a.samples) == isMajority(b.samples);
  return splitOverlap(a.samples, b.samples) > (sameSide ? settings.sameSplit : settings.mirroredSplit);
}

/// Sets the candidates' strengths and correlations, which point into the result.
[[nodiscard]] Matrix<float> measure(const Panel& panel, std::vector<Candidate>& candidates, Progress& progress) {
  std::vector<Bitset> splits;
  splits.reserve(candidates.size());
  for (const Candidate& candidate : candidates) splits.push_back(candidate.samples);
  Matrix<float> correlations = panel.correlations.of(splits, progress);
  for (int k = 0; k < sizeOf(candidates); ++k) {
    candidates[k].correlations = correlations.row(k);
    candidates[k].strength = strengthOf(correlations.row(k), panel.settings.strengthGenes);
  }
  return correlations;
}

/// Moves each candidate to the nearest split in the principal components, if that split's own genes leave a gap too.
/// The correlations of those that move point into the result.
[[nodiscard]] Matrix<float> redraw(const Panel& panel, std::vector<Candidate>& candidates, ChanceTest& test,
                                   Progress& progress) {
  const ConsensusSettings& settings = panel.settings;
  const ComponentSpace space(panel.components, settings.redraw);
  std::vector<Candidate> redrawn = candidates;
  parallelFor(progress, sizeOf(redrawn), [&](int k) {
    // The majority follows the finer clusters, which no flat boundary can.
    Bitset& samples = redrawn[k].samples;
    if (!isMajority(samples)) samples = smallerSide(space.redrawn(samples, panel.smallestGroup()));
  });
  const Indices moved =
      indicesWhere(sizeOf(redrawn), [&](int k) { return redrawn[k].samples != candidates[k].samples; });
  redrawn = pick(redrawn, moved);
  Matrix<float> correlations = measure(panel, redrawn, progress);
  const auto hasGap = [&](const Candidate& candidate) {
    const Indices genes = strongest(candidate.correlations, settings.moduleGenes);
    return panel.boundaryOfSum(genes, pick(candidate.correlations, genes)).gap > 0;
  };
  for (int i = 0; i < sizeOf(moved); ++i) {
    progress.check();
    Candidate& candidate = candidates[moved[i]];
    const Candidate& next = redrawn[i];
    if (next.strength < settings.redraw.leastStrength * candidate.strength || !hasGap(next)) continue;
    // A subtype that lies within a stronger split, as basal tumours do, would slide into it and be lost.
    if (!areSame(next, candidate, settings) && hasGap(candidate)) continue;
    if (test.passes(patternOf(next.samples), next.correlations)) candidate = next;
  }
  return correlations;
}

/// Of candidates that are the same split, the strongest takes the earliest one's place.
std::vector<Candidate> withoutRepeats(const std::vector<Candidate>& candidates, const ConsensusSettings& settings) {
  std::vector<double> strengths;
  strengths.reserve(candidates.size());
  for (const Candidate& candidate : candidates) {
    // A majority that mirrors a group gives way to it, since a split is told from its smaller side.
    const double bonus = isMajority(candidate.samples) ? 0 : candidate.fromClusters ? settings.clusterBonus : 1;
    strengths.push_back(bonus * strengthOf(candidate.correlations, settings.comparedGenes));
  }
  std::map<int, Candidate> kept;
  for (const int i : orderOf(strengths, std::greater<>())) {
    const auto same =
        std::ranges::find_if(kept, [&](const auto& other) { return areSame(candidates[i], other.second, settings); });
    if (same == kept.end()) {
      kept.emplace(i, candidates[i]);
      continue;
    }
    auto entry = kept.extract(same);
    entry.key() = std::min(entry.key(), i);
    entry.mapped().bimodal |= candidates[i].bimodal;
    // A cluster that is also a module competes for a module's place.
    entry.mapped().fromClusters &= candidates[i].fromClusters;
    kept.insert(std::move(entry));
  }
  std::vector<Candidate> result;
  result.reserve(kept.size());
  for (auto& [place, candidate] : kept) result.push_back(std::move(candidate));
  return result;
}

/// Clusters take their places in order of recurrence, and modules take the rest in order of strength.
/// Returns their positions, strongest first.
Indices fillPlaces(const std::vector<Candidate>& candidates, const ConsensusSettings& settings) {
  Indices chosen = indicesWhere(sizeOf(candidates), [&](int i) { return candidates[i].fromClusters; });
  chosen.resize(std::min(sizeOf(chosen), settings.clusterPlaces));
  Indices modules = indicesWhere(sizeOf(candidates), [&](int i) { return !candidates[i].fromClusters; });
  std::ranges::stable_sort(modules, std::greater<>(), [&](int i) {
    return candidates[i].strength * (candidates[i].bimodal ? settings.bimodalBonus : 1);
  });
  chosen.insert(chosen.end(), modules.begin(), modules.end());
  chosen.resize(std::min(sizeOf(chosen), settings.mostBiclusters));
  std::ranges::stable_sort(chosen, std::greater<>(), [&](int i) { return candidates[i].strength; });
  return chosen;
}

/// A candidate that the stronger ones explain gives up its place to the next, until all that have a place pass.
std::vector<Candidate> choose(std::vector<Candidate> candidates, ChanceTest& test, const ConsensusSettings& settings,
                              Progress& progress) {
  for (;;) {
    const Indices chosen = fillPlaces(candidates, settings);
    test.forgetAccepted();
    Bitset failed(sizeOf(candidates));
    for (const int i : chosen) {
      progress.check();
      if (!test.admit(patternOf(candidates[i].samples), candidates[i].correlations)) failed.set(i);
    }
    if (failed.count() == 0) return pick(candidates, chosen);
    candidates = pick(candidates, complementOf(failed).members());
  }
}

Block blockOf(const Candidate& candidate, const Indices& genes, bool otherSide) {
  Block block{.genes = genes,
              .samples = (otherSide ? complementOf(candidate.samples) : candidate.samples).members(),
              .score = candidate.strength};
  std::ranges::copy_if(genes, std::back_inserter(block.down),
                       [&](int gene) { return (candidate.correlations[gene] < 0) != otherSide; });
  return block;
}

/// An even split is given from the side where most of its genes are up; a bimodal one from both, if there is room.
std::vector<Block> blocksOf(const std::vector<Candidate>& chosen, const ConsensusSettings& settings,
                            Progress& progress) {
  std::vector<Indices> markers(chosen.size());
  parallelFor(progress, sizeOf(chosen), [&](int k) { markers[k] = markersOf(chosen[k], chosen, settings.markers); });
  std::vector<Block> blocks;
  int room = settings.mostBiclusters - sizeOf(chosen);
  for (int k = 0; k < sizeOf(chosen); ++k) {
    if (sizeOf(markers[k]) < settings.fewestGenes) continue;
    const Block block = blockOf(chosen[k], markers[k], false);
    const double share = static_cast<double>(sizeOf(block.samples)) / chosen[k].samples.size();
    const bool even = std::min(share, 1 - share) >= settings.evenShare;
    const bool flip = even && 2 * block.down.size() > block.genes.size();
    blocks.push_back(blockOf(chosen[k], markers[k], flip));
    if (even && chosen[k].bimodal && room-- > 0) blocks.push_back(blockOf(chosen[k], markers[k], !flip));
  }
  return blocks;
}

/// Those that the searches use, those by which candidates are compared, and each bicluster's with their runners-up.
Indices genesInPlay(const Panel& panel, const std::vector<Candidate>& candidates, const std::vector<Candidate>& chosen,
                    const BlockSearch& found) {
  const ConsensusSettings& settings = panel.settings;
  Bitset genes(panel.values.rows(), found.moduleGenes);
  const auto add = [&](const Indices& some) { genes |= Bitset(genes.size(), some); };
  add(strongest(panel.correlations.lengths(), settings.viewGenes));
  for (const Candidate& candidate : candidates) add(strongest(candidate.correlations, settings.comparedGenes));
  for (const Candidate& candidate : chosen) add(strongest(candidate.correlations, 3 * settings.markers.plenty / 2));
  for (const Block& block : found.blocks) add(block.genes);
  return genes.members();
}

void search(const Panel& panel, int seed, BlockSearch& found, Progress& progress) {
  const ConsensusSettings& settings = panel.settings;
  progress.stage("Finding gene modules");
  ModuleSplits modules = moduleSplits(panel, seed, progress);
  std::vector<Candidate> candidates = candidatesOf(panel, modules.splits, seed, progress);

  progress.stage("Choosing biclusters");
  const Matrix<float> correlations = measure(panel, candidates, progress);
  // Before repeats are folded, so that a split that fails cannot displace one that passes.
  ChanceTest test(panel.values, settings.genesOffered);
  std::erase_if(candidates, [&](const Candidate& candidate) {
    progress.check();
    return !test.passes(patternOf(candidate.samples), candidate.correlations);
  });
  const Matrix<float> redrawn = settings.redrawing ? redraw(panel, candidates, test, progress) : Matrix<float>();
  const std::vector<Candidate> chosen = choose(withoutRepeats(candidates, settings), test, settings, progress);
  found.blocks = blocksOf(chosen, settings, progress);
  found.moduleGenes = std::move(modules.genes);
  found.genesInPlay = genesInPlay(panel, candidates, chosen, found);
}

}  // namespace
}  // namespace consensus

BlockSearch searchConsensus(const Matrix<float>& values, int seed, Progress& progress,
                            const ConsensusSettings& settings) {
  BlockSearch result{.scoreName = "Strength"};
  if (values.rows() < settings.fewestGenes || values.columns() < consensus::fewestSamples) {
    result.notes.push_back(message("Telling a bicluster from chance takes at least ", settings.fewestGenes,
                                   " genes that vary and ", consensus::fewestSamples, " samples."));
    return result;
  }
  consensus::search(consensus::Panel(values, settings, progress), seed, result, progress);
  return result;
}

}  // namespace exprism
