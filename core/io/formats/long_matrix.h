#pragma once

#include "io/formats/raw_cohort.h"
#include "io/outline.h"

namespace exprism {

/// The columns of a table with one value to a row.
struct LongPlan {
  int geneColumn = 0;
  int sampleColumn = 1;
  int valueColumn = 2;
  std::optional<int> symbolColumn;
  /// Kept as clinical data if they turn out to have one value for each sample.
  Indices otherColumns;
  DecimalMark decimalMark = DecimalMark::Point;
  std::optional<Scale> statedScale;
};

class LongMatrixParser {
 public:
  LongMatrixParser(const Outline& outline, LongPlan plan);

  void take(RecordScanner& scanner);
  RawCohort finish(Notes& notes);

 private:
  /// Numbers names in order of appearance.
  struct Register {
    Names names;
    std::unordered_map<std::string, int> positions;
    int last = 0;

    int positionOf(const std::string& name);
  };

  struct Description {
    int column = 0;
    Names cells;
  };

  void add(int line);

  const Outline& outline_;
  LongPlan plan_;
  Names cells_;
  Register genes_;
  Register samples_;
  Names symbols_;
  std::vector<Description> descriptions_;
  /// For each sample; infinite where no row has given a value yet.
  std::vector<std::vector<float>> values_;
};

}  // namespace exprism
