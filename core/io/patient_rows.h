#pragma once

#include "base/data.h"
#include "base/error.h"

namespace exprism {

/// Makes one row of each patient's rows, which may be treatments, visits or endpoints. Values that agree are kept;
/// follow-up and status are those of the latest visit; each endpoint gets columns of its own; words that differ are
/// listed, and numbers that differ become missing. Refuses rows that look like two samples of one name.
/// `lines` gives each row's line in the file.
void foldPatientRows(Table& table, bool idsArePatients, const Indices& lines, Notes& notes);

/// Firehose repeats a patient's status and times for each visit, in columns such as
/// "patient.follow_ups.follow_up-2.vital_status". Brings "patient.vital_status" and its like up to the latest visit.
void applyLaterVisits(Table& table, Notes& notes);

}  // namespace exprism
