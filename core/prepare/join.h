#pragma once

#include "base/data.h"
#include "base/error.h"
#include "base/options.h"

namespace exprism {

/// An option of preparation as a whole, of which the join is a part.
inline void addTableCohorts(OptionSheet& sheet, Names& field) {
  sheet
      .add("tableCohorts", field, "Cohort of each table",
           "Where merged files share sample names: for each clinical table in order, the expression file that it "
           "describes, or all.")
      .advanced();
}

struct JoinOptions {
  bool keepOrientation = false;
  Names tableCohorts;

  void describe(OptionSheet& sheet) {
    sheet.add("keepOrientation", keepOrientation, "Keep orientation",
              "Never turn the matrix round, even if the clinical ids name its rows.");
    addTableCohorts(sheet, tableCohorts);
  }
};

/// How one table met the samples.
struct TableJoin {
  int matched = 0;
  Names samplesWithoutRow;
  Names rowsWithoutSample;
};

struct Joined {
  Handle<Cohort> cohort;
  /// One row for each sample; it may have no columns.
  Handle<Table> clinical;
  /// In the order in which the tables were given.
  std::vector<TableJoin> tables;
  Notes notes;
};

/// Adds the tables' columns to the cohort's clinical data, by sample or by patient.
Joined join(const Cohort& cohort, const std::vector<Handle<Table>>& tables, const JoinOptions& options,
            const Names& tableNames = {});

struct JoinedTables {
  Handle<Table> table;
  Notes notes;
};

/// Without a matrix: the table that lists samples gives the rows, and the others are joined to it.
JoinedTables joinTables(std::vector<Handle<Table>> tables);

/// The cohort's clinical data, or just its samples if it has none.
Handle<Table> clinicalOf(const Cohort& cohort);

}  // namespace exprism
