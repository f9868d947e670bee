#pragma once

#include "io/outline.h"

namespace exprism {

constexpr const char* geoHasNoValues =
    "this GEO series matrix has no expression values, as is usual for RNA-seq. Download them from the series' "
    "supplementary files, and use this file as clinical data.";

/// The titles, sources and characteristics of a GEO series' samples, and any other field in which they differ.
Table geoSamples(const Outline& outline);

}  // namespace exprism
