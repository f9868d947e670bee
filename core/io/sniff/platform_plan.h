#pragma once

#include "io/formats/platform.h"

namespace exprism {

/// Nothing unless the table gives the genes of probes or transcripts, and measures no sample.
std::optional<PlatformPlan> planPlatform(const Outline& outline, const ReadOptions& options);

}  // namespace exprism
