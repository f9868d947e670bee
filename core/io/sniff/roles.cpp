#include "io/sniff/roles.h"

#include <functional>

#include "io/columns.h"
#include "io/sniff/gene_names.h"
#include "io/sniff/headings.h"
#include "io/text.h"

namespace exprism {
namespace {

bool hasWordStarting(const Names& words, Words starts) {
  return std::ranges::any_of(words, [&](const std::string& word) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
  });
}

}  // namespace

FileRole roleOfMatrix(const Names& genes, const Names& samples, const Matrix<float>& values, std::string_view path) {
  const Names name = wordsOf(stemOfFile(path));
  const auto isSubtype = [](const std::string& sample) {
    return isAnyOf(squashed(sample), {"basal", "her2", "luma", "lumb", "normal"});
  };
  const bool saysMethylation = hasAnyOf(name, {"methyl", "meth", "beta", "betas", "hm27", "hm450", "450k"}) ||
                               hasWordStarting(name, {"methylat", "betavalue"});
  const auto isNoShare = [](float value) { return value < 0 || value > 1; };
  if (shareOfNames(genes, isCpg) > 0.5 || (saysMethylation && std::ranges::none_of(values.cells(), isNoShare)))
    return FileRole::Methylation;
  if (samples.size() == 1 && isAnyOf(squashed(samples[0]), {"centre", "center"})) return FileRole::Centres;
  if (samples.size() < 10 && std::ranges::count_if(samples, isSubtype) >= 4) return FileRole::Centroids;
  if (hasWordStarting(name, {"perturb"})) return FileRole::Perturbations;
  // Columns that are named as samples outweigh the name: signature_validation.tsv is a cohort.
  if (geneLikeness(samples, nullptr) < -0.1) return FileRole::Expression;
  const auto isCellType = [](const std::string& column) {
    const std::string letters = squashed(column);
    return containsAny(letters, {"cell", "cyte", "phage", "phil", "blast", "thelial", "treg"}) ||
           hasWordStarting(wordsOf(column), {"nk", "cd4", "cd8", "mono", "naive", "memory"});
  };
  // Samples of cells are numbered in a series; a reference names each type once.
  Names stems = samples;
  for (std::string& stem : stems) std::erase_if(stem, std::not_fn(isLetter));
  if (samples.size() > 2 && shareOfNames(samples, isCellType) > 0.4 && 3 * distinctCount(stems) > 2 * sizeOf(stems))
    return FileRole::Components;
  if (hasWordStarting(name, {"centroid"})) return FileRole::Centroids;
  return hasWordStarting(name, {"component", "signature", "reference"}) ? FileRole::Components : FileRole::Expression;
}

FileRole roleOfTable(const Table& table, const FileContents& contents) {
  if (shareOfNames(table.ids, isCpg) > 0.5) return FileRole::Manifest;
  const Names name = wordsOf(stemOfFile(contents.name));
  const std::string idColumn = contents.used.idColumn.value_or("");
  const bool listsSamples = headsSamples(idColumn) || headsPatients(idColumn);
  if (contents.format == FileFormat::Platform ||
      (!listsSamples && std::ranges::any_of(table.columns, namesGenes, &Column::name))) {
    const bool hasRegions = table.find("region") != nullptr && hasAnyOf(name, {"manifest"});
    return hasRegions ? FileRole::Manifest : FileRole::ProbeMap;
  }
  const bool labelsOnly =
      table.columns.size() == 1 && (hasWordStarting(name, {"class", "perturb"}) ||
                                    containsAny(squashed(table.columns[0].name), {"class", "perturb"}));
  return labelsOnly ? FileRole::Classes : FileRole::Clinical;
}

}  // namespace exprism
