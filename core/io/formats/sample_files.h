#pragma once

#include "io/formats/wide_matrix.h"

namespace exprism {

/// Gathers files that each hold one sample. Their genes are held once, and found fastest if they come in one order.
class SampleFilesParser {
 public:
  /// Starts a file, whose plan has one column of values. A file that was begun but not ended leaves no sample.
  void begin(const Outline& outline, MatrixPlan plan);
  void take(RecordScanner& scanner);
  void end();

  [[nodiscard]] const Names& genes() const { return raw_.genes; }
  /// How many rows each sample's file had.
  [[nodiscard]] const Indices& rowCounts() const { return rowCounts_; }
  /// The samples are left for the caller to name.
  RawCohort finish();

 private:
  /// The inner loop: the gene that came next in the files before, and a plain number. False for any other row.
  bool takeExpectedRow(std::string_view text);
  [[nodiscard]] bool isRepeatedControl(const std::string& id) const;
  void takeRow(const Record& record);
  int rowOfGene(std::string_view id, const Record& record);

  MatrixPlan plan_;
  Separator separator_ = Separator::Tab;
  bool ended_ = false;
  /// Of the present file; infinite where no row has given a value yet.
  std::vector<float> values_;
  int rowCount_ = 0;
  int nextRow_ = 0;
  std::string id_;

  RawCohort raw_;
  std::unordered_multimap<std::string, int> rows_;
  std::vector<std::vector<float>> samples_;
  Indices rowCounts_;
};

}  // namespace exprism
