#include "io/sniff/gene_names.h"

#include <cmath>

#include "io/numbers.h"
#include "io/sniff/headings.h"
#include "io/text.h"

namespace exprism {
namespace {

/// The letter that says what an Ensembl id stands for: G for a gene, T for a transcript.
char ensemblFeatureOf(std::string_view name) {
  const std::string_view id = partsOf(name).id;
  return id.starts_with("ENS") ? *(std::ranges::find_if_not(id, isLetter) - 1) : ' ';
}

bool startsNumberedWith(std::string_view name, Words prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view prefix) {
    return name.starts_with(prefix) && name.size() > prefix.size() + 2 && isDigits(name.substr(prefix.size(), 3));
  });
}

bool isSampleStem(std::string_view stem) {
  return isAnyOf(stem, {"tcga", "gsm", "srr", "err", "gtex", "ach", "sample", "patient", "case", "subject", "donor",
                        "tumor", "tumour", "normal", "control", "ctrl"});
}

}  // namespace

bool isEnsemblGene(std::string_view name) { return ensemblFeatureOf(name) == 'G'; }

bool isTranscript(std::string_view name) {
  return ensemblFeatureOf(name) == 'T' || startsNumberedWith(name, {"NM_", "NR_", "XM_", "XR_", "uc"});
}

bool isCpg(std::string_view name) { return name.size() >= 10 && startsNumberedWith(name, {"cg"}); }

bool isGeneId(std::string_view name) {
  return name.ends_with("_at") || name.ends_with("_st") || name.starts_with("A_2") || name.starts_with("A_3") ||
         ensemblFeatureOf(name) != ' ' || isTranscript(name) ||
         isAnyOf(stemOf(name),
                 {"gene", "ensg", "ensmusg", "enst", "ilmn", "affx", "cg", "probe", "hsa", "fbgn", "wbgene"});
}

bool isKnownGene(std::string_view name, const GeneDirectory* directory) {
  const std::string_view written = partsOf(name).symbol;
  if (directory == nullptr || written.empty()) return false;
  const std::string_view symbol = directory->symbolOf(written);
  if (symbol.empty()) return false;
  return std::ranges::none_of(written, isLowerCase) || std::ranges::any_of(written, isDigit) ||
         lowerCase(symbol) == lowerCase(written);
}

bool isControlProbe(std::string_view name) {
  if (name.size() < 5 || !contains("AENPDG(", name.substr(0, 1))) return false;
  const auto begins = [&](std::string_view prefix) { return name.starts_with(prefix); };
  return startsNumberedWith(name, {"ERCC-", "ERCC_", "ERCC."}) ||
         std::ranges::any_of(Words{"AFFX", "NEG_", "POS_", "NegControl", "NegativeControl", "NegProbe", "NegPrb",
                                   "DarkCorner", "GE_BrightCorner", "(+)", "(-)"},
                             begins);
}

bool areEntrezIds(const Names& names, const GeneDirectory& directory) {
  int count = 0;
  int known = 0;
  int knownNext = 0;
  int least = std::numeric_limits<int>::max();
  int most = 0;
  for (const std::string& name : names) {
    if (!isDigits(name) || name.size() > 9) continue;
    const int number = std::stoi(name);
    ++count;
    known += !directory.symbolOf(name).empty();
    knownNext += !directory.symbolOf(std::to_string(number + 1)).empty();
    least = std::min(least, number);
    most = std::max(most, number);
  }
  if (count > 1 && most - least < count) return false;
  const int unknown = count - known;
  const int unknownNext = count - knownNext;
  // Too few numbers for that comparison must all be known.
  constexpr int few = 50;
  if (count < few) return count > 0 && 20 * unknown <= count;
  return 2 * known > count && unknownNext - unknown > 2 * std::sqrt(unknownNext + unknown);
}

bool hasFeatureNumbers(const Names& names, const GeneDirectory& directory) {
  return shareOfNames(names, isDigits) > 0.5 && !areEntrezIds(names, directory);
}

bool areRealGenes(const Names& names, const GeneDirectory* directory) {
  if (directory != nullptr && shareOfNames(names, isDigits) > 0.5) return areEntrezIds(names, *directory);
  return shareOfNames(names, [&](const std::string& name) {
           return isKnownGene(name, directory) || (isGeneId(name) && !isAnyOf(stemOf(name), {"gene", "probe", "hsa"}));
         }) > 0.5;
}

double geneLikeness(const Names& names, const GeneDirectory* directory) {
  // Samples may be called WT1, WT2, ..., so a large family of names is no evidence of genes.
  std::unordered_map<std::string, int> family;
  int count = 0;
  shareOfNames(names, [&](const std::string& name) { return ++count + ++family[stemOf(name)] > 0; });
  const auto isLetterAndNumber = [](std::string_view name) {
    return name.size() > 1 && isLetter(name[0]) && isDigits(name.substr(1));
  };
  const auto numberedWith = [&](std::string_view letter) {
    return shareOfNames(names,
                        [&](const std::string& name) { return isLetterAndNumber(name) && stemOf(name) == letter; });
  };
  const double symbols = shareOfNames(names, [&](const std::string& name) {
    const int relatives = family[stemOf(name)];
    return (relatives < 3 || 3 * relatives < count) && !isLetterAndNumber(name) && !isGeneId(name) &&
           isKnownGene(name, directory);
  });
  const bool entrez = directory != nullptr && names.size() >= 10 && shareOfNames(names, isDigits) > 0.9 &&
                      areEntrezIds(names, *directory);
  const double samples = shareOfNames(names, [](const std::string& name) { return isSampleStem(stemOf(name)); });
  // Among any short names, a few are some gene's.
  constexpr double byChance = 0.25;
  return entrez ? 1
                : shareOfNames(names, isGeneId) + (symbols < byChance ? 0 : symbols) - samples +
                      0.2 * (numberedWith("g") - numberedWith("s"));
}

