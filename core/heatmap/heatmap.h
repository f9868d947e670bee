#pragma once

#include "base/options.h"
#include "clinical/tracks.h"
#include "cluster/hierarchical.h"
#include "heatmap/heatmap_cells.h"

namespace exprism {

enum class HeatmapOrder : std::uint8_t { Clustered, Gradient, Given };
constexpr auto namesOf(HeatmapOrder) { return std::array{"clustered", "gradient", "given"}; }

struct HeatmapInputs {
  Handle<Cohort> cohort;
  std::vector<Group> groups;
  std::vector<VariableSet> variables;
};

struct HeatmapOptions {
  int top = 1000;
  Names genes;
  Names extraGenes;
  std::optional<std::string> by;
  Names sortBy;
  std::optional<Names> tracks;
  CellScaling scaling = CellScaling::ZScore;
  HeatmapOrder geneOrder = HeatmapOrder::Clustered;
  HeatmapOrder sampleOrder = HeatmapOrder::Clustered;
  Distance distance = Distance::Correlation;
  Linkage linkage = Linkage::Average;

  void describe(OptionSheet& sheet);
};

/// Neighbouring rows or columns, with a gap before the next block.
struct HeatmapBlock {
  std::string name;
  int size = 0;
  /// Its `order` lists the block's items as they are shown.
  std::optional<Dendrogram> tree;
};

/// Where a group's genes and samples lie, in ascending positions.
struct HeatmapGroup {
  std::string name;
  Indices rows;
  Indices columns;
};

struct HeatmapLayout {
  /// In the order shown, as are the tracks' values.
  Names genes;
  Names samples;
  std::vector<HeatmapBlock> geneBlocks;
  std::vector<HeatmapBlock> sampleBlocks;
  std::vector<HeatmapGroup> groups;
  bool groupsOverlap = false;
  std::vector<Variable> tracks;
  CellScaling scaling = CellScaling::ZScore;
  /// The values at the two ends of the colour scale.
  double low = 0;
  double high = 0;
  Handle<HeatmapCells> cells;
  Notes notes;
};

/// Groups split the samples into blocks, and the genes too if they have any.
HeatmapLayout layOutHeatmap(const HeatmapInputs& inputs, const HeatmapOptions& options, Progress& progress);

}  // namespace exprism
