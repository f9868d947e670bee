#include "io/sniff/members.h"

#include "io/repeats.h"
#include "io/sniff/gene_names.h"
#include "io/sniff/measures.h"
#include "io/text.h"

namespace exprism {
namespace {

bool areDistinct(const Names& names) { return firstRowsByName(names).size() == names.size(); }

/// Without the extensions and the words of tools that all the names end in.
Names withoutCommonEnding(Names names) {
  const auto isToolWord = [](std::string_view word) {
    return splitHeading(word).sample.empty() ||
           isAnyOf(squashed(word),
                   {"readspergene", "htseq", "featurecounts", "quant", "gene", "genes", "abund", "star", "rsem",
                    "salmon", "kallisto", "sorted", "aligned", "results", "out", "sample", "table"});
  };
  while (true) {
    const std::size_t gap = names[0].find_last_of("._-");
    if (gap == std::string::npos || gap == 0) break;
    const std::string ending = names[0].substr(gap);
    const auto hasIt = [&](const std::string& name) { return name.size() > ending.size() && name.ends_with(ending); };
    const bool inExtension = contains(names[0].substr(0, gap + 1), ".") && !isDigits(ending.substr(1));
    if (!std::ranges::all_of(names, hasIt) || !(inExtension || isToolWord(ending))) break;
    for (std::string& name : names) name.resize(name.size() - ending.size());
  }
  // STAR writes its own name straight after the sample's.
  constexpr std::string_view star = "ReadsPerGene";
  for (std::string& name : names) {
    if (name.size() > star.size() && name.ends_with(star)) name.resize(name.size() - star.size());
  }
  return names;
}

}  // namespace

bool namesOtherAssay(std::string_view path) {
  const Names words = wordsOf(stemOfFile(path));
  return hasAnyOf(words, {"cna",       "cnv",        "log2cna",  "gistic",      "seg",   "sv",         "fusions",
                          "mutations", "mutational", "maf",      "methylation", "rppa",  "protein",    "phosphoprotein",
                          "mirna",     "armlevel",   "ancestry", "timeline",    "panel", "microbiome", "lengths"}) &&
         !hasAnyOf(words, {"coding"});
}

bool namesClinicalFile(std::string_view path) {
  return containsAny(squashed(nameOfFile(path)), {"clin", "survival", "pheno"});
}

int meritOfMatrix(std::string_view path, const Outline& outline, const MatrixPlan* plan) {
  int merit = 0;
  if (plan == nullptr || plan->orientation == Orientation::SamplesInRows) {
    merit += 8;
  } else {
    const Names ids = cellsOfColumn(outline.body, plan->idColumn);
    const auto isGene = [&](const std::string& id) { return isEnsemblGene(id) || isKnownGene(id, outline.directory); };
    merit += shareOfNames(ids, isGene) > 0.3 ? 8 : geneLikeness(ids, outline.directory) > 0.1 ? 4 : 0;
    if (shareOfNames(ids, isCpg) > 0.5) merit -= 40;
    // Calls of copy number run from -2 to 2.
    const Names cells = cellsOfColumn(outline.body, plan->valueColumns.back());
    const auto isCall = [](const std::string& cell) { return isAnyOf(cell, {"-2", "-1", "0", "1", "2", "NA", ""}); };
    if (std::ranges::all_of(cells, isCall) && std::ranges::count(cells, "-1") > 0) merit -= 40;
  }
  const std::string name = squashed(stemOfFile(path));
  if (namesOtherAssay(path)) merit -= 40;
  if (containsAny(name, {"rna", "expr", "count", "tpm", "fpkm", "rpkm", "rsem"})) merit += 6;
  if (contains(name, "zscore")) merit -= 3;
  return hasAnyOf(wordsOf(path), {"normals"}) ? merit - 2 : merit;
}

std::string familyOfSampleFile(std::string_view path, const Outline& outline, const MatrixPlan& plan) {
  Names header = plan.header;
  header[plan.valueColumns[0]] = plan.measure;
  const Names ids = cellsOfColumn(outline.body, plan.idColumn);
  std::string family = message(shareOfNames(ids, isTranscript) > 0.5, shareOfNames(ids, isCpg) > 0.5);
  for (const std::string& heading : header) family += '\t' + heading;
  // Files without headings say only in their names what they measure.
  for (const std::string& word : wordsOf(nameOfFile(path))) {
    if (isAnyOf(word, {"fpkm", "uq", "rpkm", "tpm", "cpm", "normalized", "summary"})) family += ' ' + word;
  }
  return family;
}

Names nameSampleFiles(const Names& paths, const Names& headings) {
  const auto isPath = [](const std::string& heading) {
    return contains(heading, "/") || heading.ends_with(".bam") || heading.ends_with(".sam");
  };
  if (areDistinct(headings) && std::ranges::none_of(headings, isPath)) return headings;
  Names names(paths.size());
  std::ranges::transform(paths, names.begin(), [](const std::string& path) { return std::string(nameOfFile(path)); });
  if (areDistinct(names)) return withoutCommonEnding(std::move(names));
  for (std::size_t up = 2;; ++up) {
    bool any = false;
    for (int i = 0; i < sizeOf(paths); ++i) {
      const auto parts = splitAt(paths[i], '/');
      names[i] = up <= parts.size() ? parts[parts.size() - up] : "";
      any = any || up <= parts.size();
    }
    if (areDistinct(names)) return names;
    if (!any) return paths;
  }
}

}  // namespace exprism
