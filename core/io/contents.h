#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"
#include "io/gene_directory.h"

// What the reader is told, and what it reports.
namespace exprism {

enum class Content : std::uint8_t { Matrix, Table, GeneSets };
constexpr auto namesOf(Content) { return std::array{"matrix", "table", "gene-sets"}; }

enum class FileFormat : std::uint8_t {
  Delimited,
  Gct,
  GeoSeries,
  CBioPortal,
  FeatureCounts,
  Cls,
  Gmt,
  Gmx,
  List,
  Platform,
  SampleSheet,
  SampleFiles,
  Archive,
  Alterations
};
constexpr auto namesOf(FileFormat) {
  return std::array{"delimited", "gct",  "geo-series", "cbioportal",   "feature-counts", "cls",     "gmt",
                    "gmx",       "list", "platform",   "sample-sheet", "sample-files",   "archive", "alterations"};
}

/// What a file is for.
enum class FileRole : std::uint8_t {
  Expression,
  Clinical,
  GeneSets,
  Components,
  Perturbations,
  Classes,
  Centroids,
  Methylation,
  Manifest,
  ProbeMap,
  GeneList,
  SampleList,
  Centres,
  Training,
  Labels
};
constexpr auto namesOf(FileRole) {
  return std::array{"expression", "clinical",   "geneSets",    "components", "perturbations",
                    "classes",    "centroids",  "methylation", "manifest",   "probeMap",
                    "geneList",   "sampleList", "centres",     "training",   "labels"};
}

enum class Separator : std::uint8_t { Tab, Comma, Semicolon, Bar, Space };
constexpr auto namesOf(Separator) { return std::array{"tab", "comma", "semicolon", "bar", "space"}; }

enum class DecimalMark : std::uint8_t { Point, Comma };
constexpr auto namesOf(DecimalMark) { return std::array{"point", "comma"}; }

/// Long is one value to a row, beside its gene and its sample.
enum class Orientation : std::uint8_t { GenesInRows, SamplesInRows, Long };
constexpr auto namesOf(Orientation) { return std::array{"genes-in-rows", "samples-in-rows", "long"}; }

/// A cohort's scales, and the logarithms that reading converts to base 2.
enum class FileScale : std::uint8_t { Counts, Linear, Log, ZScore, Log10, Ln };
constexpr auto namesOf(FileScale) { return std::array{"counts", "linear", "log", "z-score", "log10", "ln"}; }

/// What becomes of the columns or rows that are unlike the others: the doubtful ones, or with KeepAll every one.
enum class Strays : std::uint8_t { SetAside, Keep, KeepAll };
constexpr auto namesOf(Strays) { return std::array{"set-aside", "keep", "keep-all"}; }

/// How the numbers of a CLS file stand for its class names.
enum class ClassOrder : std::uint8_t { Number, Appearance };
constexpr auto namesOf(ClassOrder) { return std::array{"number", "appearance"}; }

/// Whatever is left unset is guessed.
struct ReadOptions {
  std::optional<Content> as;
  std::optional<Separator> separator;
  std::optional<DecimalMark> decimalMark;
  std::optional<int> headerRow;
  std::optional<std::string> idColumn;
  std::optional<Names> annotationColumns;
  std::optional<Orientation> orientation;
  std::optional<FileScale> scale;
  std::optional<std::string> measure;
  std::optional<Strays> straySamples;
  std::optional<Strays> strayGenes;
  std::optional<ClassOrder> classOrder;
  std::optional<std::string> member;
  Names alterationGenes;
  bool asWritten = false;
  bool glance = false;
  std::optional<std::string> sheet;

  void describe(OptionSheet& form) {
    form.add("as", as, "Read as", "Whether the file is a matrix of numbers, a table or gene sets.").advanced();
    form.add("orientation", orientation, "Orientation", "Whether a row of a matrix is a gene, a sample or one value.");
    form.add("scale", scale, "Scale", "What the numbers of a matrix are; log is to base 2.");
    form.add("measure", measure, "Measure", "Which to read, where a sample has several, such as counts and TPM.")
        .advanced();
    form.add("straySamples", straySamples, "Odd samples", "What to do with columns that are unlike the samples.")
        .advanced();
    form.add("strayGenes", strayGenes, "Odd genes", "What to do with rows that are unlike the genes.").advanced();
    form.add("classOrder", classOrder, "Order of classes",
             "Whether a CLS file's first class is label 0, or the first label.")
        .advanced();
    form.add("member", member, "File in the archive", "The file to read from an archive or folder.").advanced();
    form.add("alterationGenes", alterationGenes, "Also these genes",
             "Further genes to take from a large file of mutations or copy-number calls.")
        .advanced();
    form.add("idColumn", idColumn, "Identifier column", "The column that names each row.");
    form.add("annotationColumns", annotationColumns, "Annotation columns", "Columns of a matrix that are not samples.")
        .advanced();
    form.add("headerRow", headerRow, "Header line", "The line that holds the column names; 0 if there is none.")
        .atLeast(0)
        .advanced();
    form.add("separator", separator, "Separator", "What stands between the cells of a row.").advanced();
    form.add("decimalMark", decimalMark, "Decimal mark", "What stands before the decimals of a number.").advanced();
    form.add("sheet", sheet, "Sheet", "The sheet of an Excel workbook; by default the largest.").advanced();
    form.add("asWritten", asWritten, "As written",
             "Keeps the numbers and probes of a matrix that will not be prepared.")
        .advanced();
    form.add("glance", glance, "Glance", "Only says what the file is, from its first lines.").advanced();
  }
};

constexpr int previewRows = 5;
constexpr int previewColumns = 6;

struct FileContents {
  std::string name;
  Content kind = Content::Matrix;
  FileFormat format = FileFormat::Delimited;
  /// A guess, from the name and the contents.
  FileRole role = FileRole::Expression;
  std::optional<Handle<Cohort>> cohort;
  /// Of a matrix, its sample annotations if it has any.
  std::optional<Handle<Table>> table;
  std::optional<Handle<GeneSets>> geneSets;
  /// Of a matrix of probes or transcripts that names their genes.
  std::optional<Handle<Table>> probeMap;
  /// Only of the built-in table of gene names.
  std::optional<Handle<GeneDirectory>> directory;
  /// Genes and samples; rows and columns; or sets and distinct genes.
  int rows = 0;
  int columns = 0;
  /// The top left corner as it was understood, header first.
  std::vector<Names> preview;
  /// The options as given or guessed; null where one does not apply.
  ReadOptions used;
  Notes notes;
};

}  // namespace exprism
