#pragma once

#include "io/contents.h"

namespace exprism {

/// Puts the data in the contents, with its size and its top left corner.
void setCohort(FileContents& contents, Handle<Cohort> cohort);
void setTable(FileContents& contents, Handle<Table> table);

}  // namespace exprism
