#include "replication/stability.h"

#include "base/random.h"
#include "cluster/boundary.h"

namespace exprism {
namespace {

constexpr int folds = 5;
constexpr int fewestToResample = 10;

/// Each run of five resamples leaves every sample out once. Samples are drawn in order of name, not of the file.
Indices samplesOfResample(const Names& samples, int resample, int seed) {
  Indices order = orderOf(samples);
  Random(seed, resample / folds).shuffle(order);
  Indices kept = pick(order, indicesWhere(sizeOf(order), [&](int i) { return i % folds != resample % folds; }));
  std::ranges::sort(kept);
  return kept;
}

struct Members {
  Bitset genes;
  Bitset samples;
};

std::vector<Members> membersIn(const Cohort& cohort, const std::vector<Group>& groups) {
  const NameIndex genes(cohort.genes);
  const NameIndex samples(cohort.samples);
  std::vector<Members> members;
  members.reserve(groups.size());
  for (const Group& group : groups) {
    members.push_back({Bitset(sizeOf(cohort.genes), genes.findAll(group.genes)),
                       Bitset(sizeOf(cohort.samples), samples.findAll(group.samples))});
  }
  return members;
}

struct Match {
  double overlap = 0;
  Members members;
};

/// The closest split among those that share a gene with the finding, turned to the finding's side.
Match bestMatch(const Members& finding, const std::vector<Members>& candidates) {
  Match best{0, {Bitset(finding.genes.size()), Bitset(finding.samples.size())}};
  for (const Members& candidate : candidates) {
    const double overlap = splitOverlap(finding.samples, candidate.samples);
    if (overlap <= best.overlap || finding.genes.common(candidate.genes) == 0) continue;
    best = {overlap, candidate};
    if (correlationOf(finding.samples, candidate.samples) < 0) best.members.samples = complementOf(candidate.samples);
  }
  return best;
}

}  // namespace

void ResamplingOptions::describe(OptionSheet& sheet) {
  sheet
      .add("resamples", resamples, "Resamples",
           "How often to repeat the analysis with a fifth of the samples left out.")
      .between(folds, 1000);
  sheet
      .add("overlap", overlap, "Overlap needed",
           "The Jaccard index of samples at which a finding counts as found again.")
      .between(0.1, 1);
}

FindingStability stabilityOf(const Cohort& cohort, const std::vector<Group>& findings, const GroupFinder& find,
                             const ResamplingOptions& options, int seed, Progress& progress) {
  const int samples = sizeOf(cohort.samples);
  if (samples < fewestToResample)
    refuse("Resampling needs at least ", fewestToResample, " samples, not ", samples, ".");
  FindingStability result{.samples = cohort.samples, .membership = Matrix<float>(sizeOf(findings), samples)};
  if (findings.empty()) {
    result.notes.emplace_back("The analysis found nothing, so there was nothing to resample.");
    return result;
  }
  result.resamples = options.resamples;
  for (const Group& finding : findings) result.findings.push_back({finding.name, finding.genes, finding.samples});
  Matrix<float> geneCounts(sizeOf(findings), sizeOf(cohort.genes));
  Indices draws(samples);
  Progress inner = progress.nested();
  progress.stage("Resampling", options.resamples);
  for (int resample = 0; resample < options.resamples; ++resample) {
    const Indices kept = samplesOfResample(cohort.samples, resample, seed);
    for (const int sample : kept) ++draws[sample];
    const Cohort part{cohort.genes, pick(cohort.samples, kept),
                      hold(cohort.values().select(allIndices(sizeOf(cohort.genes)), kept)), cohort.scale};
    const std::vector<Members> candidates = membersIn(part, find(part, inner));
    const std::vector<Members> sought = membersIn(part, findings);
    for (int k = 0; k < sizeOf(findings); ++k) {
      const Match match = bestMatch(sought[k], candidates);
      result.findings[k].recurrence += match.overlap >= options.overlap ? 1 : 0;
      result.findings[k].overlap += match.overlap;
      for (const int sample : match.members.samples.members()) ++result.membership(k, kept[sample]);
      for (const int gene : match.members.genes.members()) ++geneCounts(k, gene);
    }
    progress.advance();
  }

  const NameIndex geneIndex(cohort.genes);
  const NameIndex sampleIndex(cohort.samples);
  for (int k = 0; k < sizeOf(findings); ++k) {
    StableFinding& finding = result.findings[k];
    finding.recurrence /= options.resamples;
    finding.overlap /= options.resamples;
    for (int sample = 0; sample < samples; ++sample) result.membership(k, sample) /= static_cast<float>(draws[sample]);
    for (const auto& sample : finding.samples)
      finding.firmness.push_back(result.membership(k, sampleIndex.find(sample)));
    for (const auto& gene : finding.genes) {
      finding.geneFirmness.push_back(geneCounts(k, geneIndex.find(gene)) / static_cast<float>(options.resamples));
    }
  }
  return result;
}

}  // namespace exprism
