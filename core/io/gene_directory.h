#pragma once

#include <mutex>

#include "base/data.h"

namespace exprism {

/// Every name of every human gene. Its text has one gene a line: the current symbol, then its other names, between
/// tabs. No name is on two lines.
class GeneDirectory {
 public:
  static constexpr std::string_view firstLine = "#Exprism gene directory";

  /// Thrown on a search of the directory that stands in for one not yet loaded.
  struct Wanted : std::exception {};

  GeneDirectory() = default;
  explicit GeneDirectory(std::string_view text);

  /// All names of the gene that has this one, current symbol first; none if it is unknown. Safe on any thread.
  [[nodiscard]] std::vector<std::string_view> namesOf(std::string_view name) const;

  /// Its current symbol; empty if it is unknown. The name is taken whole, in any case.
  [[nodiscard]] std::string_view symbolOf(std::string_view name) const;

 private:
  /// From the start of the gene's line to the end of the text; empty if it is unknown.
  [[nodiscard]] std::string_view entryOf(std::string_view name) const;
  void buildIndex() const;

  /// With a line end, and then room to load a whole vector from any place in the text.
  std::string padded_;
  std::string_view text_;
  /// An open hash table of the offsets at which names start; 0 is free. Built at the first search.
  mutable std::vector<std::uint32_t> slots_;
  mutable std::once_flag indexed_;
};

/// Either may be empty.
struct GeneName {
  std::string_view symbol;
  /// Ensembl's without its version, or Entrez's.
  std::string_view id;
};

/// Takes apart "TP53|7157", "TP53 (7157)", "ENSG00000141510.17_TP53" and the like. Any other name is a symbol.
GeneName partsOf(std::string_view name);

/// In lower case: the symbol of a name, or else its id.
std::string geneKey(std::string_view name);

}  // namespace exprism
