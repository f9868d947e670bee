#include "enrichment/enrichment.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <utility>

#include "base/bitset.h"
#include "base/parallel.h"
#include "prepare/gene_match.h"
#include "stats/hypergeometric.h"
#include "stats/multiple_testing.h"

namespace exprism {
namespace {

/// A collection this large is a database, whose tiniest and broadest sets only cost power. A smaller one was picked
/// by the user, who wants every set.
constexpr int databaseSize = 100;
constexpr int usualMinSize = 5;
constexpr int usualMaxSize = 500;

/// Finds named genes among those tested. A database names each gene many times, so answers are remembered.
class Universe {
 public:
  Universe(const Cohort& cohort, const std::optional<Names>& tested)
      : index_(cohort),
        members_(sizeOf(cohort.genes), tested ? index_.findAll(*tested) : allIndices(sizeOf(cohort.genes))),
        lastList_(cohort.genes.size()) {}

  [[nodiscard]] int size() const { return members_.count(); }

  /// Without repeats, in no particular order.
  Indices findAll(const Names& names) {
    ++lists_;
    Indices rows;
    rows.reserve(names.size());
    for (const std::string& name : names) {
      const int row = find(name);
      if (row != GeneIndex::absent && members_.test(row) && std::exchange(lastList_[row], lists_) != lists_)
        rows.push_back(row);
    }
    return rows;
  }

 private:
  int find(std::string_view name) {
    // Nearly every symbol fits in one word, which is far quicker to hash and compare than text.
    std::uint64_t packed = 0;
    if (name.size() > sizeof packed) return index_.find(name);
    for (const unsigned char letter : name) packed = packed << 8 | letter;
    const auto [known, isNew] = rowOf_.try_emplace(packed);
    if (isNew) known->second = index_.find(name);
    return known->second;
  }

  GeneIndex index_;
  Bitset members_;
  boost::unordered_flat_map<std::uint64_t, int> rowOf_;
  /// For each gene, the number of the last list that held it.
  Indices lastList_;
  int lists_ = 0;
};

/// The sets to test, filed under their genes so that a group meets only the sets it overlaps.
class SetIndex {
 public:
  SetIndex(const std::vector<GeneSet>& all, const Names& genes, Universe& universe, int minSize, int maxSize,
           Progress& progress)
      : genes_(genes), chances_(universe.size()), setsOfGene_(genes_.size()) {
    for (const GeneSet& set : all) {
      progress.check();
      Indices rows = universe.findAll(set.genes);
      if (sizeOf(rows) < minSize || sizeOf(rows) > maxSize) continue;
      for (const int row : rows) setsOfGene_[row].push_back(size());
      sets_.push_back(&set);
      rows_.push_back(std::move(rows));
    }
  }

  [[nodiscard]] int size() const { return sizeOf(sets_); }

  [[nodiscard]] GroupEnrichment test(Indices rows, const EnrichmentOptions& options) const {
    GroupEnrichment result{.size = sizeOf(rows)};
    Indices overlaps(size());
    for (const int row : rows) {
      for (const int set : setsOfGene_[row]) ++overlaps[set];
    }
    Indices hits = indicesWhere(size(), [&](int set) { return overlaps[set] > 0; });
    std::vector<double> pValues(size(), 1);
    // Thousands of sets have only a few hundred combinations of size and overlap between them.
    boost::unordered_flat_map<std::pair<int, int>, double> tails;
    for (const int set : hits) {
      const int setSize = sizeOf(rows_[set]);
      const auto [tail, isNew] = tails.try_emplace({setSize, overlaps[set]});
      if (isNew) tail->second = chances_.atLeast(overlaps[set], result.size, setSize);
      pValues[set] = tail->second;
    }
    const std::vector<double> rates = benjaminiHochberg(pValues);
    result.significant =
        static_cast<int>(std::ranges::count_if(hits, [&](int set) { return rates[set] < options.fdr; }));

    std::ranges::sort(rows, {}, [this](int row) { return std::string_view(genes_[row]); });
    const Names names = pick(genes_, rows);
    Indices places(genes_.size(), -1);
    for (int i = 0; i < sizeOf(rows); ++i) places[rows[i]] = i;
    const auto listedEnd = hits.begin() + std::min(options.top, sizeOf(hits));
    std::ranges::partial_sort(hits, listedEnd, {}, [&](int set) { return std::tie(pValues[set], sets_[set]->name); });
    for (const int set : std::span(hits.begin(), listedEnd)) {
      Indices shared;
      for (const int row : rows_[set]) {
        if (places[row] >= 0) shared.push_back(places[row]);
      }
      std::ranges::sort(shared);
      const int setSize = sizeOf(rows_[set]);
      const double expected = static_cast<double>(result.size) * setSize / chances_.population();
      result.sets.push_back({sets_[set]->name, sets_[set]->description, setSize, pick(names, shared),
                             overlaps[set] / expected, pValues[set], rates[set]});
    }
    return result;
  }

