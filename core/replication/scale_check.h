#pragma once

#include "replication/scoring.h"

// Whether a model's means and standard deviations apply to other data.
namespace exprism {

/// The rows of the file that the cohort was prepared from.
int rowsInFileOf(const Cohort& cohort);

/// True only on evidence that the values were measured and normalised as the model's cohort was.
/// `found` holds each signature's genes, with the model's means.
bool isOnModelScale(const FrozenModel& model, const std::vector<BoundGenes>& found, const BoundGenes& reference,
                    const Cohort& cohort);

/// In a cohort that is on the model's scale, the samples that lie far off it.
Indices samplesOffScale(const FrozenModel& model, const std::vector<BoundGenes>& found, const BoundGenes& reference,
                        const Cohort& cohort);

/// Whether each gene's mean or median has been made zero among these very samples. They then look like any other
/// centred cohort, whatever their mix.
bool isCentredOnItself(const BoundGenes& genes, const Cohort& cohort);

}  // namespace exprism
