#pragma once

#include <mutex>

#include "base/data.h"

namespace exprism {

/// The genes that two sources share, one to one, in the order of the names that were looked for.
struct GeneMatch {
  /// Positions among the indexed genes.
  Indices rows;
  /// Positions among the names looked for.
  Indices others;
};

/// The one way to find another source's genes in a cohort: by spelling, then ignoring case and Ensembl versions,
/// then, if the cohort has a directory, by each gene's other names. It refers to the genes, which must outlive it.
/// Build it once for many searches; it is safe on any thread.
class GeneIndex {
 public:
  static constexpr int absent = NameIndex::absent;

  explicit GeneIndex(const Cohort& cohort) : GeneIndex(cohort.genes, cohort.directory) {}
  explicit GeneIndex(const Names& genes, Handle<GeneDirectory> directory = nullptr);
  explicit GeneIndex(Names&&, Handle<GeneDirectory> = nullptr) = delete;

  [[nodiscard]] int find(std::string_view name) const;
  /// The rows of a gene set's members, ascending and without repeats.
  [[nodiscard]] Indices findAll(const Names& names) const;
  /// For the rows of another matrix. Where two names lead to one gene, the closer spelling has it.
  [[nodiscard]] GeneMatch match(const Names& names) const;

 private:
  /// How a name was found, closest first.
  enum class Closeness : std::uint8_t { Spelling, Key, OtherName };
  [[nodiscard]] int find(std::string_view name, Closeness closeness) const;
  [[nodiscard]] int findKey(std::string_view name) const;

  const Names& genes_;
  NameIndex exact_;
  /// Built at the first name that is not found as spelt. A key that two genes share leads to neither.
  mutable std::unordered_map<std::string, int> byKey_;
  /// The genes are numbered, but not by Entrez. Known once the keys are.
  mutable bool hasFeatureNumbers_ = false;
  mutable std::unique_ptr<std::once_flag> keyed_ = std::make_unique<std::once_flag>();
  Handle<GeneDirectory> directory_;
};

}  // namespace exprism
