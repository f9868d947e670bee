// Context mining, and its pair scan on its own.
#include <cmath>

#include "api/command.h"
#include "discover/contexts/contexts.h"
#include "discover/contexts/motifs.h"

namespace exprism {
namespace {

struct ContextInputs {
  Handle<Cohort> cohort;
};

Contexts contexts(const ContextInputs& inputs, const ContextOptions& options, Progress& progress) {
  return findContexts(*inputs.cohort, options, progress);
}

const Command contextsCommand(Role::Analysis, "contexts",
                              "Finds groups of samples in which a network of genes is switched high or low together.",
                              contexts);

struct ScannedMotif {
  std::string driver;
  GeneState state;
  int samples;
  int passengers;
};

struct ScannedMotifs {
  std::vector<ScannedMotif> motifs;
};

ScannedMotifs contextMotifs(const ContextInputs& inputs, const ContextOptions& options, Progress& progress) {
  const Traits traits = traitsOf(*inputs.cohort, options, progress);
  ScannedMotifs scanned;
  for (const Motif& motif : findMotifs(PairScan(traits, options, progress), progress)) {
    const Trait& driver = traits.all[motif.driver];
    scanned.motifs.push_back({inputs.cohort->genes[driver.gene], driver.state, driver.size, motif.passengerCount});
  }
  return scanned;
}

const Command contextMotifsCommand(Role::Support, "contextMotifs",
                                   "Scans all gene pairs, and lists the drivers that have passengers, untested.",
                                   contextMotifs);

struct DriverInputs {
  Handle<Cohort> cohort;
  std::string driver;
  GeneState state;
};

struct DriverPair {
  std::string gene;
  GeneState state;
  PairCounts counts;
  double conditioning;
  double crosstalk;
  double p;
  bool passes;
};

struct DriverPairs {
  std::vector<DriverPair> pairs;
};

DriverPairs contextPairs(const DriverInputs& inputs, const ContextOptions& options, Progress& progress) {
  const Names& genes = inputs.cohort->genes;
  const Traits traits = traitsOf(*inputs.cohort, options, progress);
  const auto driver = std::ranges::find_if(traits.all, [&](const Trait& trait) {
    return genes[trait.gene] == inputs.driver && trait.state == inputs.state;
  });
  if (driver == traits.all.end()) refuse(inputs.driver, " is ", nameOf(inputs.state), " in too few samples to drive.");
  const PairScan scan(traits, options, progress);
  DriverPairs result;
  for (const Trait& trait : traits.all) {
    if (trait.gene == driver->gene) continue;
    const PairCounts counts = countPair(*driver, trait);
    result.pairs.push_back({genes[trait.gene], trait.state, counts, counts.conditioning(), counts.crosstalk(),
                            std::exp(scan.logP(counts)), scan.passes(*driver, counts)});
  }
  return result;
}

const Command contextPairsCommand(Role::Support, "contextPairs",
                                  "Measures conditioning and crosstalk between one driver and every other gene.",
                                  contextPairs);

}  // namespace
}  // namespace exprism
