#pragma once

#include <optional>

#include "base/indices.h"
#include "stats/hypergeometric.h"

// Fisher's test on tables larger than 2 x 2: the total chance of all tables with the same margins that are no
// likelier than the one observed. A table's chance depends only on its counts, so `cells` may be in any order.
namespace exprism {

/// The totals along the side with fewer categories and along the other, each positive and ascending.
struct TableMargins {
  Indices shorter;
  Indices longer;
};

/// By Mehta and Patel's network algorithm; nothing if that would take more than some tens of milliseconds.
std::optional<double> fisherExact(const Indices& cells, const TableMargins& margins, const Hypergeometric& chances);

/// Roughly how many tables have these margins: the ways to fill the rows, times the share that fit the columns.
double tableCountOf(const TableMargins& margins);

/// An upper bound: the chance of the observed table times a bound on the number of tables.
double fisherBound(const Indices& cells, const TableMargins& margins, const Hypergeometric& chances);

/// From up to 9,999 random tables, so never below 0.0001. The same table always gives the same estimate.
double fisherSampled(const Indices& cells, const TableMargins& margins, const Hypergeometric& chances);

}  // namespace exprism
