#include "replication/stability.h"

#include <mutex>

#include "base/content_order.h"
#include "base/parallel.h"
#include "base/random.h"
#include "cluster/boundary.h"

namespace exprism {
namespace {

constexpr int folds = 5;
constexpr int fewestToResample = 10;
/// Each resample in progress holds a few copies of the matrix.
constexpr std::int64_t mostCellsAtOnce = 60'000'000;

/// Each run of five resamples leaves every sample out once.
Indices samplesOfResample(Indices order, int resample, int seed) {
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

/// The closest split among those that share a gene with the finding, if it has genes, turned to the finding's side.
Match bestMatch(const Members& finding, const std::vector<Members>& candidates) {
  Match best{0, {Bitset(finding.genes.size()), Bitset(finding.samples.size())}};
  const bool hasGenes = finding.genes.count() > 0;
  for (const Members& candidate : candidates) {
    const double overlap = splitOverlap(finding.samples, candidate.samples);
    if (overlap <= best.overlap || (hasGenes && finding.genes.common(candidate.genes) == 0)) continue;
    best = {overlap, candidate};
    if (correlationOf(finding.samples, candidate.samples) < 0) best.members.samples = complementOf(candidate.samples);
  }
  return best;
}

/// Side by side where memory allows, which keeps threads busier than sharing out the steps of each.
void forEachResample(const Cohort& cohort, int count, Progress& progress, const std::function<void(int)>& task) {
  if (std::ssize(cohort.values().cells()) <= mostCellsAtOnce / threadCount()) {
    parallelFor(progress, count, task);
  } else {
    for (int resample = 0; resample < count; ++resample) task(resample);
  }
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
  sheet
      .add("wholeSearch", wholeSearch, "Whole searches",
           "Repeats the whole analysis in each resample, even where the method has a lighter search for that.")
      .advanced();
}

FindingStability stabilityOf(const Cohort& cohort, const std::vector<Group>& findings, const ResampleSearch& search,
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
  for (const Group& finding : findings) result.findings.push_back({finding});
  Matrix<float> geneCounts(sizeOf(findings), sizeOf(cohort.genes));
  Indices draws(samples);
  Matrix<double> overlaps(sizeOf(findings), options.resamples);
  const Indices order = columnsByContent(cohort.values());
  const NameIndex geneIndex(cohort.genes);
  const Indices genes = search.genes.empty() ? allIndices(sizeOf(cohort.genes)) : geneIndex.findAll(search.genes);
  std::mutex counting;
  progress.stage("Resampling", options.resamples);
  forEachResample(cohort, options.resamples, progress, [&](int resample) {
    Progress inner = progress.nested();
    const Indices kept = samplesOfResample(order, resample, seed);
    const Cohort part{pick(cohort.genes, genes),
                      pick(cohort.samples, kept),
                      hold(cohort.values().select(genes, kept)),
                      cohort.scale,
                      nullptr,
                      cohort.directory};
    const std::vector<Members> candidates = membersIn(part, search.find(part, inner));
    const std::vector<Members> sought = membersIn(part, findings);
    progress.advance();
    const std::scoped_lock lock(counting);
    for (const int sample : kept) ++draws[sample];
    for (int k = 0; k < sizeOf(findings); ++k) {
      const Match match = bestMatch(sought[k], candidates);
      overlaps(k, resample) = match.overlap;
      for (const int sample : match.members.samples.members()) ++result.membership(k, kept[sample]);
      for (const int gene : match.members.genes.members()) ++geneCounts(k, genes[gene]);
    }
  });

  const NameIndex sampleIndex(cohort.samples);
  for (int k = 0; k < sizeOf(findings); ++k) {
    StableFinding& finding = result.findings[k];
    for (const double overlap : overlaps.row(k)) {
      finding.recurrence += overlap >= options.overlap ? 1 : 0;
      finding.overlap += overlap;
    }
    finding.recurrence /= options.resamples;
    finding.overlap /= options.resamples;
    for (int sample = 0; sample < samples; ++sample) result.membership(k, sample) /= static_cast<float>(draws[sample]);
    for (const auto& sample : finding.group.samples)
      finding.firmness.push_back(result.membership(k, sampleIndex.find(sample)));
    for (const auto& gene : finding.group.genes) {
      finding.geneFirmness.push_back(geneCounts(k, geneIndex.find(gene)) / static_cast<float>(options.resamples));
    }
  }
  return result;
}

}  // namespace exprism
