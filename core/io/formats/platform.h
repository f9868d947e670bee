#pragma once

#include "io/outline.h"

namespace exprism {

/// The columns that matter in a probe map or a methylation manifest.
struct PlatformPlan {
  int idColumn = 0;
  int geneColumn = 1;
  std::optional<int> regionColumn;
};

/// Keeps only those columns, as "gene" and "region", so that a manifest of any size can be read.
class PlatformParser {
 public:
  PlatformParser(const Outline& outline, const PlatformPlan& plan);

  void take(RecordScanner& scanner);
  Table finish();

 private:
  const Outline& outline_;
  PlatformPlan plan_;
  Names cells_;
  Names ids_;
  Names genes_;
  Names regions_;
  bool ended_ = false;
};

}  // namespace exprism
