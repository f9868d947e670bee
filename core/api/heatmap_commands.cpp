#include "api/command.h"
#include "heatmap/heatmap.h"
#include "prepare/gene_match.h"

namespace exprism {
namespace {

const Command heatmapCommand(Role::Analysis, "heatmap",
                             "Orders genes and samples for a heatmap: clustered, split into groups or sorted.",
                             layOutHeatmap);

struct HeatmapTileInputs {
  Handle<HeatmapCells> cells;
  BinnedRange rows;
  BinnedRange columns;
};

struct HeatmapTile {
  BinnedRange rows;
  BinnedRange columns;
  Matrix<float> values;
};

HeatmapTile heatmapTile(const HeatmapTileInputs& inputs, const NoOptions&, Progress& progress) {
  return {inputs.rows, inputs.columns, inputs.cells->tile(inputs.rows, inputs.columns, progress)};
}

const Command tileCommand(Role::Support, "heatmapTile", "Copies out part of a heatmap, averaged into bins.",
                          heatmapTile);

struct GeneSearch {
  Handle<Cohort> cohort;
  Names names;
};

struct FoundGenes {
  /// As the cohort spells them.
  Names genes;
  Names absent;
};

FoundGenes findGenes(const GeneSearch& inputs, const NoOptions&, Progress&) {
  const GeneIndex index(*inputs.cohort);
  FoundGenes found{pick(inputs.cohort->genes, index.findAll(inputs.names))};
  std::ranges::copy_if(inputs.names, std::back_inserter(found.absent),
                       [&](const std::string& name) { return index.find(name) == GeneIndex::absent; });
  return found;
}

const Command findCommand(Role::Support, "findGenes", "Looks genes up in a cohort, by any of their names.", findGenes);

}  // namespace
}  // namespace exprism
