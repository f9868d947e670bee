#include "enrichment/set_index.h"

#include <utility>

namespace exprism {

Indices GeneLists::rowsOf(const Names& names) {
  ++lists_;
  Indices rows;
  rows.reserve(names.size());
  for (const std::string& name : names) {
    const int row = find(name);
    if (row != GeneIndex::absent && std::exchange(lastList_[row], lists_) != lists_) rows.push_back(row);
  }
  return rows;
}

int GeneLists::find(std::string_view name) {
  // Nearly every symbol fits in one word, which is far quicker to hash and compare than text.
  std::uint64_t packed = 0;
  if (name.size() > sizeof packed) return index_.find(name);
  for (const unsigned char letter : name) packed = packed << 8 | letter;
  const auto [known, isNew] = rowOf_.try_emplace(packed);
  if (isNew) known->second = index_.find(name);
  return known->second;
}

std::vector<MatchedSet> matchSets(const GeneSets& collection, GeneLists& lists, Progress& progress) {
  std::vector<MatchedSet> matched;
  matched.reserve(collection.sets.size());
  for (const GeneSet& set : collection.sets) {
    if (matched.size() % 64 == 0) progress.check();
    matched.push_back({&set, lists.rowsOf(set.genes)});
  }
  return matched;
}

SetIndex::SetIndex(const std::vector<MatchedSet>& all, Bitset universe, SetSizes sizes)
    : universe_(std::move(universe)), starts_(universe_.size() + 1) {
  Indices rows;
  for (const MatchedSet& set : all) {
    rows.clear();
    std::ranges::copy_if(set.rows, std::back_inserter(rows), [this](int row) { return universe_.test(row); });
    if (sizeOf(rows) < sizes.least || sizeOf(rows) > sizes.most) continue;
    for (const int row : rows) ++starts_[row];
    sets_.push_back({set.source, rows});
  }
  // Each gene's count becomes the end of its run, and filling backwards moves that to the start.
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  setsByGene_.resize(starts_.back());
  for (int set = 0; set < size(); ++set) {
    for (const int row : sets_[set].rows) setsByGene_[--starts_[row]] = set;
  }
}

}  // namespace exprism