Orientation guessOrientation(std::string_view corner, const Names& rows, const Names& columns,
                             const GeneDirectory* directory) {
  const double ofRows = geneLikeness(rows, directory);
  const double ofColumns = geneLikeness(columns, directory);
  const bool saysSamples = namesSamples(corner) || namesPatients(corner);
  // A few columns called MYC, EGFR and KRAS are more often pathways than genes.
  // More of them, over rows that are numbered in one series, are a panel of genes.
  const auto isOfSeries = [&](const std::string& row) {
    return !stemOf(row).empty() && stemOf(row) == stemOf(rows[0]);
  };
  const bool panel = columns.size() >= 5 && ofColumns >= 0.5 && ofRows <= 0 && std::ranges::all_of(rows, isOfSeries);
  const bool narrow = columns.size() < 20 && rows.size() > columns.size() && !saysSamples && !panel;
  const bool outweighed = columns.size() >= 20 && ofColumns > ofRows + 0.4;
  if ((ofRows > 0.15 && !outweighed) || (narrow && ofRows >= 0)) return Orientation::GenesInRows;
  double evidence = ofRows - ofColumns;
  // Xena writes "sample" over its genes, so that heading counts for little.
  if (saysSamples) evidence -= columns.size() > rows.size() ? 0.12 : 0.05;
  if (namesGenes(corner)) evidence += 0.1;
  return evidence < -0.1 ? Orientation::SamplesInRows : Orientation::GenesInRows;
}

std::optional<int> geneColumnOf(const Outline& outline, std::span<const Row> rows) {
  constexpr int leading = 12;
  for (int column = 0; column < std::min(leading, sizeOf(outline.header.cells)); ++column) {
    const Names cells = cellsOfColumn(rows, column);
    const bool named = tallyColumn(rows, column).isText() && 4 * distinctCount(cells) > 3 * sizeOf(cells);
    if (named && sizeOf(cells) >= 5 && geneLikeness(cells, outline.directory) >= 0.5) return column;
  }
  return std::nullopt;
}

std::optional<int> symbolColumnOf(const Outline& outline, std::span<const Row> rows, const Indices& columns) {
  std::optional<int> best;
  double bestScore = 0;
  for (const int column : columns) {
    Names genes = cellsOfColumn(rows, column);
    for (std::string& gene : genes) gene = soleGeneIn(gene);
    std::erase(genes, "");
    const std::string& heading = outline.header.cells[column];
    const double known =
        shareOfNames(genes, [&](const std::string& gene) { return isKnownGene(gene, outline.directory); });
    const bool varied = 10 * distinctCount(genes) > sizeOf(genes);
    const bool headed = namesSymbols(heading) && shareOfNames(genes, isDigits) < 0.5 &&
                        shareOfNames(genes, [](const std::string& gene) { return contains(gene, " "); }) < 0.1;
    const double score = (varied && known >= 0.5 && sizeOf(genes) >= 3 ? known : 0) + (headed ? 0.5 : 0) +
                         0.3 * (shareOfNames(genes, isEnsemblGene) > 0.5);
    if (score > bestScore) best = column;
    bestScore = std::max(bestScore, score);
  }
  return best;
}

Names symbolsWithin(const Names& names, const GeneDirectory& directory) {
  constexpr int fewest = 10;
  constexpr int enough = 200;
  if (sizeOf(names) < fewest) return {};
  const Names some =
      pick(names, indicesWhere(sizeOf(names), [&](int i) { return i % (1 + sizeOf(names) / enough) == 0; }));
  const auto isKnown = [&](const std::string& name) { return isKnownGene(name, &directory); };
  if (shareOfNames(some, isKnown) > 0.1) return {};
  for (const char gap : std::string_view("'|:_ -.")) {
    for (const bool first : {true, false}) {
      const auto partsOfAll = [&](Names parts) {
        for (std::string& name : parts) {
          name.erase(0, name.find_first_not_of(gap));
          name.erase(name.find_last_not_of(gap) + 1);
          name = first ? name.substr(0, name.find(gap)) : name.substr(name.find(gap) + 1);
          if (!isKnown(name)) name.clear();
        }
        return parts;
      };
      if (2 * distinctCount(partsOfAll(some)) > sizeOf(some)) return partsOfAll(names);
    }
  }
  return {};
}

std::string soleGeneIn(std::string_view cell) {
  // HOMER writes "ESR1|ER|-|6q25.1|protein-coding".
  if (std::ranges::count(cell, '|') > 2) return std::string(cell.substr(0, cell.find('|')));
  if (cell.size() > 2 && cell.starts_with('\'') && cell.ends_with('\'')) cell = cell.substr(1, cell.size() - 2);
  std::string_view gene;
  // Affymetrix writes "NM_000125 // ESR1 // estrogen receptor 1 // ..." for each transcript, between "///".
  const std::string_view gap = contains(cell, "//") ? "///" : contains(cell, ";") ? ";" : ",";
  for (std::size_t start = 0; start < cell.size();) {
    const std::size_t end = std::min(cell.find(gap, start), cell.size());
    std::string_view entry = cell.substr(start, end - start);
    if (const std::size_t field = entry.find("//"); field != std::string_view::npos) {
      entry.remove_prefix(field + 2);
      entry = entry.substr(0, entry.find("//"));
    }
    entry = trimmed(entry);
    if (!isMissingNumber(entry)) {
      if (!gene.empty() && entry != gene) return {};
      gene = entry;
    }
    start = end + gap.size();
  }
  return std::string(gene);
}

}  // namespace exprism
