#include "enrichment/set_index.h"

#include <cstring>
#include <utility>

#include "base/parallel.h"

namespace exprism {
namespace {

/// Among names of one length, from 1 to 8, each has its own. The two ends may overlap, which saves a loop.
std::uint64_t packedLetters(std::string_view name) {
  const auto endsOf = [name]<class Word>(Word first) {
    Word last;
    std::memcpy(&first, &name.front(), sizeof first);
    std::memcpy(&last, &name[name.size() - sizeof last], sizeof last);
    return std::uint64_t{last} << 32 | first;
  };
  return name.size() >= 4   ? endsOf(std::uint32_t{})
         : name.size() >= 2 ? endsOf(std::uint16_t{})
                            : endsOf(std::uint8_t{});
}

}  // namespace

[[gnu::noinline]] Indices GeneLists::rowsOf(const Names& names) {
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
  if (name.empty() || name.size() > rowOf_.size()) return index_->find(name);
  const auto [known, isNew] = rowOf_[name.size() - 1].try_emplace(packedLetters(name));
  if (isNew) known->second = index_->find(name);
  return known->second;
}

std::vector<MatchedSet> matchSets(const GeneSets& collection, GeneLists& lists, Progress& progress) {
  std::vector<MatchedSet> matched(collection.sets.size());
  // Each part learns the names anew, so few are worth having.
  const int parts = std::min({threadCount(), 4, 1 + sizeOf(matched) / 256});
  std::vector<GeneLists> copies(parts - 1, lists);
  parallelFor(progress, parts, [&](int part) {
    GeneLists& own = part == 0 ? lists : copies[part - 1];
    for (int i = part * sizeOf(matched) / parts; i < (part + 1) * sizeOf(matched) / parts; ++i) {
      if (i % 64 == 0) progress.check();
      matched[i] = {&collection.sets[i], own.rowsOf(collection.sets[i].genes)};
    }
  });
  return matched;
}

SetIndex::SetIndex(const std::vector<MatchedSet>& all, Bitset universe, SetSizes sizes)
    : universe_(std::move(universe)), starts_(universe_.size() + 1) {
  sets_.reserve(all.size());
  for (const MatchedSet& set : all) add(set, sizes);
  // Each gene's count becomes the end of its run, and filling backwards moves that to the start.
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  setsByGene_.resize(starts_.back());
  for (int set = 0; set < size(); ++set) file(set);
}

[[gnu::noinline]] void SetIndex::add(const MatchedSet& set, SetSizes sizes) {
  if (sizeOf(set.rows) < sizes.least) return;
  Indices rows = set.rows;
  std::erase_if(rows, [this](int row) { return !universe_.test(row); });
  if (sizeOf(rows) < sizes.least || sizeOf(rows) > sizes.most) return;
  for (const int row : rows) ++starts_[row];
  sets_.push_back({set.source, std::move(rows)});
}

[[gnu::noinline]] void SetIndex::file(int set) {
  for (const int row : sets_[set].rows) setsByGene_[--starts_[row]] = set;
}

}  // namespace exprism
