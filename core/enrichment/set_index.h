#pragma once

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <memory>

#include "base/bitset.h"
#include "base/progress.h"
#include "prepare/gene_match.h"

namespace exprism {

/// Finds lists of names among a cohort's genes. A database names each gene many times, so answers are remembered.
/// A copy may be used on another thread.
class GeneLists {
 public:
  explicit GeneLists(const Cohort& cohort)
      : index_(std::make_shared<GeneIndex>(cohort)), lastList_(cohort.genes.size()) {}

  /// Without repeats, in no particular order.
  Indices rowsOf(const Names& names);

 private:
  struct WordHash {
    using is_avalanching = std::true_type;
    std::size_t operator()(std::uint64_t word) const {
      const std::uint64_t product = (word ^ word >> 29) * 0x9e3779b97f4a7c15;
      return static_cast<std::size_t>(product ^ product >> 32);
    }
  };

  int find(std::string_view name);

  std::shared_ptr<const GeneIndex> index_;
  /// One for each length of name.
  std::array<boost::unordered_flat_map<std::uint64_t, int, WordHash>, 8> rowOf_;
  /// For each gene, the number of the last list that held it.
  Indices lastList_;
  int lists_ = 0;
};

/// A gene set with its members as rows of the cohort.
struct MatchedSet {
  const GeneSet* source = nullptr;
  Indices rows;
};

std::vector<MatchedSet> matchSets(const GeneSets& collection, GeneLists& lists, Progress& progress);

/// Inclusive limits on a set's genes within the universe.
struct SetSizes {
  int least = 1;
  int most = 0;
};

/// The sets to test within one universe, filed under their genes so that a list meets only the sets it overlaps.
class SetIndex {
 public:
  SetIndex(const std::vector<MatchedSet>& all, Bitset universe, SetSizes sizes);

  [[nodiscard]] const Bitset& universe() const { return universe_; }
  [[nodiscard]] int size() const { return sizeOf(sets_); }
  /// Cut down to the universe.
  [[nodiscard]] const MatchedSet& operator[](int set) const { return sets_[set]; }
  [[nodiscard]] std::span<const int> setsOf(int gene) const {
    return std::span(setsByGene_).subspan(starts_[gene], starts_[gene + 1] - starts_[gene]);
  }

 private:
  // Functions of their own, which the browser can optimise while the constructor is still running.
  void add(const MatchedSet& set, SetSizes sizes);
  void file(int set);

  Bitset universe_;
  std::vector<MatchedSet> sets_;
  Indices setsByGene_;
  /// Where each gene's sets begin in that list.
  Indices starts_;
};

}  // namespace exprism
