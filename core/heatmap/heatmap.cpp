#include "heatmap/heatmap.h"

#include <cmath>

#include "base/summary.h"
#include "clinical/cut.h"
#include "heatmap/seriation.h"
#include "prepare/gene_match.h"

namespace exprism {

void HeatmapOptions::describe(OptionSheet& sheet) {
  sheet.add("top", top, "Most variable genes", "How many genes to show, where no genes are listed.").atLeast(1);
  sheet.add("genes", genes, "Only these genes", "Gene names to show in place of the most variable ones.");
  sheet.add("by", by, "Split by", "A variable whose levels, or halves, are set apart by gaps.").column();
  sheet.add("sortBy", sortBy, "Sort samples by", "Variables, first key first; \"age descending\" reverses one.");
  sheet.add("tracks", tracks, "Tracks", "Variables to show above the cells.").advanced();
  sheet.add("extraGenes", extraGenes, "Also these genes", "Genes to show beside the others.").advanced();
  sheet.add("scaling", scaling, "Scaling", "How each gene is scaled across the cohort before colouring.").advanced();
  const char* orders = "By hierarchical clustering, along the main trend, or as given.";
  sheet.add("geneOrder", geneOrder, "Gene order", orders).advanced();
  sheet.add("sampleOrder", sampleOrder, "Sample order", orders).advanced();
  sheet.add("distance", distance, "Distance", "Correlation compares shapes; Euclidean compares levels too.").advanced();
  sheet.add("linkage", linkage, "Linkage", "Clusters are as far apart as their average pair, or their farthest.")
      .advanced();
}

namespace {

constexpr int mostGeneGroups = 12;
constexpr int mostBlocks = 60;
constexpr int defaultTracks = 6;
constexpr int mostTrackLevels = 12;
/// A tree takes time and memory in the square of its leaves: 100 MB for these. The limit for genes is higher, since
/// many genes are shown only to a user who asks for them.
constexpr int mostSampleLeaves = 5000;
/// Ordering works on a copy of at most this many values.
constexpr int mostOrderedValues = 24'000'000;

/// One value for each item; lower ones come first, and missing ones last.
using SortKey = std::vector<double>;

Indices evenlySpaced(int count, int most) {
  Indices chosen(std::min(count, most));
  for (int i = 0; i < sizeOf(chosen); ++i) chosen[i] = std::int64_t{i} * count / sizeOf(chosen);
  return chosen;
}

Indices shownGenes(const Cohort& cohort, const std::vector<Group>& groups, const HeatmapOptions& options, Notes& notes,
                   Progress& progress) {
  Names wanted = options.genes;
  if (wanted.empty()) {
    for (const Group& group : groups) wanted.insert(wanted.end(), group.genes.begin(), group.genes.end());
  }
  Indices rows;
  if (wanted.empty()) rows = mostVariableRows(cohort.values(), options.top, progress);
  if (wanted.empty() && rows.empty()) rows = allIndices(std::min(options.top, sizeOf(cohort.genes)));
  wanted.insert(wanted.end(), options.extraGenes.begin(), options.extraGenes.end());

  const GeneIndex index(cohort);
  std::vector<bool> taken(cohort.genes.size());
  for (const int row : rows) taken[row] = true;
  Names absent;
  for (const auto& name : wanted) {
    const int row = index.find(name);
    if (row == GeneIndex::absent) {
      absent.push_back(name);
    } else if (!taken[row]) {
      taken[row] = true;
      rows.push_back(row);
    }
  }
  if (rows.empty()) refuse("The cohort has none of the genes ", listed(absent), ".");
  if (!absent.empty()) notes.push_back(message("Not in the cohort, and so not shown: ", listed(absent), "."));
  return rows;
}

SortKey sortKeyOf(const VariableFinder& variables, const Names& sortBy, int entry) {
  constexpr std::string_view reversed = " descending";
  std::string_view name = sortBy[entry];
  const int direction = name.ends_with(reversed) ? -1 : 1;
  if (direction < 0) name.remove_suffix(reversed.size());
  const VariableColumn column = variables.find(name, {"sortBy", sortBy, entry});
  SortKey key = column.numbers;
  if (!column.isNumeric()) {
    const Names levels = column.levels();
    const NameIndex index(levels);
    for (const auto& text : column.text) key.push_back(text.empty() ? missing : index.find(text));
  }
  for (double& value : key) value *= direction;
  return key;
}

/// The genes or the samples, while their order is being worked out.
struct Side {
  int count = 0;
  int leafLimit = mostLeaves;
  /// Of each group, ascending.
  std::vector<Indices> members;
  std::vector<SortKey> keys;