 private:
  const Names& genes_;
  Hypergeometric chances_;
  std::vector<const GeneSet*> sets_;
  std::vector<Indices> rows_;
  std::vector<Indices> setsOfGene_;
};

}  // namespace

void EnrichmentOptions::describe(OptionSheet& sheet) {
  sheet.add("top", top, "Sets to list", "The most sets listed for each group.").atLeast(1);
  sheet.add("fdr", fdr, "False discovery rate", "Sets below this count as enriched.").between(0, 1);
  sheet
      .add("minSize", minSize, "Smallest set",
           "Genes a set needs in the cohort: 5 in a database of over 100 sets, else 1.")
      .atLeast(1)
      .advanced();
  sheet
      .add("maxSize", maxSize, "Largest set",
           "Larger sets are not tested: 500 in a database of over 100 sets, else no limit.")
      .atLeast(1)
      .advanced();
}

EnrichmentResult enrich(const EnrichmentInputs& inputs, const EnrichmentOptions& options, Progress& progress) {
  std::vector<GeneSet> queries;
  queries.reserve(inputs.groups.size());
  for (const Group& group : inputs.groups) queries.push_back({.name = group.name, .genes = group.genes});
  if (inputs.genes) std::ranges::copy((*inputs.genes)->sets, std::back_inserter(queries));
  if (std::ranges::all_of(queries, [](const GeneSet& query) { return query.genes.empty(); })) {
    refuse("There are no genes to test: the groups have none, and no marker genes. Give a list of genes.");
  }
  Universe universe(*inputs.cohort, inputs.universe);
  if (!inputs.geneSets && !inputs.overlapWith)
    refuse("Enrichment needs gene sets, or a list of genes to overlap with.");
  const Handle<GeneSets> collection =
      inputs.overlapWith ? hold(GeneSets{{{"Your list", "", *inputs.overlapWith}}}) : *inputs.geneSets;
  const int offered = sizeOf(collection->sets);
  EnrichmentResult result{.groups = std::vector<GroupEnrichment>(queries.size()),
                          .universe = universe.size(),
                          .minSize = options.minSize.value_or(offered > databaseSize ? usualMinSize : 1),
                          .maxSize = options.maxSize.value_or(offered > databaseSize ? usualMaxSize : universe.size()),
                          .fdr = options.fdr};

  progress.stage("Testing gene sets", sizeOf(queries));
  const SetIndex sets(collection->sets, inputs.cohort->genes, universe, result.minSize, result.maxSize, progress);
  result.setsTested = sets.size();
  if (sets.size() == 0) {
    refuse("No gene set has between ", result.minSize, " and ", result.maxSize, " of the cohort's genes (",
           listed(inputs.cohort->genes, 3), "). Check that both name genes in the same way.");
  }
  // Names are looked up in series, since the universe remembers its answers.
  std::vector<Indices> lists(queries.size());
  for (int i = 0; i < sizeOf(queries); ++i) lists[i] = universe.findAll(queries[i].genes);
  parallelFor(progress, sizeOf(queries), [&](int i) {
    result.groups[i] = sets.test(std::move(lists[i]), options);
    result.groups[i].name = queries[i].name;
    progress.advance();
  });

  result.notes.push_back(message("The universe is the ", counted(result.universe, "gene"),
                                 inputs.universe ? " that the method tested." : " of the cohort."));
  if (sets.size() < offered) {
    result.notes.push_back(message("Left out ", counted(offered - sets.size(), "set"), " with fewer than ",
                                   result.minSize, " or more than ", withCommas(result.maxSize), " genes in it."));
  }
  Names reduced;
  for (int i = 0; i < sizeOf(queries); ++i) {
    const int lost = sizeOf(queries[i].genes) - result.groups[i].size;
    if (lost > 0) reduced.push_back(message(lost, " of ", queries[i].name));
  }
  if (!reduced.empty())
    result.notes.push_back(message("Left out genes that are repeated or not in it: ", listed(reduced), "."));
  return result;
}

}  // namespace exprism
