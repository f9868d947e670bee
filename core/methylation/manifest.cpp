#include "methylation/manifest.h"

#include <unordered_map>

#include "io/text.h"

namespace exprism {
namespace {

/// The first column named, best name first, comparing without case or punctuation.
const Column* columnAmong(const Table& table, Words names) {
  for (const std::string_view name : names) {
    const auto found =
        std::ranges::find(table.columns, name, [](const Column& column) { return squashed(column.name); });
    if (found != table.columns.end()) return &*found;
  }
  return nullptr;
}

std::vector<std::string_view> entriesOf(std::string_view list) {
  return list.empty() ? std::vector<std::string_view>() : splitAt(list, ';');
}

std::optional<GeneRegion> regionNamed(std::string_view text) {
  using enum GeneRegion;
  const std::string letters = squashed(text);
  if (letters == "tss1500") return Tss1500;
  if (letters == "tss200") return Tss200;
  if (isAnyOf(letters, {"5utr", "utr5"})) return Utr5;
  if (isAnyOf(letters, {"1stexon", "firstexon", "exon1"})) return FirstExon;
  if (isAnyOf(letters, {"3utr", "utr3"})) return Utr3;
  // The EPIC v2 manifest numbers the exons.
  return letters.ends_with("body") || letters.starts_with("exon") ? std::optional(Body) : std::nullopt;
}

/// Illumina lists a gene and a region for each transcript. Lists of unequal length can be paired only if one of them
/// repeats a single entry.
std::vector<std::pair<std::string_view, GeneRegion>> placesOf(std::string_view geneList,
                                                              const std::string* regionList) {
  const auto genes = entriesOf(geneList);
  std::vector<std::pair<std::string_view, GeneRegion>> places;
  if (regionList == nullptr) {
    for (const std::string_view gene : genes) places.emplace_back(gene, GeneRegion::Anywhere);
    return places;
  }
  const auto regions = entriesOf(*regionList);
  const auto isUniform = [](const auto& list) {
    return !list.empty() && std::ranges::count(list, list[0]) == sizeOf(list);
  };
  const bool paired = genes.size() == regions.size();
  if (!paired && !isUniform(genes) && !isUniform(regions)) return places;
  for (int r = 0; r < sizeOf(regions); ++r) {
    const std::optional<GeneRegion> region = regionNamed(regions[r]);
    if (!region) continue;
    for (const std::string_view gene : paired ? std::span(genes).subspan(r, 1) : std::span(genes)) {
      places.emplace_back(gene, *region);
    }
  }
  return places;
}

}  // namespace

ProbeSites locateProbes(const Names& probes, const Table& manifest, Notes& notes) {
  const Column* genes =
      columnAmong(manifest, {"ucscrefgenename", "gene", "genesymbol", "symbol", "genename", "hugosymbol"});
  const Column* regions = columnAmong(manifest, {"ucscrefgenegroup", "region", "generegion", "group", "feature"});
  if (genes == nullptr) refuse("The manifest needs a column of genes, named UCSC_RefGene_Name, gene or symbol.");
  if (regions == nullptr)
    notes.emplace_back("The manifest has no UCSC_RefGene_Group or region column, so genes are taken whole.");

  const NameIndex index(probes);
  ProbeSites sites;
  std::unordered_map<std::string_view, int> positions;
  std::vector<bool> isLocated(probes.size());
  for (int row = 0; row < sizeOf(manifest.ids); ++row) {
    const int probe = index.find(manifest.ids[row]);
    if (probe == NameIndex::absent) continue;
    const auto places = placesOf(genes->text[row], regions == nullptr ? nullptr : &regions->text[row]);
    if (!places.empty()) isLocated[probe] = true;
    for (const auto& [gene, region] : places) {
      const auto [position, isNew] = positions.emplace(gene, sizeOf(sites.genes));
      if (isNew) {
        sites.genes.emplace_back(gene);
        sites.probes.emplace_back();
      }
      Indices& rows = sites.probes[position->second][static_cast<int>(region)];
      if (std::ranges::count(rows, probe) == 0) rows.push_back(probe);
    }
  }
  const auto located = std::ranges::count(isLocated, true);
  if (located == 0) {
    refuse("The manifest (", listed(manifest.ids, 3), ") gives a gene and region for none of the probes (",
           listed(probes, 3), ").");
  }
  if (located < sizeOf(probes)) {
    notes.push_back(message("Left out ", counted(sizeOf(probes) - located, "probe"),
                            " with no clear gene and region in the manifest."));
  }
  return sites;
}

ProbeSites sitesOfGeneRows(const Names& genes) {
  ProbeSites sites{genes};
  for (int row = 0; row < sizeOf(genes); ++row) sites.probes.emplace_back().back() = {row};
  return sites;
}

}  // namespace exprism
