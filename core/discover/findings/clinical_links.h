#pragma once

#include "clinical/outcome.h"
#include "discover/findings/findings.h"

namespace exprism {

/// `clinical` is the cohort's own table. Gives each finding its strongest clinical associations, and the hazard ratio
/// of its score. An outcome that cannot be read without asking leaves a note, and no hazard ratios.
void addClinicalLinks(Findings& findings, const Handle<Table>& clinical, const OutcomeOptions& options,
                      Progress& progress);

}  // namespace exprism
