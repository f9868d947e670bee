#include "io/sniff/layout.h"

#include "io/columns.h"
#include "io/numbers.h"
#include "io/outcome_headings.h"
#include "io/sniff/gene_names.h"
#include "io/sniff/head.h"
#include "io/sniff/header_row.h"
#include "io/sniff/headings.h"
#include "io/sniff/long_plan.h"
#include "io/sniff/not_data.h"
#include "io/sniff/platform_plan.h"
#include "io/text.h"

namespace exprism {
namespace {

std::string extensionOf(std::string_view name) {
  std::string lower = lowerCase(name);
  for (const std::string_view wrapping : Words{".gz", ".txt"}) {
    if (lower.ends_with(wrapping)) lower.resize(lower.size() - wrapping.size());
  }
  return lower.substr(std::min(lower.rfind('.'), lower.size()));
}

bool isCls(std::string_view text) {
  RecordScanner scanner(text, Separator::Space);
  const auto first = scanner.next();
  const auto second = scanner.next();
  if (!first || !second || first->text.size() > 1000) return false;
  const Names sizes = rowOf(*first, Separator::Space).cells;
  return sizes == Names{"#numeric"} || (sizes.size() == 3 && std::ranges::all_of(sizes, isDigits) && sizes[2] == "1" &&
                                        second->text.starts_with('#'));
}

/// Lines of unequal length that hold no numbers, or that each have a web address in second place.
bool isGmt(const std::vector<Row>& rows) {
  const auto isSet = [](const Row& row) {
    return isComment(row) || (filledWidth(row) > 2 && tallyRow(row).fractions == 0);
  };
  const auto hasAddress = [](const Row& row) { return fullWidth(row) > 2 && row.cells[1].starts_with("http"); };
  const int width = usualWidth(rows, fullWidth);
  const auto unusual = std::ranges::count_if(rows, [&](const Row& row) { return fullWidth(row) != width; });
  return std::ranges::all_of(rows, hasAddress) || (std::ranges::all_of(rows, isSet) && 2 * unusual >= sizeOf(rows) &&
                                                   !namesIds(rows[0].cells[0]) && tallyRow(rows.back()).isText());
}

FileFormat formatOf(std::string_view name, const std::vector<Row>& rows, const Outline& outline,
                    const ReadOptions& options) {
  using enum FileFormat;
  const std::string& first = rows[0].cells[0];
  if (isAnyOf(first, {"#1.2", "#1.3"})) return Gct;
  if (first.starts_with("!Series_") || first.starts_with("!Sample_") || first.starts_with("!series_")) return GeoSeries;
  if (options.as.value_or(Content::GeneSets) != Content::GeneSets) return Delimited;
  const std::string extension = extensionOf(name);
  if (extension == ".gmt") return Gmt;
  if (extension == ".gmx") return Gmx;
  const bool tabbed = outline.separator == Separator::Tab;
  if (tabbed && isGmt(rows)) return Gmt;
  if (options.as) {
    const bool wide = tabbed && usualWidth(rows, filledWidth) > 2 && tallyRow(rows.back()).fractions == 0;
    return wide && std::ranges::none_of(rows[0].cells, namesGenes) ? Gmt : List;
  }
  const bool oneColumn = std::ranges::none_of(rows, [](const Row& row) { return endsSection(row.cells[0]); }) &&
                         usualWidth(rows, filledWidth) == 1 && !namesClinicalVariable(first);
  // Genes typed several to a line have no header, and lines of any length.
  const bool uneven = std::ranges::count(rows, fullWidth(rows[0]), fullWidth) < sizeOf(rows);
  const auto hasNumbers = [](const Row& row) { return tallyRow(row).numbers > 0; };
  const bool typed = uneven && !namesIds(first) && geneLikeness(rows[0].cells, outline.directory) > 0 &&
                     std::ranges::none_of(rows, hasNumbers);
  return extension == ".grp" || oneColumn || typed || (rows.size() == 1 && !namesIds(first) && !first.empty())
             ? List
             : Delimited;
}

Content guessKind(const Outline& outline) {
  if (outline.format == FileFormat::Gct) return Content::Matrix;
  if (outline.format == FileFormat::GeoSeries) return outline.body.empty() ? Content::Table : Content::Matrix;
  const Names& header = outline.header.cells;
  int numeric = 0;
  int text = 0;
  int clinical = 0;
  int flags = 0;
  for (int column = 0; column < sizeOf(header); ++column) {
    clinical += namesClinicalVariable(header[column]);
    if (column == 0 || namesAnnotation(header[column])) continue;
    const CellTally tally = tallyColumn(outline.body, column);
    const auto isFlag = [](const std::string& cell) { return cell == "0" || cell == "1" || isMissingWord(cell); };
    flags +=
        tally.numbers > 3 && tally.fractions == 0 && std::ranges::all_of(cellsOfColumn(outline.body, column), isFlag);
    text += tally.isText();
    numeric += tally.numbers > 0 && !tally.isText();
  }
  if (numeric == 0) return Content::Table;
  const Names ids = cellsOfColumn(outline.body, 0);
  if (variableLikeness(ids) > 0.5) return Content::Table;
  const double ofRows = geneLikeness(ids, outline.directory);
  if (namesGenes(header[0]) || ofRows > 0.1 || geneColumnOf(outline, outline.body)) return Content::Matrix;
  const double ofColumns = geneLikeness(header, outline.directory);
  // No clinical table has this many genes.
  constexpr int manyGenes = 50;
  if (ofColumns > 0.15 && (numeric > 4 * (text + clinical) || ofColumns * sizeOf(header) >= manyGenes))
    return Content::Matrix;
  const auto isNumbered = [](const std::string& name) { return std::ranges::any_of(name, isDigit); };
  const bool keyed = std::ranges::any_of(header, headsSamples) || std::ranges::any_of(header, headsPatients) ||
                     (flags > 0 && squashed(header[0]).ends_with("id") && shareOfNames(header, isNumbered) < 0.3);
  const auto namesOutcome = [](const std::string& name) {
    const OutcomeHeading heading = readOutcomeHeading(name);
    return heading.endpoint && (heading.time || heading.flag);
  };
  if (flags > 0 && std::ranges::count_if(header, namesOutcome) > 1) return Content::Table;
  if (keyed && ofColumns < 0.02 && (text > 1 || (flags > 0 && flags < numeric) || (ofRows < 0 && sizeOf(header) < 20)))
    return Content::Table;
  return 10 * clinical >= sizeOf(header) || 5 * text >= numeric ? Content::Table : Content::Matrix;
}

/// A delimited table whose maker shows in its headings.
FileFormat dialectOf(const Names& header) {
  using enum FileFormat;
  if (header.size() < 2) return Delimited;
  if (header[0] == "Geneid" && header[1] == "Chr") return FeatureCounts;
  if (isAnyOf(header[0], {"Hugo_Symbol", "Entrez_Gene_Id", "PATIENT_ID", "SAMPLE_ID"})) return CBioPortal;
  return squashed(header[0]) == "fileid" && squashed(header[1]) == "filename" ? SampleSheet : Delimited;
}

}  // namespace

std::optional<Layout> layoutOf(std::string_view name, std::string_view text, bool complete, const ReadOptions& options,
                               const GeneDirectory* directory) {
  if (text.starts_with(GeneDirectory::firstLine) && !options.as)
    return Layout{.outline = {.kind = Content::GeneSets}, .isGeneDirectory = true};
  refuseOtherFormats(text);
  if (isCls(text)) return Layout{{FileFormat::Cls, Content::Table, Separator::Space}};
  Layout layout{{.directory = directory}};
  Outline& outline = layout.outline;
  const int headerLine = options.headerRow.value_or(0);
  outline.separator = options.separator ? *options.separator : guessSeparator(text, complete, headerLine);
  Head head = headOf(text, outline.separator, complete, headerLine);
  if (!head.ample && !complete) return std::nullopt;
  if (head.rows.empty()) refuse("the file is empty.");
  outline.format = formatOf(name, head.rows, outline, options);
  if (!options.headerRow) refuseProse(head.rows, outline, options);
  if (outline.format == FileFormat::Gmt || outline.format == FileFormat::Gmx || outline.format == FileFormat::List) {
    outline.kind = Content::GeneSets;
    return layout;
  }
  divide(std::move(head.rows), outline, options);
  if (outline.format == FileFormat::Delimited && !outline.body.empty()) {
    if (options.as != Content::Matrix) layout.alterationPlan = planAlterations(name, outline);
    if (layout.alterationPlan) {
      outline.format = FileFormat::Alterations;
      outline.kind = Content::Table;
      return layout;
    }
    if (options.as != Content::Table) layout.longPlan = planLong(outline, options);
    if (!layout.longPlan) layout.platformPlan = planPlatform(outline, options);
    outline.format = layout.platformPlan ? FileFormat::Platform : dialectOf(outline.header.cells);
  }
  outline.kind = layout.platformPlan ? Content::Table
                 : layout.longPlan   ? Content::Matrix
                 : options.as        ? *options.as
                                     : guessKind(outline);
  return layout;
}

}  // namespace exprism
