#pragma once

#include "io/contents.h"
#include "io/formats/raw_cohort.h"

namespace exprism {

/// Sets aside what is neither gene nor sample, names the genes, settles the scale, and puts the cohort in the
/// contents. `given` is what the user chose. The directory may be null.
void finishCohort(RawCohort raw, const ReadOptions& given, const GeneDirectory* directory, FileContents& contents);

}  // namespace exprism
