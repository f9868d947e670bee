#include "discover/contexts/binding_limit.h"

namespace exprism {
namespace {

/// Looser limits make a scan several times slower, so a large cohort is judged by drivers spread over all sizes.
Indices driversToTry(const Traits& traits) {
  constexpr double mostComparisons = 3e10;
  const int all = sizeOf(traits.drivers);
  const double affordable = std::max(200.0, mostComparisons / sizeOf(traits.all) / traits.samples);
  Indices tried(static_cast<int>(std::min<double>(all, affordable)));
  for (int i = 0; i < sizeOf(tried); ++i) tried[i] = traits.drivers[std::int64_t{i} * all / sizeOf(tried)];
  return tried;
}

/// A pair can fail on either limit, so each is loosened in turn to see which lets more through.
BindingLimit pairLimit(const PairScan& scan, Progress& progress) {
  const ContextOptions& options = scan.options;
  const Indices tried = driversToTry(scan.traits);
  const std::string among =
      tried.size() < scan.traits.drivers.size() ? message(" of the ", withCommas(sizeOf(tried)), " tried") : "";
  const auto loosened = [&](double ContextOptions::* limit, double value) {
    ContextOptions looser = options;
    looser.*limit = value;
    return sizeOf(findMotifs(PairScan(scan.traits, looser, progress), tried, progress));
  };
  const std::string start = message("None of the ", counted(sizeOf(scan.traits.drivers), "driver"), " has a passenger");
  if (loosened(&ContextOptions::pairP, 1) > 0) {
    return {"pairP", message(start, " with a pair p-value under ", options.pairP, ".")};
  }
  const double conditioning = std::min(options.conditioning + 0.15, 0.49);
  const double crosstalk = std::min(options.crosstalk + 0.15, 1.0);
  const int byConditioning = loosened(&ContextOptions::conditioning, conditioning);
  const int byCrosstalk = loosened(&ContextOptions::crosstalk, crosstalk);
  if (byCrosstalk > byConditioning) {
    return {"crosstalk", message(start, " within a crosstalk of ", options.crosstalk, "; at ", crosstalk, ", ",
                                 withCommas(byCrosstalk), among, " would, before the test against chance.")};
  }
  return {"conditioning",
          message(start, " within a conditioning of ", options.conditioning, "; at ", conditioning, ", ",
                  byConditioning > 0 ? withCommas(byConditioning) + among + " would, before the test against chance."
                                     : "still none" + among + " would.")};
}

BindingLimit firstEmptyStep(const PairScan& scan, const Contexts& result, double smallestQ, int largestCluster,
                            Progress& progress) {
  const ContextOptions& options = scan.options;
  const ContextCounts& counts = result.counts;
  const bool standardised = result.scale == Scale::ZScore;
  const std::string logHint = result.scale == Scale::Log && options.logBase == 2
                                  ? " If the values are log10 ratios, set the base of the logarithm to 10."
                                  : "";
  // With five samples, even a perfect pair has p = 0.1.
  constexpr int fewestSamples = 6;
  if (counts.samples < fewestSamples) {
    return {"samples", message("No pattern in ", counted(counts.samples, "sample"), " can be told from chance.")};
  }
  if (counts.genesUsed < 2) {
    return {"minVariance",
            message("Fewer than two genes are measured in half of the samples and ",
                    standardised ? "vary" : message("reach a variance of ", options.minVariance), ".", logHint)};
  }
  if (counts.drivers == 0) {
    return {standardised ? "deviations" : "foldChange",
            message("No gene changes by ", changeInWords(result.scale, options), " in at least ",
                    counted(scan.traits.smallestDriver, "sample"), ".", logHint)};
  }
  if (counts.motifs == 0) return pairLimit(scan, progress);
  if (counts.significantMotifs == 0) {
    return {"fdr", message("Random samples have as many passengers as the ", counted(counts.motifs, "motif"),
                           " found: the smallest false discovery rate is ", smallestQ, ", and the limit is ",
                           options.fdr, ".")};
  }
  if (counts.largeEnough > 0) {
    return {"minGenes", message("No cluster of motifs that holds enough samples has ", options.minGenes, " genes.")};
  }
  return {"minShare", message("The largest cluster of motifs holds ", counted(largestCluster, "sample"),
                              ", and a context needs ", result.minSamples, ".")};
}

}  // namespace

BindingLimit bindingLimit(const PairScan& scan, const Contexts& result, double smallestQ, int largestCluster,
                          Progress& progress) {
  BindingLimit limit = firstEmptyStep(scan, result, smallestQ, largestCluster, progress);
  limit.explanation.insert(0, "No context was found. ");
  return limit;
}

}  // namespace exprism
