#pragma once

#include "io/formats/alterations.h"
#include "io/formats/long_matrix.h"
#include "io/formats/platform.h"

namespace exprism {

/// What a file is, as its first lines show. A matrix without a long plan is wide.
struct Layout {
  Outline outline;
  std::optional<LongPlan> longPlan;
  std::optional<PlatformPlan> platformPlan;
  std::optional<AlterationPlan> alterationPlan;
  bool isGeneDirectory = false;
};

/// Nothing if more of an incomplete text is needed. The directory may be null.
std::optional<Layout> layoutOf(std::string_view name, std::string_view text, bool complete, const ReadOptions& options,
                               const GeneDirectory* directory);

}  // namespace exprism
