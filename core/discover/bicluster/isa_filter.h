#pragma once

#include <map>

#include "discover/bicluster/chance.h"
#include "discover/bicluster/isa.h"

// Tells ISA's modules from what it finds in noise.
namespace exprism {

/// For each pair of thresholds at which noise gave a module, the robustness that a real one must exceed.
using RobustnessBars = std::map<BothSides<double>, double>;

/// Coarse for a large matrix, unless the filter asks for the very answer of isa2.
IsaPrecision precisionFor(const Matrix<float>& values, ChanceFilter filter);

/// The robustness filter is isa2's: the best module found with all cells shuffled. The significance filter shuffles
/// within each gene, which keeps outliers as they are, and sets the bar beyond the spread of what it finds.
RobustnessBars robustnessOfNoise(const Matrix<float>& values, const std::vector<IsaModule>& seeds,
                                 const IsaRules& rules, ChanceFilter filter, int seed, Progress& progress);

/// Drops the members that follow a module no better than chance allows, and modules left with one gene or sample.
/// A threshold in standard deviations admits a fixed share of the genes, however few of them belong.
void dropChanceMembers(const IsaMatrix& matrix, std::vector<IsaModule>& modules, Progress& progress);

}  // namespace exprism
