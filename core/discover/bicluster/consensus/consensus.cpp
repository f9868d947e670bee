#include "discover/bicluster/consensus/consensus.h"

#include <cmath>

#include "base/parallel.h"
#include "discover/bicluster/chance.h"
#include "discover/bicluster/consensus/markers.h"
#include "discover/bicluster/consensus/modules.h"
#include "discover/bicluster/consensus/recurrence.h"

namespace exprism {
namespace consensus {
namespace {

constexpr int panelGenes = 4000;
constexpr int mostBiclusters = 20;
constexpr int mostClusters = 12;
constexpr int strengthGenes = 20;
constexpr int fewestGenes = 3;
constexpr int fewestSamples = 8;
/// Two splits whose smaller sides have a higher Jaccard index are one.
constexpr double sameSplit = 0.8;
constexpr double mirroredSplit = 0.95;
/// From this share up, neither side of a split is the exception.
constexpr double evenShare = 0.46;

/// Whether some genes follow the candidate clearly, and better than they follow any distinct split. Clustering also
/// returns mere intersections of those, which have no genes of their own.
bool ownsGenes(const Candidate& candidate, const std::vector<Candidate>& rivals) {
  return std::ranges::count_if(markersOf(candidate, {}), [&](int gene) {
           return std::ranges::none_of(rivals, [&](const Candidate& rival) {
             return rival.distinct && std::abs(rival.correlations[gene]) > std::abs(candidate.correlations[gene]);
           });
         }) >= fewestGenes;
}

bool isBody(const Bitset& samples) { return 2 * samples.count() > samples.size(); }

/// The main body is a finding of its own beside a group on its other side, unless that merely mirrors it.
bool areSame(const Candidate& a, const Candidate& b) {
  return splitOverlap(a.samples, b.samples) > (isBody(a.samples) == isBody(b.samples) ? sameSplit : mirroredSplit);
}

/// Of candidates that are the same split, the strongest takes the earliest one's place.
std::vector<Candidate> withoutRepeats(const std::vector<Candidate>& candidates) {
  // A firm group gives way only to a clearly better version of itself.
  std::vector<double> strengths;
  strengths.reserve(candidates.size());
  for (const Candidate& candidate : candidates) {
    strengths.push_back(strengthOf(candidate.correlations, 50) * (candidate.firm ? 1.15 : 1));
  }
  std::map<int, Candidate> kept;
  for (const int i : orderOf(strengths, std::greater<>())) {
    const auto same =
        std::ranges::find_if(kept, [&](const auto& other) { return areSame(candidates[i], other.second); });
    if (same == kept.end()) {
      kept.emplace(i, candidates[i]);
      continue;
    }
    auto entry = kept.extract(same);
    entry.key() = std::min(entry.key(), i);
    entry.mapped().distinct |= candidates[i].distinct;
    entry.mapped().firm |= candidates[i].firm;
    entry.mapped().fromModule |= candidates[i].fromModule;
    kept.insert(std::move(entry));
  }
  std::vector<Candidate> result;
  result.reserve(kept.size());
  for (auto& [place, candidate] : kept) result.push_back(std::move(candidate));
  return result;
}

/// Clusters take their places in order of recurrence, and modules take the rest in order of strength, with a
/// preference for those that leave a gap. A firm cluster always has a place.
std::vector<Candidate> choose(const std::vector<Candidate>& candidates) {
  std::vector<Candidate> chosen;
  std::vector<Candidate> modules;
  for (const Candidate& candidate : candidates) {
    if (candidate.fromModule) {
      modules.push_back(candidate);
    } else if ((candidate.firm || sizeOf(chosen) < mostClusters) && ownsGenes(candidate, candidates)) {
      chosen.push_back(candidate);
    }
  }
  std::ranges::stable_sort(modules, std::greater<>(), [](const Candidate& module) {
    return std::pair(module.firm, module.strength * (module.distinct ? 1.5 : 1));
  });
  chosen.insert(chosen.end(), modules.begin(),
                modules.begin() + std::min(sizeOf(modules), mostBiclusters - sizeOf(chosen)));
  std::ranges::stable_sort(chosen, std::greater<>(), &Candidate::strength);
  return chosen;
}

Block blockOf(const Candidate& candidate, const Indices& genes, bool otherSide) {
  Block block{.genes = genes,
              .samples = (otherSide ? complementOf(candidate.samples) : candidate.samples).members(),
              .score = candidate.strength};
  std::ranges::copy_if(genes, std::back_inserter(block.down),
                       [&](int gene) { return (candidate.correlations[gene] < 0) != otherSide; });
  return block;
}

/// An even split is told from the side where most of its genes are up; a distinct one from both.
std::vector<Block> blocksOf(const std::vector<Candidate>& chosen, Progress& progress) {
  std::vector<Indices> markers(chosen.size());
  parallelFor(progress, sizeOf(chosen), [&](int k) { markers[k] = markersOf(chosen[k], chosen); });
  std::vector<Block> blocks;
  int room = mostBiclusters - sizeOf(chosen);
  for (int k = 0; k < sizeOf(chosen); ++k) {
    if (sizeOf(markers[k]) < fewestGenes) continue;
    const Block block = blockOf(chosen[k], markers[k], false);
    const double share = static_cast<double>(sizeOf(block.samples)) / chosen[k].samples.size();
    const bool even = !chosen[k].core && std::min(share, 1 - share) >= evenShare;
    const bool flip = even && 2 * block.down.size() > block.genes.size();
    blocks.push_back(blockOf(chosen[k], markers[k], flip));
    if (even && chosen[k].distinct && room-- > 0) blocks.push_back(blockOf(chosen[k], markers[k], !flip));
  }
  return blocks;
}

/// Sets the candidates' strengths, and drops those that chance explains. Their correlations point into the result.
[[nodiscard]] Matrix<float> keepBetterThanChance(const Panel& panel, std::vector<Candidate>& candidates,
                                                 Progress& progress) {
  std::vector<Bitset> splits;
  splits.reserve(candidates.size());
  for (const Candidate& candidate : candidates) splits.push_back(candidate.samples);
  Matrix<float> correlations = panel.correlations(splits, progress);
  ChanceTest test(panel.values);
  for (int k = 0; k < sizeOf(candidates); ++k) {
    progress.check();
    candidates[k].correlations = correlations.row(k);
    if (test.passes(patternOf(splits[k]), correlations.row(k))) {
      candidates[k].strength = strengthOf(correlations.row(k), strengthGenes);
    }
  }
  std::erase_if(candidates, [](const Candidate& candidate) { return candidate.strength == 0; });
  return correlations;
}

/// The larger part of the main body, as each bicluster cuts it. A subtype that is marked by lacking what the others
/// have, such as luminal tumours that barely proliferate, is no module's side and seldom a cluster.
std::vector<Candidate> coresOf(const Bitset& body, const std::vector<Candidate>& chosen) {
  std::vector<Candidate> cores;
  if (!isBody(body)) return cores;
  for (const Candidate& cut : chosen) {
    const bool inside = 2 * body.common(cut.samples) > body.count();
    const Bitset core =
        Bitset::where(body.size(), [&](int j) { return body.test(j) && cut.samples.test(j) == inside; });
    const auto repeats = [&](const Candidate& other) {
      return core.jaccard(other.samples) > sameSplit || splitOverlap(core, other.samples) > mirroredSplit;
    };
    if (std::ranges::none_of(chosen, repeats)) cores.push_back({.samples = core, .firm = true, .core = true});
  }
  return cores;
}

std::vector<Block> search(const Matrix<float>& values, int seed, Progress& progress) {
  progress.stage("Clustering samples");
  const Panel panel(values, panelGenes, progress);
  std::vector<Candidate> candidates;
  for (const RecurrentGroup& group : recurrentGroups(panel, seed, progress)) {
    candidates.push_back({.samples = group.samples, .firm = group.firm});
  }
  progress.stage("Finding gene modules");
  for (const Boundary& split : moduleSplits(panel, seed, progress)) {
    candidates.push_back({.samples = smallerSide(split.high), .fromModule = true, .distinct = split.isDistinct()});
  }

  progress.stage("Choosing biclusters");
  const Matrix<float> correlations = keepBetterThanChance(panel, candidates, progress);
  if (candidates.empty()) return {};
  const Bitset body = std::ranges::max(candidates, {}, [](const Candidate& c) { return c.samples.count(); }).samples;
  candidates = withoutRepeats(candidates);

  std::vector<Candidate> cores = coresOf(body, choose(candidates));
  const Matrix<float> coreCorrelations = keepBetterThanChance(panel, cores, progress);
  if (!cores.empty()) candidates.push_back(std::ranges::max(cores, {}, &Candidate::strength));
  ChanceTest test(values);
  std::vector<Candidate> kept;
  for (const Candidate& candidate : choose(candidates)) {
    const SamplePattern pattern = patternOf(candidate.samples);
    if (!test.passes(pattern, candidate.correlations)) continue;
    test.accept(pattern, candidate.correlations);
    kept.push_back(candidate);
  }
  return blocksOf(kept, progress);
}

}  // namespace
}  // namespace consensus

BlockSearch searchConsensus(const Matrix<float>& values, int seed, Progress& progress) {
  BlockSearch result{.scoreName = "Strength"};
  if (values.rows() < consensus::fewestGenes || values.columns() < consensus::fewestSamples) {
    result.notes.push_back(message("Telling a bicluster from chance takes at least ", consensus::fewestGenes,
                                   " genes that vary and ", consensus::fewestSamples, " samples."));
    return result;
  }
  result.blocks = consensus::search(values, seed, progress);
  return result;
}

}  // namespace exprism
