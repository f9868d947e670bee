#pragma once

#include "io/outline.h"

// What names say about whether they are genes. Wherever a directory is taken, it may be null.
namespace exprism {

constexpr bool isLowerCase(char letter) { return letter >= 'a' && letter <= 'z'; }

bool isEnsemblGene(std::string_view name);
bool isTranscript(std::string_view name);
bool isCpg(std::string_view name);
/// Shaped like the id of a gene, transcript or probe.
bool isGeneId(std::string_view name);
/// A symbol of the directory in any case, or a former one that is not written as an ordinary word.
bool isKnownGene(std::string_view name, const GeneDirectory* directory);
/// A spike-in, or a probe that is there to check the assay.
bool isControlProbe(std::string_view name);

/// Over an even sample of the names.
template <class Test>
double shareOfNames(const Names& names, Test&& holds) {
  const std::size_t step = 1 + names.size() / 2000;
  int count = 0;
  int holding = 0;
  for (std::size_t i = 0; i < names.size(); i += step, ++count) holding += holds(names[i]);
  return static_cast<double>(holding) / std::max(count, 1);
}

/// Whether the numbers among the names are Entrez ids. Most small numbers are some gene's id, so these must be known
/// clearly more often than the numbers next to them, which the feature numbers of an array are not.
bool areEntrezIds(const Names& names, const GeneDirectory& directory);

/// Most are numbers, but not Entrez ids.
bool hasFeatureNumbers(const Names& names, const GeneDirectory& directory);

/// Most are known symbols, or the ids of a database or an array, and not made up as gene1, gene2... are.
bool areRealGenes(const Names& names, const GeneDirectory* directory);

/// From -1, all surely samples, to 1, all surely genes.
double geneLikeness(const Names& names, const GeneDirectory* directory);

/// Whether the rows or the columns of a matrix are the genes. The corner is the heading over the row names.
Orientation guessOrientation(std::string_view corner, const Names& rows, const Names& columns,
                             const GeneDirectory* directory);

/// The first of a table's leading columns that gives each row a gene or probe of its own.
std::optional<int> geneColumnOf(const Outline& outline, std::span<const Row> rows);

/// Of the given columns, the one that best gives each row's symbol, or else its gene's id.
std::optional<int> symbolColumnOf(const Outline& outline, std::span<const Row> rows, const Indices& columns);

/// The symbols within names such as "gene-ESR1", "ESR1_2099" or "'ESR1'", blank where there is none. Empty unless one
/// way of cutting the names, and not the whole names, gives known genes for most.
Names symbolsWithin(const Names& names, const GeneDirectory& directory);

/// The one gene that a cell of an annotation table names; empty if it names none, or several.
std::string soleGeneIn(std::string_view cell);

}  // namespace exprism
