#include "discover/bicluster/consensus/settings.h"

#include <cmath>

namespace exprism {

ConsensusSettings settingsForResamples(ConsensusSettings settings, int genesOffered) {
  settings.genesOffered = genesOffered;
  settings.sampleSeeds /= 3;
  settings.powers = {0.75};
  settings.restarts = 1;
  return settings;
}

ConsensusSettings settingsWithout(ConsensusRule rule) {
  ConsensusSettings settings;
  switch (rule) {
    case ConsensusRule::None: break;
    case ConsensusRule::Levels: settings.levelVariance = HUGE_VAL; break;
    case ConsensusRule::LevelSplit: settings.splitByLevel = false; break;
    case ConsensusRule::GeneSeeds: settings.geneSeeds = 0; break;
    case ConsensusRule::SampleSeeds: settings.sampleSeeds = 0; break;
    case ConsensusRule::Sharpening: settings.sharpeningRounds = 0; break;
    case ConsensusRule::MarkerSteps: settings.markerSteps = 0; break;
    case ConsensusRule::Voting: settings.voting = false; break;
    case ConsensusRule::Majority: settings.majority = false; break;
    case ConsensusRule::ClusterBonus: settings.clusterBonus = 1; break;
    case ConsensusRule::BimodalBonus: settings.bimodalBonus = 1; break;
    case ConsensusRule::Redrawing: settings.redrawing = false; break;
  }
  return settings;
}

}  // namespace exprism
