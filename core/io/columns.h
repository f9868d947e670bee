#pragma once

#include "io/contents.h"

// Builds the columns of a Table from text, and finds whose sample each row is.
namespace exprism {

/// Blanks the missing values. The column is numeric if all the others are numbers.
Column makeColumn(std::string name, Names text, DecimalMark mark = DecimalMark::Point);

/// A negative row gives a missing value.
Column pickRows(const Column& column, std::span<const int> rows);
Table pickRows(const Table& table, std::span<const int> rows);

/// Under a numbered name if the table has one of that name already.
void addColumn(Table& table, Column column);

/// As namesPatients and namesSamples, also under a prefix or a suffix.
bool headsPatients(std::string_view heading);
bool headsSamples(std::string_view heading);

/// Fills `patients` and `primary` from barcodes and from patient and sample-type columns, if there are any.
void identifyPatients(Table& table);

/// The ids of rows that have no names: "row 1", "row 2", ...
Names numberedRows(int count);

}  // namespace exprism