  /// Each item goes to the first group that holds it; the last block takes the rest.
  [[nodiscard]] std::vector<Indices> blocks() const {
    Indices blockOf(count, sizeOf(members));
    for (int group = sizeOf(members) - 1; group >= 0; --group) {
      for (const int item : members[group]) blockOf[item] = group;
    }
    std::vector<Indices> blocks(members.size() + 1);
    for (int item = 0; item < count; ++item) blocks[blockOf[item]].push_back(item);
    return blocks;
  }

  [[nodiscard]] bool overlaps() const {
    return !std::ranges::equal(members, blocks() | std::views::take(members.size()));
  }

  /// Sorts by membership in Gray-code order, under which a group breaks into half as many runs as in binary order.
  void keepGroupsTogether() {
    SortKey parity(count);
    for (const Indices& group : members) {
      for (const int item : group) parity[item] = parity[item] == 0 ? -1 : 0;
      keys.push_back(parity);
    }
  }

  [[nodiscard]] bool sortsBefore(int a, int b) const {
    for (const SortKey& key : keys) {
      if (key[a] < key[b] || (std::isnan(key[b]) && !std::isnan(key[a]))) return true;
      if (key[b] < key[a] || (std::isnan(key[a]) && !std::isnan(key[b]))) return false;
    }
    return false;
  }
};

class Arranger {
 public:
  using Points = std::function<Matrix<float>(const Indices& items)>;

  Arranger(const std::vector<Group>& groups, const HeatmapOptions& options, Notes& notes, Progress& progress)
      : groups_(groups), options_(options), notes_(notes), progress_(progress.nested()) {}

  /// Returns the items in the order shown.
  Indices arrange(Side side, HeatmapOrder method, const Points& pointsOf, std::vector<HeatmapBlock>& described) {
    Indices order;
    const std::vector<Indices> blocks = side.blocks();
    if (method == HeatmapOrder::Gradient) side.keys.push_back(gradientKey(side, pointsOf));
    for (int block = 0; block < sizeOf(blocks); ++block) {
      if (blocks[block].empty()) continue;
      Seriation within = seriate(blocks[block], side.leafLimit, method, pointsOf);
      const Indices seriated = pick(blocks[block], within.order);
      const Indices sorted = pick(seriated, orderOf(seriated, [&](int a, int b) { return side.sortsBefore(a, b); }));
      if (!side.keys.empty()) within.tree.reset();
      const char* rest = order.empty() ? "" : "Rest";
      described.push_back(
          {block < sizeOf(groups_) ? groups_[block].name : rest, sizeOf(sorted), std::move(within.tree)});
      order.insert(order.end(), sorted.begin(), sorted.end());
    }
    return order;
  }

 private:
  /// One trend runs through all the blocks, starting from the end where the first group lies.
  SortKey gradientKey(const Side& side, const Points& pointsOf) {
    SortKey key = gradientOf(pointsOf(allIndices(side.count)), progress_);
    const bool isPartial = !side.members.empty() && sizeOf(side.members[0]) < side.count;
    if (!isPartial || !(momentsOf(pick(key, side.members[0])).mean < 0)) {
      for (double& position : key) position = -position;
    }
    return key;
  }

  Seriation seriate(const Indices& items, int leafLimit, HeatmapOrder method, const Points& pointsOf) {
    if (method != HeatmapOrder::Clustered) return {allIndices(sizeOf(items))};
    if (sizeOf(items) > leafLimit) {
      notes_.push_back(message("A dendrogram takes at most ", withCommas(leafLimit), " leaves, so the block of ",
                               withCommas(sizeOf(items)),
                               " was cut up by k-means and each part clustered on its own."));
    }
    Matrix<float> points = pointsOf(items);
    // Over one or two values every correlation is 0, 1 or -1.
    const Distance distance = points.columns() < 3 ? Distance::Euclidean : options_.distance;
    return clusteredOrder(std::move(points), distance, options_.linkage, progress_, leafLimit);
  }

