#include "io/reader.h"

#include "io/cohort_maker.h"
#include "io/formats/cls.h"
#include "io/formats/gene_sets.h"
#include "io/preview.h"
#include "io/sniff/gene_names.h"
#include "io/sniff/log_base.h"
#include "io/sniff/matrix_plan.h"
#include "io/sniff/roles.h"
#include "io/table_reader.h"
#include "io/text.h"

namespace exprism {
namespace {

void describeOutline(const Outline& outline, FileContents& contents) {
  ReadOptions& used = contents.used;
  if (used.as && used.as != outline.kind)
    refuse("it holds class labels, so it cannot be read as ", nameOf(*used.as), ".");
  contents.notes.insert(contents.notes.end(), outline.notes.begin(), outline.notes.end());
  used.as = contents.kind = outline.kind;
  contents.format = outline.format;
  used.separator = outline.separator;
  if (!outline.body.empty()) used.headerRow = outline.header.line;
}

void finishMatrix(RawCohort raw, const Outline& outline, const ReadOptions& given, FileContents& contents) {
  raw.statedBase = statedBase(contents.name, outline.preamble);
  finishCohort(std::move(raw), given, outline.directory, contents);
}

Parser wideParser(const Outline& outline, const ReadOptions& given, FileContents& contents, Progress& progress) {
  MatrixPlan plan = planMatrix(outline, given, contents.notes);
  if (plan.valueNames == Names{""}) plan.valueNames = {stemOfFile(contents.name)};
  ReadOptions& used = contents.used;
  used.annotationColumns = pick(plan.header, plan.annotationColumns);
  std::erase(*used.annotationColumns, "");
  used.orientation = plan.orientation;
  used.decimalMark = plan.decimalMark;
  used.idColumn = plan.header[plan.idColumn];
  if (!plan.measure.empty()) used.measure = plan.measure;
  const auto parser = std::make_shared<WideMatrixParser>(outline, std::move(plan), progress);
  return {
      [parser](RecordScanner& scanner, std::int64_t bytesToCome) { parser->take(scanner, bytesToCome); },
      [&, parser, given](std::string_view) { finishMatrix(parser->finish(contents.notes), outline, given, contents); }};
}

Parser longParser(const Outline& outline, const LongPlan& plan, const ReadOptions& given, FileContents& contents) {
  contents.used.orientation = Orientation::Long;
  contents.used.decimalMark = plan.decimalMark;
  contents.used.idColumn = outline.header.cells[plan.geneColumn];
  contents.used.measure = outline.header.cells[plan.valueColumn];
  const auto parser = std::make_shared<LongMatrixParser>(outline, plan);
  return {
      [parser](RecordScanner& scanner, std::int64_t) { parser->take(scanner); },
      [&, parser, given](std::string_view) { finishMatrix(parser->finish(contents.notes), outline, given, contents); }};
}

Parser platformParser(const Outline& outline, const PlatformPlan& plan, FileContents& contents) {
  contents.used.idColumn = outline.header.cells[plan.idColumn];
  if (outline.header.cells.size() > 2)
    contents.notes.push_back(
        message("The genes are those of the column ", inQuotes(outline.header.cells[plan.geneColumn]), "."));
  const auto parser = std::make_shared<PlatformParser>(outline, plan);
  return {[parser](RecordScanner& scanner, std::int64_t) { parser->take(scanner); },
          [&, parser](std::string_view) {
            setTable(contents, hold(parser->finish()));
            contents.role = roleOfTable(**contents.table, contents);
          }};
}

Parser alterationParser(const Outline& outline, const AlterationPlan& plan, FileContents& contents) {
  const auto parser = std::make_shared<AlterationParser>(outline, plan, contents.used.alterationGenes);
  return {[parser](RecordScanner& scanner, std::int64_t) { parser->take(scanner); },
          [&, parser](std::string_view) {
            setTable(contents, hold(parser->finish(contents.notes)));
            contents.role = FileRole::Clinical;
          }};
}

void readWhole(std::string_view text, const Outline& outline, FileContents& contents, Progress& progress) {
  if (outline.kind == Content::GeneSets) {
    readGeneSets(text, outline, contents);
    // A list that is taken for a filter would change every result, so it must be asked for.
    contents.role = FileRole::GeneSets;
    return;
  }
  if (outline.format == FileFormat::Cls) {
    setTable(contents, hold(parseCls(text, contents.used.classOrder)));
  } else {
    readTable(text, outline, contents, progress);
  }
  contents.role = roleOfTable(**contents.table, contents);
}

}  // namespace

Parser parserFor(const Layout& layout, FileContents& contents, Progress& progress) {
  const Outline& outline = layout.outline;
  const ReadOptions given = contents.used;
  describeOutline(outline, contents);
  if (layout.longPlan) return longParser(outline, *layout.longPlan, given, contents);
  if (layout.alterationPlan) return alterationParser(outline, *layout.alterationPlan, contents);
  if (layout.platformPlan) return platformParser(outline, *layout.platformPlan, contents);
  if (outline.kind == Content::Matrix) return wideParser(outline, given, contents, progress);
  return {.finish = [&](std::string_view text) { readWhole(text, outline, contents, progress); }};
}

void glanceAt(const Layout& layout, FileContents& contents) {
  const Outline& outline = layout.outline;
  const ReadOptions given = contents.used;
  describeOutline(outline, contents);
  if (outline.kind == Content::GeneSets) contents.role = FileRole::GeneSets;
  if (outline.kind == Content::Table) contents.role = layout.platformPlan ? FileRole::ProbeMap : FileRole::Clinical;
  if (outline.kind != Content::Matrix || layout.longPlan) return;
  const MatrixPlan plan = planMatrix(outline, given, contents.notes);
  if (plan.orientation != Orientation::GenesInRows) return;
  contents.columns = sizeOf(plan.valueColumns);
  contents.role = roleOfMatrix(cellsOfColumn(outline.body, plan.idColumn), plan.valueNames, {}, contents.name);
}

void pour(std::string_view text, TextStream& stream) {
  while (!text.empty() && !stream.room().empty()) {
    const std::size_t bytes = text.copy(stream.room().data(), stream.room().size());
    text.remove_prefix(bytes);
    stream.filled(bytes);
  }
}

FileContents readText(std::string name, std::string_view text, const ReadOptions& options, Progress& progress,
                      const GeneDirectory* directory) {
  FileContents contents{.name = std::move(name), .used = options};
  TextStream stream(contents.name, static_cast<std::int64_t>(text.size()), options, directory,
                    [&](const Layout& layout) { return parserFor(layout, contents, progress); });
  pour(text, stream);
  stream.finish();
  return contents;
}

}  // namespace exprism
