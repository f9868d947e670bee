#pragma once

#include "io/formats/records.h"

// What the parsers of narrow files share.
namespace exprism {

/// Puts a record's first cells in place of the given ones, blank if it has fewer. Returns how many it has, not
/// counting blank ones beyond those.
int splitInto(Names& cells, const Record& record, Separator separator);

/// Missing if the cell says so, or is infinite. Refuses any other word.
float requireValue(std::string_view cell, DecimalMark mark, int line, std::string_view heading);

[[noreturn]] void refuseWord(std::string_view cell, DecimalMark mark, int line, std::string_view heading);

/// Genes in rows, from each sample's values, which are freed. Infinite and lacking values become missing.
Matrix<float> matrixOfSamples(std::vector<std::vector<float>>& samples, int genes);

}  // namespace exprism
