#include "enrichment/collection.h"

#include "stats/multiple_testing.h"

namespace exprism {
namespace {

/// A collection this large is a database, whose tiniest and broadest sets only cost power. A smaller one was picked
/// by the user, who wants every set.
constexpr int databaseSize = 100;
constexpr SetSizes databaseSizes{5, 500};

Handle<GeneSets> setsToTest(const EnrichmentInputs& inputs) {
  if (inputs.overlapWith) return hold(GeneSets{{{"Your list", "", *inputs.overlapWith}}});
  if (!inputs.geneSets) refuse("Enrichment needs gene sets, or a list of genes to overlap with.");
  return *inputs.geneSets;
}

}  // namespace

SetCollection::SetCollection(const Cohort& cohort, const EnrichmentInputs& inputs, const EnrichmentOptions& options,
                             Progress& progress)
    : cohort_(cohort),
      fdr_(options.fdr),
      sets_(setsToTest(inputs)),
      lists_(cohort),
      universe_(sizeOf(cohort.genes), inputs.universe ? rowsOf(*inputs.universe) : allIndices(sizeOf(cohort.genes))),
      matched_(matchSets(*sets_, lists_, progress)) {
  const SetSizes usual = sizeOf(matched_) > databaseSize ? databaseSizes : SetSizes{1, universe_.count()};
  sizes_ = {options.minSize.value_or(usual.least), options.maxSize.value_or(usual.most)};
}

const SetIndex& SetCollection::indexFor(const Bitset& universe) {
  const auto known = std::ranges::find(indices_, universe, &SetIndex::universe);
  return known != indices_.end() ? *known : indices_.emplace_back(matched_, universe, sizes_);
}

EnrichmentResult SetCollection::resultOf(std::vector<GroupEnrichment> groups) const {
  EnrichmentResult result{.groups = std::move(groups), .minSize = sizes_.least, .maxSize = sizes_.most, .fdr = fdr_};
  Names partial;
  for (const GroupEnrichment& group : result.groups) {
    result.universe = std::max(result.universe, group.universe);
    result.setsTested = std::max(result.setsTested, group.setsTested);
    if (group.size < group.given) partial.push_back(message(group.size, " of ", group.given, " for ", group.name));
  }
  if (result.groups.empty()) return result;
  if (result.setsTested == 0) {
    refuse("No gene set has between ", result.minSize, " and ", result.maxSize, " of the cohort's genes (",
           listed(cohort_.genes, 3), "). Check that both name genes in the same way.");
  }
  const bool differ = std::ranges::any_of(
      result.groups, [&](const GroupEnrichment& group) { return group.universe < result.universe; });
  result.notes.push_back(message("The universe is ", differ ? "each group's own, of up to " : "the ",
                                 counted(result.universe, "gene"),
                                 result.universe < sizeOf(cohort_.genes) ? " that were searched." : " of the cohort."));
  if (const int unused = sizeOf(matched_) - result.setsTested; unused > 0) {
    result.notes.push_back(message("Left out ", counted(unused, "set"), " with fewer than ", result.minSize,
                                   " or more than ", withCommas(result.maxSize), " genes in it."));
  }
  if (!partial.empty()) {
    result.notes.push_back(message("Only genes in the universe were used, once each: ", listed(partial), "."));
  }
  return result;
}

void listBestSets(GroupEnrichment& group, const SetIndex& sets, const std::vector<SetTest>& tests, int testCount,
                  const EnrichmentOptions& options, const std::function<void(int set, EnrichedSet&)>& complete) {
  group.universe = sets.universe().count();
  group.setsTested = sets.size();
  std::vector<double> pValues(testCount, 1);
  std::ranges::transform(tests, pValues.begin(), &SetTest::p);
  // Plain numbers sort several times faster than numbers with their places, and few places are wanted.
  std::sort(pValues.begin(), pValues.begin() + sizeOf(tests));
  const std::vector<double> rates = benjaminiHochberg(pValues);
  const auto rateOf = [&](double p) { return rates[std::ranges::lower_bound(pValues, p) - pValues.begin()]; };
  const auto passing = std::ranges::lower_bound(rates, options.fdr) - rates.begin();
  const double largestPassing = passing > 0 ? pValues[passing - 1] : -1;
  // Names order only the listing of equal results.
  const auto rank = [&](int i) { return std::tie(tests[i].p, sets[tests[i].set].source->name, tests[i].direction); };
  Indices best;
  for (const Direction direction : {Direction::Up, Direction::Down}) {
    Indices own = indicesWhere(sizeOf(tests), [&](int i) { return tests[i].direction == direction; });
    (direction == Direction::Up ? group.up : group.down).significant =
        static_cast<int>(std::ranges::count_if(own, [&](int i) { return tests[i].p <= largestPassing; }));
    const auto end = own.begin() + std::min(options.top, sizeOf(own));
    std::ranges::partial_sort(own, end, {}, rank);
    best.insert(best.end(), own.begin(), end);
  }
  group.significant = group.up.significant + group.down.significant;
  std::ranges::sort(best, {}, rank);
  group.sets.reserve(best.size());
  for (const int i : best) {
    const auto& [source, rows] = sets[tests[i].set];
    group.sets.push_back({.name = source->name,
                          .description = source->description,
                          .direction = tests[i].direction,
                          .size = sizeOf(rows),
                          .members = sizeOf(source->genes),
                          .p = tests[i].p,
                          .q = rateOf(tests[i].p)});
    complete(tests[i].set, group.sets.back());
  }
}

}  // namespace exprism
