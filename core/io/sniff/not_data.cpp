#include "io/sniff/not_data.h"

#include "io/sniff/gene_names.h"
#include "io/sniff/headings.h"
#include "io/text.h"

namespace exprism {
namespace {

bool isGrammarWord(std::string_view word) {
  return isAnyOf(lowerCase(word),
                 {"the",  "of",   "and",  "to", "is", "are", "in",  "for", "this",   "that", "not", "was",
                  "were", "with", "from", "by", "be", "we",  "you", "it",  "please", "has",  "have"});
}

struct WordCensus {
  int words = 0;
  int grammar = 0;
  /// Of three letters or more, and nothing like a gene.
  int ordinary = 0;
  int genes = 0;
};

WordCensus censusOfWords(const std::vector<Row>& rows, const GeneDirectory* directory) {
  WordCensus census;
  for (const Row& row : rows) {
    if (isRemark(row)) continue;
    for (std::string cell : row.cells) {
      std::ranges::replace_if(cell, [](char letter) { return contains(",;:!?()\t\"", {&letter, 1}); }, ' ');
      for (std::string_view word : splitAt(cell, ' ')) {
        if (word.ends_with('.')) word.remove_suffix(1);
        if (word.empty()) continue;
        ++census.words;
        const bool lowered = std::ranges::any_of(word, isLowerCase);
        const bool grammar = lowered && isGrammarWord(word);
        const bool gene = !grammar && (isKnownGene(word, directory) || isGeneId(word));
        census.grammar += grammar;
        census.genes += gene;
        census.ordinary +=
            !gene && lowered && word.size() > 2 && std::ranges::none_of(word, isDigit) && !namesIds(word);
      }
    }
  }
  return census;
}

}  // namespace

void refuseOtherFormats(std::string_view text) {
  if (contains(text.substr(0, 4096), std::string_view("\0", 1)))
    refuse("this is not text. Export the table as TSV, CSV or .xlsx.");
  const std::string start = lowerCase(trimmed(text.substr(0, 200)));
  const auto begins = [&](Words marks) {
    return std::ranges::any_of(marks, [&](std::string_view mark) { return start.starts_with(mark); });
  };
  if (begins(
          {"<!doctype", "<html", "<head>", "<body", "<!--", "<?xml", "<error", "<h1", "<script", "<meta", "<title"})) {
    refuse(
        "this is not data, but a web page or XML. A download that fails often leaves an error page under the "
        "file's name: download it again.");
  }
  if (begins({"{\"", "{ ", "{\n", "{\r", "[{", "[\n", "[\r", "[ {"}))
    refuse("this is not data that Exprism reads, but JSON. Export the table as TSV or CSV.");
  if (begins({"version https://git-lfs"}))
    refuse("this is not data, but Git LFS's pointer to it. Fetch the file with git lfs pull.");
  if (begins({"%pdf", "{\\rtf"})) refuse("this is not data, but a document. Export the table as TSV, CSV or .xlsx.");
  if (begins({"%%matrixmarket"}))
    refuse("this is a Matrix Market file, which has no names. Export it with its genes and samples as TSV.");
}

void refuseProse(const std::vector<Row>& rows, const Outline& outline, const ReadOptions& options) {
  const bool list = outline.format == FileFormat::List;
  if (!list && outline.format != FileFormat::Delimited) return;
  const int width = usualWidth(rows, fullWidth);
  const auto even = std::ranges::count(rows, width, fullWidth);
  const bool spaced = outline.separator == Separator::Space;
  if (!list && !spaced && width > 1 && even > 2 && 3 * even > 2 * sizeOf(rows)) return;
  if (outline.separator == Separator::Tab && width > 1) return;
  const WordCensus census = censusOfWords(rows, outline.directory);
  const bool wordy = 2 * census.ordinary > census.words;
  const bool sentences = wordy && 8 * census.grammar >= census.words && census.words > 2 * sizeOf(rows);
  // Another species' symbols are unknown too, but come one to a line, or the user says that they are genes.
  const bool noGenes = list && wordy && outline.directory != nullptr && 4 * census.genes < census.words &&
                       ((spaced && census.words > sizeOf(rows)) || !options.as);
  if (sentences || noGenes) refuse("this is not data: it holds ordinary words, not a table or a list of genes.");
}

}  // namespace exprism
