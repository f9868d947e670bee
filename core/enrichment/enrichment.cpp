#include "enrichment/enrichment.h"

#include <cmath>
#include <map>

#include "base/parallel.h"
#include "enrichment/collection.h"
#include "stats/hypergeometric.h"

namespace exprism {
namespace {

/// A group's genes within its universe, as rows of the cohort.
struct GeneQuery {
  const SetIndex* sets = nullptr;
  /// By direction.
  std::array<Indices, 2> rows;
};

GeneQuery queryOf(const Group& group, const SetIndex& sets, SetCollection& collection) {
  GeneQuery query{&sets};
  const Bitset lower(sets.universe().size(), collection.rowsOf(group.down));
  for (const int row : collection.rowsOf(group.genes)) {
    if (sets.universe().test(row)) query.rows[lower.test(row) ? 1 : 0].push_back(row);
  }
  return query;
}

void testOverlaps(GroupEnrichment& group, const GeneQuery& query, const Names& genes, const Hypergeometric& chances,
                  const EnrichmentOptions& options) {
  const SetIndex& sets = *query.sets;
  const int universe = sets.universe().count();
  group.up.genes = sizeOf(query.rows[0]);
  group.down.genes = sizeOf(query.rows[1]);
  group.size = group.up.genes + group.down.genes;
  std::vector<SetTest> tests;
  int testCount = 0;
  for (const Direction direction : {Direction::Up, Direction::Down}) {
    const Indices& rows = query.rows[static_cast<int>(direction)];
    if (rows.empty()) continue;
    testCount += sets.size();
    Indices overlaps(sets.size());
    for (const int row : rows) {
      for (const int set : sets.setsOf(row)) ++overlaps[set];
    }
    // Thousands of sets have only a few hundred combinations of size and overlap between them.
    boost::unordered_flat_map<std::pair<int, int>, double> tails;
    for (int set = 0; set < sets.size(); ++set) {
      if (overlaps[set] == 0) continue;
      const int setSize = sizeOf(sets[set].rows);
      const auto [tail, isNew] = tails.try_emplace({setSize, overlaps[set]});
      if (isNew) tail->second = std::exp(chances.logAtLeast(overlaps[set], sizeOf(rows), setSize, universe));
      tests.push_back({set, direction, tail->second});
    }
  }
  const std::array listed{Bitset(sizeOf(genes), query.rows[0]), Bitset(sizeOf(genes), query.rows[1])};
  listBestSets(group, sets, tests, testCount, options, [&](int set, EnrichedSet& shown) {
    const int side = static_cast<int>(shown.direction);
    Indices shared = sets[set].rows;
    std::erase_if(shared, [&](int row) { return !listed[side].test(row); });
    std::ranges::sort(shared, {}, [&](int row) { return std::string_view(genes[row]); });
    shown.genes = pick(genes, shared);
    shown.fold = sizeOf(shared) / (1.0 * sizeOf(query.rows[side]) * shown.size / universe);
  });
}

}  // namespace

void EnrichmentOptions::describe(OptionSheet& sheet) {
  sheet.add("top", top, "Sets to list", "The most sets listed for each group, in each direction.")
      .atLeast(1)
      .advanced();
  sheet.add("fdr", fdr, "False discovery rate", "For gene sets, and for any markers that are taken.").between(0, 1);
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
  const Names& genes = inputs.cohort->genes;
  SetCollection collection(*inputs.cohort, inputs, options, progress);
  std::vector<GroupEnrichment> groups;
  std::vector<GeneQuery> queries;
  // Names are looked up in series, since the collection remembers its answers. Groups often share one universe.
  std::map<const Names*, const SetIndex*> indexOfUniverse;
  const auto add = [&](const Group& group) {
    progress.check();
    const SetIndex*& sets = indexOfUniverse[&group.universe.names()];
    if (sets == nullptr) {
      const bool hasOwn = !inputs.universe && !group.universe.empty();
      sets = &collection.indexFor(hasOwn ? Bitset(sizeOf(genes), collection.rowsOf(group.universe.names()))
                                         : collection.universe());
    }
    queries.push_back(queryOf(group, *sets, collection));
    groups.push_back({.name = group.name,
                      .source = group.samples.empty() ? GeneSource::List : GeneSource::Own,
                      .given = sizeOf(group.genes)});
  };
  for (const Group& group : inputs.groups) add(group);
  if (inputs.genes) {
    for (const GeneSet& list : (*inputs.genes)->sets) add({.name = list.name, .genes = list.genes});
  }

  progress.stage("Testing gene sets", sizeOf(queries));
  const Hypergeometric chances(sizeOf(genes));
  parallelFor(progress, sizeOf(queries), [&](int i) {
    testOverlaps(groups[i], queries[i], genes, chances, options);
    progress.advance();
  });
  return collection.resultOf(std::move(groups));
}

}  // namespace exprism