  const std::vector<Group>& groups_;
  const HeatmapOptions& options_;
  Notes& notes_;
  Progress progress_;
};

std::vector<Group> shownGroups(const HeatmapInputs& inputs, const VariableFinder& variables,
                               const HeatmapOptions& options, Notes& notes) {
  std::vector<Group> groups =
      options.by ? groupsOfVariable(variables, variables.find(*options.by, "by")) : inputs.groups;
  const bool haveGenes = std::ranges::any_of(groups, [](const Group& group) { return !group.genes.empty(); });
  if (const int most = haveGenes ? mostGeneGroups : mostBlocks; sizeOf(groups) > most) {
    notes.push_back(message("Only the first ", most, " of the ", withCommas(sizeOf(groups)), " groups are set apart."));
    groups.resize(most);
  }
  return groups;
}

Names defaultTrackNames(const Cohort& cohort, const std::string& by) {
  Names names;
  if (!cohort.clinical) return names;
  for (const Column& column : cohort.clinical->columns) {
    const int levels = sizeOf(column.levels());
    const bool fits = levels >= 2 && levels <= mostTrackLevels && levels < sizeOf(cohort.samples);
    if (fits && &column != cohort.clinical->find(by) && sizeOf(names) < defaultTracks) {
      names.push_back("column:" + column.name);
    }
  }
  return names;
}

/// Symmetric for scaled genes. The few most extreme values share the end colours.
std::pair<double, double> colourRange(const HeatmapCells& cells, CellScaling scaling, Progress& progress) {
  if (scaling == CellScaling::ZScore) return {-2.5, 2.5};
  const Matrix<float> some =
      cells.select(evenlySpaced(sizeOf(cells.genes()), 500), evenlySpaced(sizeOf(cells.samples()), 200), progress);
  const double low = quantileOf(some.cells(), 0.01);
  const double high = quantileOf(some.cells(), 0.99);
  if (!(low < high)) return std::isnan(low) ? std::pair{-1.0, 1.0} : std::pair{low - 1, low + 1};
  const double reach = std::max(-low, high);
  return scaling == CellScaling::Centred ? std::pair{-reach, reach} : std::pair{low, high};
}

Indices shownPositions(const Indices& items, const Indices& order) {
  return indicesWhere(sizeOf(order), [&](int position) { return std::ranges::binary_search(items, order[position]); });
}

}  // namespace

HeatmapLayout layOutHeatmap(const HeatmapInputs& inputs, const HeatmapOptions& options, Progress& progress) {
  const Cohort& cohort = *inputs.cohort;
  HeatmapLayout layout{.scaling = options.scaling};
  progress.stage("Choosing genes");
  const VariableFinder variables(nullptr, inputs.cohort, inputs.variables, layout.notes, progress);
  const std::vector<Group> groups = shownGroups(inputs, variables, options, layout.notes);
  HeatmapCells cells(cohort.matrix, shownGenes(cohort, groups, options, layout.notes, progress), options.scaling,
                     progress);

  Side genes{sizeOf(cells.genes())};
  Side samples{sizeOf(cohort.samples), mostSampleLeaves};
  const GeneIndex geneIndex(cohort);
  const NameIndex sampleIndex(cohort.samples);
  for (const Group& group : groups) {
    genes.members.push_back(shownPositions(geneIndex.findAll(group.genes), cells.genes()));
    samples.members.push_back(sampleIndex.findAll(group.samples));
  }
  for (int entry = 0; entry < sizeOf(options.sortBy); ++entry) {
    samples.keys.push_back(sortKeyOf(variables, options.sortBy, entry));
  }
  layout.groupsOverlap = samples.overlaps();
  if (layout.groupsOverlap) samples.keepGroupsTogether();
  if (genes.overlaps()) genes.keepGroupsTogether();

  const Indices someSamples = evenlySpaced(samples.count, std::max(mostOrderedValues / genes.count, 100));
  const Indices someGenes = evenlySpaced(genes.count, std::max(mostOrderedValues / samples.count, 100));
  if (sizeOf(someSamples) < samples.count || sizeOf(someGenes) < genes.count) {
    layout.notes.push_back(message("Genes were compared over ", counted(sizeOf(someSamples), "evenly spaced sample"),
                                   ", and samples over ", counted(sizeOf(someGenes), "evenly spaced gene"), "."));
  }
  Arranger arranger(groups, options, layout.notes, progress);
  progress.stage("Ordering genes");
  const Indices geneOrder = arranger.arrange(
      genes, options.geneOrder, [&](const Indices& rows) { return cells.select(rows, someSamples, progress); },
      layout.geneBlocks);
  progress.stage("Ordering samples");
  const Indices sampleOrder = arranger.arrange(
      samples, options.sampleOrder,
      [&](const Indices& columns) { return cells.select(someGenes, columns, progress).transposed(); },
      layout.sampleBlocks);

  std::tie(layout.low, layout.high) = colourRange(cells, options.scaling, progress);
  cells.keepGenes(geneOrder);
  cells.keepSamples(sampleOrder);
  layout.genes = pick(cohort.genes, cells.genes());
  layout.samples = pick(cohort.samples, sampleOrder);
  layout.cells = hold(std::move(cells));
  for (int i = 0; i < sizeOf(groups); ++i) {
    layout.groups.push_back(
        {groups[i].name, shownPositions(genes.members[i], geneOrder), shownPositions(samples.members[i], sampleOrder)});
  }
  const Names tracks = options.tracks.value_or(defaultTrackNames(cohort, options.by.value_or("")));
  for (const VariableColumn& track : variables.findAll(tracks, "tracks")) {
    layout.tracks.push_back(variables.describe(track, sampleOrder));
  }
  return layout;
}

}  // namespace exprism
