#include "prepare/gene_match.h"

#include "io/sniff/gene_names.h"
#include "io/text.h"

namespace exprism {

GeneIndex::GeneIndex(const Names& genes, Handle<GeneDirectory> directory)
    : genes_(genes), exact_(genes), directory_(std::move(directory)) {}

int GeneIndex::findKey(std::string_view name) const {
  std::call_once(*keyed_, [this] {
    byKey_.reserve(genes_.size());
    for (int row = 0; row < sizeOf(genes_); ++row) {
      const auto [entry, isNew] = byKey_.emplace(geneKey(genes_[row]), row);
      if (!isNew) entry->second = absent;
    }
    // A name such as "ESR1 (2099)" is also found by its id.
    for (int row = 0; row < sizeOf(genes_); ++row) {
      if (const auto [symbol, id] = partsOf(genes_[row]); !symbol.empty() && !id.empty())
        byKey_.emplace(lowerCase(id), row);
    }
    hasFeatureNumbers_ = directory_ && hasFeatureNumbers(genes_, *directory_);
  });
  const auto found = byKey_.find(geneKey(name));
  return found == byKey_.end() ? absent : found->second;
}

int GeneIndex::find(std::string_view name, Closeness closeness) const {
  if (closeness == Closeness::Spelling) return exact_.find(name);
  if (closeness == Closeness::Key) return findKey(name);
  if (!directory_) return absent;
  for (const std::string_view other : directory_->namesOf(name)) {
    if (const int row = findKey(other); row != absent && !(hasFeatureNumbers_ && isDigits(other))) return row;
  }
  return absent;
}

int GeneIndex::find(std::string_view name) const {
  for (const auto closeness : {Closeness::Spelling, Closeness::Key, Closeness::OtherName}) {
    if (const int row = find(name, closeness); row != absent) return row;
  }
  return absent;
}

Indices GeneIndex::findAll(const Names& names) const {
  Indices rows;
  for (const auto& name : names) {
    if (const int row = find(name); row != absent) rows.push_back(row);
  }
  std::ranges::sort(rows);
  rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
  return rows;
}

GeneMatch GeneIndex::match(const Names& names) const {
  Indices rowOf(names.size(), absent);
  std::vector<bool> taken(genes_.size());
  Indices waiting = allIndices(sizeOf(names));
  const bool featureNumbers = directory_ && hasFeatureNumbers(names, *directory_);
  for (const auto closeness : {Closeness::Spelling, Closeness::Key, Closeness::OtherName}) {
    for (const int other : waiting) {
      if (featureNumbers && closeness != Closeness::Spelling && isDigits(names[other])) continue;
      const int row = find(names[other], closeness);
      if (row == absent || taken[row]) continue;
      taken[row] = true;
      rowOf[other] = row;
    }
    std::erase_if(waiting, [&](int other) { return rowOf[other] != absent; });
    // Rivals are settled by name, so that row order has no effect.
    if (closeness == Closeness::Spelling) waiting = pick(waiting, orderOf(pick(names, waiting)));
  }
  Indices others = indicesWhere(sizeOf(names), [&](int other) { return rowOf[other] != absent; });
  return {pick(rowOf, others), std::move(others)};
}

}  // namespace exprism
