#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "base/progress.h"
#include "io/formats/raw_cohort.h"
#include "io/outline.h"

namespace exprism {

/// What each part of a matrix file is. Rows and columns are those of the file, whichever of them are the genes.
struct MatrixPlan {
  /// One heading for each column; of two rows of headings, the lower.
  Names header;
  Orientation orientation = Orientation::GenesInRows;
  DecimalMark decimalMark = DecimalMark::Point;
  int idColumn = 0;
  /// Names the rows that the id column leaves blank, as Entrez ids do in cBioPortal's files.
  std::optional<int> spareIdColumn;
  std::optional<int> symbolColumn;
  /// Tells genes from controls.
  std::optional<int> classColumn;
  /// The columns of numbers, and their names. A single one that is headed by its measure has a blank name.
  Indices valueColumns;
  Names valueNames;
  Indices annotationColumns;
  /// Empty unless the headings name it.
  std::string measure;
  std::optional<Scale> statedScale;
  /// Made of the rows above the numbers that describe the columns.
  std::vector<Column> columnAnnotations;
  /// The line on which the numbers start.
  int firstLine = 0;
  /// As a GCT file states it.
  std::optional<int> statedRows;
};

/// Reads the numbers of a matrix file, block by block and on all threads, straight into their final place.
class WideMatrixParser {
 public:
  WideMatrixParser(const Outline& outline, MatrixPlan plan, Progress& progress);

  /// Takes all the records that the scanner has. `bytesToCome` lets the matrix be allocated once; negative if unknown.
  void take(RecordScanner& scanner, std::int64_t bytesToCome);
  RawCohort finish(Notes& notes);

 private:
  [[nodiscard]] bool holdsValues(const Record& record);
  void makeRoom(int rows, double expectedRows);
  void readRow(const Record& record, int row);
  /// Nothing for a word.
  [[nodiscard]] std::optional<float> valueOf(std::string_view cell);
  /// Keeps a row that has only words where the numbers would be; refuses one that has both.
  void takeWords(const Record& record, int row, int column);
  Names textsOf(std::optional<int> column);
  RawCohort withGenesInRows(Notes& notes);
  RawCohort withSamplesInRows(Notes& notes);

  const Outline& outline_;
  Progress& progress_;
  MatrixPlan plan_;
  /// For each column of the file, how many columns of numbers run on from it.
  Indices runs_;
  /// For each column of the file, its text in every row, if that is kept.
  std::vector<std::optional<Names>> texts_;
  Indices lines_;
  Matrix<float> values_;
  std::map<int, Row> wordRows_;
  std::mutex wordRowsGuard_;
  std::int64_t bytes_ = 0;
  std::atomic<int> infinities_ = 0;
  /// The line that closes the table has been seen.
  bool ended_ = false;
};

}  // namespace exprism
